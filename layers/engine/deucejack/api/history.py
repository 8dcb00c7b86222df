"""Pages of a session's ended deals."""

import hashlib
import time
from collections.abc import Callable
from typing import Any

from deucejack.api.fields import CURSOR, GAME, LIMIT
from deucejack.api.request import Request
from deucejack.api.response import Json
from deucejack.api.sessions import live_session
from deucejack.api.views.acey_deucey import acey_deucey_entry
from deucejack.api.views.blackjack import blackjack_entry
from deucejack.games.acey_deucey import AceyDeucey
from deucejack.games.blackjack import Blackjack
from deucejack.games.errors import Malformed
from deucejack.games.seat import Seat
from deucejack.storage.format import owner_of, read_deal
from deucejack.storage.selection import current_store
from deucejack.storage.store import Record

_ENTRY_VIEWS: dict[str, Callable[[Seat[Any]], Json]] = {
    Blackjack.name: blackjack_entry,
    AceyDeucey.name: acey_deucey_entry,
}
_AFTER_EVERY_DEAL = 10**12


def history_page(request: Request) -> Json:
    live_session(request)
    # The owner comes from the session alone. A cursor holds nothing but a deal number.
    owner, game, limit = owner_of(request.session_id), request[GAME], request[LIMIT]
    before = _read_cursor(owner, game, request[CURSOR]) if request[CURSOR] else _AFTER_EVERY_DEAL
    found = current_store().history(
        owner, game, before=before, limit=limit + 1, now=int(time.time())
    )
    return {
        "deals": [_entry(game, record) for record in found[:limit]],
        "next": _cursor(owner, game, found[limit - 1].number) if len(found) > limit else None,
    }


def _entry(game: str, record: Record) -> Json:
    seat, ended_at = read_deal(game, record)
    return {
        "game": game,
        **_ENTRY_VIEWS[game](seat),
        "endedAt": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(ended_at)),
        "stacked": list(seat.game.shuffle.stacked),
    }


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
