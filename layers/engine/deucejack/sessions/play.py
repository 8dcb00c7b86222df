"""What handlers do with a game: look at it, move in it, settle it, deal on, or start another."""

import time
from collections.abc import Callable
from dataclasses import replace

from deucejack.api.errors import NoGame, StaleCommitment, StaleDeal
from deucejack.api.request import Request
from deucejack.api.response import Receipt
from deucejack.core.round import R
from deucejack.core.seat import Effect, EmptySeat, Review, Seat, start_game
from deucejack.core.shuffle import Shuffle
from deucejack.games.fields import CLIENT_SEED, COMMITMENT, DEAL, STEP
from deucejack.games.game import Game
from deucejack.sessions.lookup import live_session
from deucejack.sessions.opening import fresh_seed, with_every_seat
from deucejack.sessions.stored import Session, deal_record, read_chain, read_seat, stored_seat
from deucejack.sessions.write_path import Update, update_session
from deucejack.storage.errors import Damaged


def look(request: Request, game: Game[R]) -> Seat[R]:
    return _seat(live_session(request), game)


def play(
    request: Request, game: Game[R], move: object, review: Review[R] | None = None
) -> tuple[Seat[R], Receipt]:
    return _act(request, game, lambda seat: _as_seen(request, game, seat).play(move, review))


def settle(request: Request, game: Game[R]) -> tuple[Seat[R], Receipt]:
    seat, receipt = _act(request, game, lambda seat: _as_seen(request, game, seat).settle())
    # A repeat shows the present, and a bare result would not say which deal it is for.
    return _as_seen(request, game, seat), receipt


def deal_on(
    request: Request, game: Game[R], deal: Callable[[R, Shuffle], R]
) -> tuple[Seat[R], Receipt]:
    def action(seat: Seat[R] | EmptySeat) -> Effect[R]:
        taken = _taken(game, seat)
        _require_commitment(request, taken)
        return taken.deal_on(deal, request[CLIENT_SEED], fresh_seed())

    return _act(request, game, action)


def start(
    request: Request, game: Game[R], opening: Callable[[Shuffle], R]
) -> tuple[Seat[R], Receipt]:
    def action(seat: Seat[R] | EmptySeat) -> Effect[R]:
        _require_commitment(request, seat)
        return start_game(seat, opening, request[CLIENT_SEED], fresh_seed())

    return _act(request, game, action, starts=True)


def _act(
    request: Request,
    game: Game[R],
    action: Callable[[Seat[R] | EmptySeat], Effect[R]],
    *,
    starts: bool = False,
) -> tuple[Seat[R], Receipt]:
    seat: Seat[R] | None = None

    def work_out(found: Session) -> Update:
        nonlocal seat
        session = with_every_seat(found)
        try:
            before = read_seat(game, session.seats[game.name])
        except Damaged:
            if not starts:
                raise
            before = read_chain(session.seats[game.name])
        seat, stats, ended = action(before)
        if seat != before:
            seats = {**session.seats, game.name: stored_seat(game, seat)}
            session = replace(session, seats=seats)
        deals = tuple(deal_record(game, deal, int(time.time())) for deal in ended)
        return Update(session, game.name, stats, deals)

    # A key is remembered by its session. With no session, each retry would start another game.
    may_create = starts and request.idempotency_key is None
    session, receipt = update_session(request, work_out, may_create=may_create)
    return (seat if seat and not receipt.replayed else _seat(session, game)), receipt


def _seat(session: Session, game: Game[R]) -> Seat[R]:
    stored = session.seats.get(game.name)
    return _taken(game, read_seat(game, stored) if stored else None)


def _taken(game: Game[R], seat: Seat[R] | EmptySeat | None) -> Seat[R]:
    if not isinstance(seat, Seat):
        raise NoGame(f"This session has no such game yet. Call POST {game.name}/start first.")
    return seat


def _as_seen(request: Request, game: Game[R], found: Seat[R] | EmptySeat) -> Seat[R]:
    """The seat, provided that it is where the client says that it last saw it."""
    seat = _taken(game, found)
    for field, now in ((DEAL, seat.deal), (STEP, len(seat.round.moves))):
        if (seen := request.values.get(field.name)) not in (None, now):
            raise StaleDeal(
                f"The move was meant for {field.name} {seen}, but the game is at {field.name} "
                f"{now}. Read the state again."
            )
    return seat


def _require_commitment(request: Request, seat: Seat[R] | EmptySeat) -> None:
    if request[COMMITMENT] not in (None, seat.next_commitment):
        raise StaleCommitment(
            "That commitment is not this game's nextCommitment. Get the current one from the "
            "state or from POST session, then choose a new client seed."
        )
