"""Finds the deals in a file, with what the file says that it lacks."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from deucejack.games.saved import SavedDeal
from deucejack_local.failure import Failure
from deucejack_local.files import read_documents
from deucejack_local.verify.checks import brought_up_to_date, game_of


class Page(NamedTuple):
    """A page of history, or a deal that stands alone."""

    deals: list[SavedDeal]
    damaged: list[int]
    next: object

    @property
    def game(self) -> str:
        """Only its deals say."""
        return game_of(self.deals[0]) if self.deals else "unnamed"

    @property
    def oldest(self) -> int:
        return min([*self.damaged, *(deal.number for deal in self.deals)])


def read_pages(name: str) -> list[Page]:
    try:
        return list(_pages(read_documents(name)))
    except RecursionError:
        raise Failure("This is nested too deeply to be a history.") from None


def _pages(documents: list[Any]) -> Iterator[Page]:
    for document in documents:
        match document:
            case list(inner):
                yield from _pages(inner)
            case {"deals": list(inner)}:
                parts = list(_pages(inner))
                deals = [deal for part in parts for deal in part.deals]
                damaged = [number for part in parts for number in part.damaged]
                yield Page(deals, damaged + _damaged_in(document), document.get("next"))
            case {"fairness": {"deal": int(number)}} if not isinstance(number, bool):
                yield Page([brought_up_to_date(SavedDeal(document))], [], None)
            case {"fairness": {"deal": other}}:
                raise Failure(f"A fairness.deal is {other!r}, and should be a whole number.")
            case {"code": str(code), "detail": str(detail)}:
                raise Failure(f"This is the API's {code} error, not a history: {detail}")
            case _:
                raise Failure(
                    "Expected a history page, or a deal with its fairness.deal. If PowerShell's "
                    "ConvertTo-Json wrote this, give it -Depth 10."
                )


def _damaged_in(page: dict[str, Any]) -> list[int]:
    numbers = page.get("damaged") or []
    if not isinstance(numbers, list) or any(type(number) is not int for number in numbers):
        raise Failure("A page's `damaged` should be a list of whole numbers.")
    return numbers
