"""What handlers do with a game: look at it, move in it, deal it on, or start another."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from deucejack.api.errors import NoGame, StaleCommitment, StaleDeal
from deucejack.api.fields import CLIENT_SEED, COMMITMENT, DEAL
from deucejack.api.request import Request
from deucejack.api.response import Receipt
from deucejack.api.sessions import Change, fresh_seed, live_session, update
from deucejack.games.game import G
from deucejack.games.seat import EmptySeat, Seat, Step
from deucejack.games.shuffle import Shuffle
from deucejack.storage.session import Session


class Turn(NamedTuple, Generic[G]):
    seat: Seat[G]
    receipt: Receipt


def look(request: Request, kind: type[G]) -> Seat[G]:
    return _seat(live_session(request), kind)


def play(request: Request, kind: type[G], move: Callable[[G], G]) -> Turn[G]:
    def change(session: Session) -> Step[G]:
        seat = _seat(session, kind)
        if request[DEAL] not in (None, seat.deal):
            raise StaleDeal(
                f"The move was meant for deal {request[DEAL]}, but the game is at deal "
                f"{seat.deal}. Read the state again."
            )
        return seat.move(move)

    return _turn(request, kind, change)


def deal_on(request: Request, kind: type[G], deal: Callable[[G, Shuffle], G]) -> Turn[G]:
    def change(session: Session) -> Step[G]:
        seat = _seat(session, kind)
        _require_commitment(request, seat)
        return seat.deal_on(deal, request[CLIENT_SEED], fresh_seed())

    return _turn(request, kind, change)


def start(request: Request, kind: type[G], new_game: Callable[[Shuffle], G]) -> Turn[G]:
    def change(session: Session) -> Step[G]:
        seat = session.seats[kind.name]
        _require_commitment(request, seat)
        return seat.start(new_game, request[CLIENT_SEED], fresh_seed())

    # A key is remembered by its session. With no session, each retry would start another game.
    return _turn(request, kind, change, may_create=request.idempotency_key is None)


def _turn(request: Request, kind: type[G], change: Change, *, may_create: bool = False) -> Turn[G]:
    session, receipt = update(request, change, may_create=may_create)
    return Turn(_seat(session, kind), receipt)


def _seat(session: Session, kind: type[G]) -> Seat[G]:
    seat = session.seats.get(kind.name)
    if not isinstance(seat, Seat):
        raise NoGame(f"This session has no such game yet. Call POST {kind.name}/start first.")
    return seat


def _require_commitment(request: Request, seat: Seat[Any] | EmptySeat) -> None:
    if request[COMMITMENT] not in (None, seat.next_commitment):
        raise StaleCommitment(
            "That commitment is not this game's nextCommitment. Get the current one from the "
            "state or from POST session, then choose a new client seed."
        )
