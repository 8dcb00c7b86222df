"""Blackjack as state and as a history entry. These decide which cards and seeds are visible."""

from typing import Annotated, Literal, NotRequired

from typing_extensions import TypedDict

from deucejack.core import hand
from deucejack.core.schema import Schema
from deucejack.core.seat import Seat
from deucejack.games.jack.coach import review
from deucejack.games.jack.rules import Blackjack, Move, Winner
from deucejack.games.views import Ending, Fairness, Hand, fairness_view

WinnerText = Literal["none", Winner]
MovesText = Annotated[str, Schema(enum=["hit, stand", "stand", ""])]


class Choice(TypedDict):
    move: Move
    best: Move
    bestEv: float
    evLost: Annotated[float, Schema(minimum=0)]


class Position(TypedDict):
    """All that a strategy is shown."""

    game: Literal["jack"]
    whoseTurn: Literal["user", "computer"]
    winner: WinnerText
    user: Hand
    computer: Hand
    moves: Annotated[list[Move], Schema(description="The moves made so far in this deal.")]
    possibleMoves: list[Move]
    practice: bool


class BlackjackState(Position):
    fairness: Fairness
    review: NotRequired[Annotated[list[Choice], Schema(description="Present after standing.")]]


class BlackjackEntry(BlackjackState, Ending):
    result: Literal[Winner, "abandoned"]


def state_view(seat: Seat[Blackjack]) -> BlackjackState:
    return _view(seat, ended=seat.round.deal_ended)


def entry_view(seat: Seat[Blackjack], ending: Ending) -> BlackjackEntry:
    winner = seat.round.settled().winner
    return {**_view(seat, ended=True), "result": winner or "abandoned", **ending}


def winner_text(game: Blackjack) -> WinnerText:
    return game.winner or "none"


def possible_moves_text(game: Blackjack) -> MovesText:
    return ", ".join(game.possible_moves)


def position_view(game: Blackjack, *, ended: bool) -> Position:
    return {
        "game": "jack",
        "whoseTurn": "computer" if game.stood else "user",
        "winner": winner_text(game),
        "user": _hand(game.user),
        "computer": _hand(game.computer) if ended else _up_card_only(game.computer),
        "moves": list(game.moves),
        "possibleMoves": list(game.possible_moves),
        "practice": game.practice,
    }


def _view(seat: Seat[Blackjack], *, ended: bool) -> BlackjackState:
    game, fairness = seat.round, fairness_view(seat, ended=ended)
    view: BlackjackState = {**position_view(game, ended=ended), "fairness": fairness}  # type: ignore[typeddict-item]
    if game.stood:
        view["review"] = [
            {"move": made.move, "best": made.best, "bestEv": made.best_ev, "evLost": made.ev_lost}
            for made in review(game)
        ]
    return view


def _hand(held: hand.Hand) -> Hand:
    return {"cards": list(held.cards), "total": held.total, "soft": held.soft}


def _up_card_only(held: hand.Hand) -> Hand:
    # The total and softness come from the up card alone, or they would give the other away.
    return {**_hand(hand.hand_of(held.cards[:1])), "cards": [held.cards[0], None]}
