"""The kinds of value that fields hold. Each reads what people really send, and has a schema."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from decimal import Decimal
from typing import Any, NamedTuple, Protocol, TypeVar

from deucejack.core.cards import Card, parse_card, parse_card_or_rank
from deucejack.core.errors import Malformed, quoted

T = TypeVar("T", covariant=True)

_NUMBER_AS_TEXT = r"\+?-?[0-9]+(\.[0-9]+)?"
_WORD = r"""[^\s,"'\[\]]+"""
_RANK, _SUIT = "(10|[2-9ATJQKatjqk])", "[SHDCshdc]"
_BEYOND_EVERY_LIMIT = 10**30  # larger numbers all act alike, so none is worth building


class Kind(Protocol[T]):
    def read(self, raw: object) -> T:
        """The value, from text or from parsed JSON. Raises Malformed."""

    def schema(self) -> dict[str, Any]: ...


class WholeNumber(NamedTuple):
    """
    >>> [WholeNumber(0).read(raw) for raw in (" 10 ", "10.0", Decimal("1e1"))]
    [10, 10, 10]
    """

    low: int
    high: int | None = None
    step: int = 1

    def read(self, raw: object) -> int:
        is_spelled = isinstance(raw, str) and re.fullmatch(_NUMBER_AS_TEXT, raw.strip())
        number = Decimal(str(raw).strip().removeprefix("+")) if is_spelled else raw
        if (
            isinstance(number, Decimal)
            and number.is_finite()
            and self.low <= number <= (number if self.high is None else self.high)
            and number == number.to_integral_value()
            and (self.step == 1 or not number % self.step)
        ):
            return int(min(number, Decimal(_BEYOND_EVERY_LIMIT)))
        low, high, step = self
        allowed = f"of {low} or more" if high is None else f"from {low} to {high:,}"
        kind = "a whole number" if step == 1 else f"a multiple of {step}"
        raise Malformed(f"it must be {kind} {allowed}, not {_shown(raw)}.")

    def schema(self) -> dict[str, Any]:
        most = {} if self.high is None else {"maximum": self.high}
        step = {} if self.step == 1 else {"multipleOf": self.step}
        return {"type": "integer", "minimum": self.low, **most, **step}


class OneOfNumbers(NamedTuple):
    choices: tuple[int, ...]

    def read(self, raw: object) -> int:
        with suppress(Malformed):
            if (number := WholeNumber(0).read(raw)) in self.choices:
                return number
        raise _none_of(map(str, self.choices), raw)

    def schema(self) -> dict[str, Any]:
        return {"type": "integer", "enum": list(self.choices)}


class Numbers(NamedTuple):
    """A fixed count of them, as a list or as text."""

    length: int
    each: WholeNumber

    def read(self, raw: object) -> tuple[int, ...]:
        words = re.findall(_WORD, raw) if isinstance(raw, str) else raw
        if type(words) is not list or len(words) != self.length:
            found = f", not {len(words)}" if type(words) is list else ""
            raise Malformed(f"it must be {self.length} numbers with commas between{found}.")
        return tuple(map(self.each.read, words))

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": f"^[0-9]+([, ]+[0-9]+){{{self.length - 1}}}$"}


class TrueOrFalse:
    """
    >>> [TrueOrFalse().read(raw) for raw in (True, " ON ", Decimal("1.0"), "0", "False")]
    [True, True, True, False, False]
    """

    def read(self, raw: object) -> bool:
        with suppress(Malformed):
            return bool(WholeNumber(0, 1).read(raw))
        word = str(raw).strip().lower()
        if word not in ("true", "on", "false", "off"):
            raise _none_of(("true", "false"), raw)
        return word in ("true", "on")

    def schema(self) -> dict[str, Any]:
        return {"type": "boolean"}


class Text(NamedTuple):
    longest: int
    folded: bool = False
    """Whether letter case and the spaces around it mean nothing."""

    def read(self, raw: object) -> str:
        if not isinstance(raw, str):
            raise Malformed(
                f"it must be text of up to {self.longest} characters, not {_shown(raw)}."
            )
        if len(raw) > self.longest:
            raise Malformed(f"it has {len(raw)} characters, and the limit is {self.longest}.")
        try:
            raw.encode()
        except UnicodeError:
            raise Malformed(
                "it must be valid Unicode, but holds half of a surrogate pair."
            ) from None
        return raw.strip().lower() if self.folded else raw

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "maxLength": self.longest}


class OneOf(NamedTuple):
    choices: tuple[str, ...]

    def read(self, raw: object) -> str:
        choice = raw.strip().lower() if isinstance(raw, str) else None
        if choice is None or choice not in self.choices:
            raise _none_of(self.choices, raw)
        return choice

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "enum": list(self.choices)}


class Stack(NamedTuple):
    """Whole cards, as a list or as text."""

    longest: int
    check: Callable[[tuple[Card, ...]], None] = lambda _cards: None

    def read(self, raw: object) -> tuple[Card, ...]:
        cards = tuple(map(parse_card, _card_words(raw, self.longest)))
        self.check(cards)
        return cards

    def schema(self) -> dict[str, Any]:
        card = {"type": "string", "pattern": f"^{_RANK}{_SUIT}$"}
        as_list = {"type": "array", "items": card, "maxItems": self.longest}
        return {"anyOf": [as_list, {"type": "string"}]}


class CardsOrRanks(NamedTuple):
    longest: int

    def read(self, raw: object) -> tuple[Card, ...]:
        return tuple(map(parse_card_or_rank, _card_words(raw, self.longest)))

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": f"^{_RANK}{_SUIT}?([, ]+{_RANK}{_SUIT}?)+$"}


class CardOrRank:
    def read(self, raw: object) -> Card:
        return parse_card_or_rank(str(raw))

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": f"^{_RANK}{_SUIT}?$"}


def _none_of(choices: Iterable[str], raw: object) -> Malformed:
    *others, last = choices
    return Malformed(f"it must be {', '.join(others)} or {last}, not {_shown(raw)}.")


def _card_words(raw: object, longest: int) -> list[str]:
    words = re.findall(_WORD, raw) if isinstance(raw, str) else raw
    if type(words) is not list or not all(isinstance(word, str) for word in words):
        raise Malformed('it must be cards as a list, ["AS", "10h"], or as text, "AS, 10h".')
    if len(words) > longest:
        raise Malformed(f"it has {len(words)} cards, and the limit is {longest}.")
    return words


def _shown(raw: object) -> str:
    if isinstance(raw, Decimal):
        return quoted(str(raw)).strip("'")
    if isinstance(raw, bool | None):
        return "null" if raw is None else str(raw).lower()
    return quoted(raw) if isinstance(raw, str) else "a list or an object"
