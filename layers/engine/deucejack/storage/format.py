"""The stored format of sessions and ended deals.

Released data must open for ever. Fields are therefore spelled out here, not derived from the
classes, so that renaming an attribute cannot change what is stored.
"""

import hashlib
import json
from collections.abc import Callable
from typing import Any

from deucejack.games.acey_deucey import AceyDeucey, Spread, Tally
from deucejack.games.blackjack import Blackjack
from deucejack.games.hand import Hand
from deucejack.games.seat import EmptySeat, Seat
from deucejack.games.shuffle import Shuffle
from deucejack.storage.errors import NewerFormat
from deucejack.storage.session import LIFETIME_SECONDS, Session
from deucejack.storage.store import FORMAT, Record

Json = dict[str, Any]


def owner_of(session_id: str) -> str:
    """The key of a session's records. A copy of the table holds no id that anyone could use."""
    return hashlib.sha256(session_id.encode(errors="replace")).hexdigest()[:32]


def session_record(session: Session) -> Record:
    body = {
        "seats": {name: _write_seat(seat) for name, seat in session.seats.items()},
        "keys": " ".join(f"{key}:{request}" for key, request in session.keys),
        "writes": " ".join(session.writes),
    }
    return Record(session.version, session.expires_at, _compact(body))


def read_session(record: Record) -> Session:
    body = _body("This session", record)
    pairs = (pair.split(":") for pair in body["keys"].split())
    return Session(
        version=record.number,
        expires_at=record.expires_at,
        seats={
            name: _read_seat(name, seat)
            if "game" in seat
            else EmptySeat(bytes.fromhex(seat["next"]))
            for name, seat in body["seats"].items()
        },
        keys=tuple((key, request) for key, request in pairs),
        writes=tuple(body["writes"].split()),
    )


def deal_record(seat: Seat[Any], ended_at: int) -> Record:
    body = {"seat": _write_seat(seat), "endedAt": ended_at}
    return Record(seat.deal, ended_at + LIFETIME_SECONDS, _compact(body))


def read_deal(game: str, record: Record) -> tuple[Seat[Any], int]:
    """The seat as its deal ended, and when that was."""
    body = _body("A deal in this history", record)
    return _read_seat(game, body["seat"]), body["endedAt"]


def _compact(body: Json) -> str:
    return json.dumps(body, separators=(",", ":"), ensure_ascii=False)


def _body(what: str, record: Record) -> Json:
    if record.format > FORMAT:
        raise NewerFormat(what, record.format, FORMAT)
    body: Json = json.loads(record.body)
    return body


def _write_seat(seat: Seat[Any] | EmptySeat) -> Json:
    if isinstance(seat, EmptySeat):
        return {"next": seat.next_seed.hex()}
    shuffle = seat.game.shuffle
    return {
        "next": seat.next_seed.hex(),
        "deal": seat.deal,
        "seed": shuffle.server_seed.hex(),
        "client": shuffle.client_seed,
        "stacked": " ".join(shuffle.stacked),
        "game": _WRITERS[seat.game.name](seat.game),
    }


def _read_seat(name: str, seat: Json) -> Seat[Any]:
    shuffle = Shuffle(bytes.fromhex(seat["seed"]), seat["client"], tuple(seat["stacked"].split()))
    return Seat(_READERS[name](shuffle, seat["game"]), seat["deal"], bytes.fromhex(seat["next"]))


def _write_blackjack(game: Blackjack) -> Json:
    return {
        "user": " ".join(game.user.cards),
        "computer": " ".join(game.computer.cards),
        "stood": game.stood,
        "winner": game.winner,
    }


def _read_blackjack(shuffle: Shuffle, game: Json) -> Blackjack:
    user, computer = (Hand(tuple(game[side].split())) for side in ("user", "computer"))
    return Blackjack(shuffle, user, computer, game["stood"], game["winner"])


def _write_acey_deucey(game: AceyDeucey) -> Json:
    return {
        "spread": f"{game.spread.left} {game.spread.middle} {game.spread.right}",
        "bank": game.bank,
        "start": game.starting_bank,
        "stake": game.stake,
        "tally": [game.tally.wins, game.tally.losses, game.tally.draws, game.tally.passes],
        "over": game.over,
        "practice": game.practice,
        "later": " ".join(game.still_stacked),
    }


def _read_acey_deucey(shuffle: Shuffle, game: Json) -> AceyDeucey:
    return AceyDeucey(
        shuffle,
        Spread(*game["spread"].split()),
        bank=game["bank"],
        starting_bank=game["start"],
        stake=game["stake"],
        tally=Tally(*game["tally"]),
        over=game["over"],
        practice=game["practice"],
        still_stacked=tuple(game["later"].split()),
    )


_WRITERS: dict[str, Callable[[Any], Json]] = {
    Blackjack.name: _write_blackjack,
    AceyDeucey.name: _write_acey_deucey,
}
_READERS: dict[str, Callable[[Shuffle, Json], Any]] = {
    Blackjack.name: _read_blackjack,
    AceyDeucey.name: _read_acey_deucey,
}
