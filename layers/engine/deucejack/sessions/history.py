"""Pages of a session's ended deals."""

import hashlib
import time
from collections.abc import Mapping
from typing import Annotated, Any, NotRequired, Union, get_type_hints

from typing_extensions import TypeAliasType, TypedDict

from deucejack.api.fields import Field
from deucejack.api.request import Request
from deucejack.core.errors import Malformed
from deucejack.core.kinds import OneOf, Text, WholeNumber
from deucejack.core.schema import DescribedAs, Schema
from deucejack.games import GAMES
from deucejack.games.game import Game, game_named
from deucejack.games.views import moment_view
from deucejack.sessions.lookup import live_session
from deucejack.sessions.stored import read_deal
from deucejack.storage.errors import Damaged
from deucejack.storage.selection import current_store
from deucejack.storage.store import Record

GAME = Field("game", OneOf(tuple(GAMES)), "The game to list.", example=next(iter(GAMES)))
LIMIT = Field("limit", WholeNumber(1, 100), "The most deals to give.", default=20, example=5)
CURSOR = Field("cursor", Text(64), "The `next` of the page before.", default="")

_AFTER_EVERY_DEAL = 10**12


def _any_games_entry() -> object:
    entries = tuple(get_type_hints(game_named(name).entry_view)["return"] for name in GAMES)
    return Union[entries]  # noqa: UP007


HistoryEntry = TypeAliasType(
    "HistoryEntry", Annotated[Mapping[str, object], DescribedAs(_any_games_entry)]
)


class HistoryPage(TypedDict):
    deals: list[HistoryEntry]
    next: str | None
    damaged: NotRequired[Annotated[list[int], Schema(description="Deals that could not be read.")]]


def history_page(request: Request) -> HistoryPage:
    # The owner comes from the session alone. A cursor holds nothing but a deal number.
    owner, game, limit = live_session(request).owner, request[GAME], request[LIMIT]
    before = _read_cursor(owner, game, request[CURSOR]) if request[CURSOR] else _AFTER_EVERY_DEAL
    found = current_store().history(
        owner, game, before=before, limit=limit + 1, now=int(time.time())
    )
    page: HistoryPage = {
        "deals": [],
        "next": _cursor(owner, game, found[limit - 1].number) if len(found) > limit else None,
    }
    for record in found[:limit]:
        try:
            page["deals"].append(_entry(game_named(game), record))
        except Damaged:
            page.setdefault("damaged", []).append(record.number)
    return page


def _entry(game: Game[Any], record: Record) -> HistoryEntry:
    seat, ended_at = read_deal(game, record)
    when = moment_view(ended_at)
    return game.entry_view(seat, {"endedAt": when, "stacked": list(seat.round.shuffle.stacked)})


def _cursor(owner: str, game: str, deal: int) -> str:
    """The check digits catch a cursor that was mistyped or meant for another history."""
    check = hashlib.sha256(f"{owner}:{game}:{deal}".encode()).hexdigest()[:8]
    return f"{check}{deal:x}"


def _read_cursor(owner: str, game: str, cursor: str) -> int:
    try:
        deal = int(cursor[8:], 16)
    except ValueError:
        deal = 0
    if not 0 < deal < _AFTER_EVERY_DEAL or cursor != _cursor(owner, game, deal):
        raise Malformed(
            f"Bad cursor: send the `next` of an earlier page of this session's {game} history, "
            "or leave it out."
        )
    return deal
