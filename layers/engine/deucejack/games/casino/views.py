"""Casino Blackjack as state and as a history entry. These decide what is visible."""

from functools import lru_cache
from typing import Annotated, Any, Literal

from typing_extensions import TypedDict

from deucejack.blackjack.chips import SMALLEST_BANK, Outcome
from deucejack.blackjack.counting import running_count, true_count
from deucejack.blackjack.round import FACE_DOWN, CasinoRound
from deucejack.blackjack.rules import JSON_NAMES, Move, Rules
from deucejack.blackjack.solved import house_edge
from deucejack.core.hand import hand_of
from deucejack.core.schema import DescribedAs, Schema
from deucejack.core.seat import Seat
from deucejack.games.views import Card, Count, Ending, Fairness, Hand, fairness_view

Result = Literal["win", "draw", "lose", "watched", "abandoned"]
Chips = Annotated[float, Schema(multipleOf=0.5, description="An integer whenever it is whole.")]


def _rules_type() -> object:
    types = {JSON_NAMES[name]: kind for name, kind in Rules.__annotations__.items()}
    return TypedDict("CasinoRules", types)  # type: ignore[operator]  # its keys are worked out


CasinoRules = Annotated[dict[str, Any], DescribedAs(_rules_type)]


class CasinoHand(TypedDict):
    """A split hand has one card until its turn comes."""

    cards: list[Card]
    total: int
    soft: bool
    bet: int
    outcome: Outcome | None


class CasinoShoe(TypedDict):
    """A face-down card counts as unseen."""

    unseen: Annotated[list[Count], Schema(minItems=10, maxItems=10)]
    runningCount: int
    trueCount: float
    shuffleNext: bool


class CasinoChoice(TypedDict):
    move: Move
    best: Move
    bestEv: float
    evLost: Annotated[float, Schema(minimum=0)]


class CasinoFairness(Fairness):
    shoe: Annotated[
        str, Schema(pattern="^[0-8]{52}$", description="Each card's copies when the round began.")
    ]


class Position(TypedDict):
    """All that a strategy is shown."""

    game: Literal["casino"]
    rules: CasinoRules
    houseEdge: float
    round: Annotated[int, Schema(minimum=1, description="Its number since the start.")]
    bank: Annotated[Chips, Schema(minimum=0)]
    bet: int
    insurance: Annotated[Chips, Schema(minimum=0)]
    change: Chips | None
    hands: list[CasinoHand]
    activeHand: int | None
    dealer: Hand
    dealt: Annotated[list[Card | None], Schema(description="The round's cards in dealing order.")]
    moves: list[Move]
    possibleMoves: list[Literal[Move, "deal"]]
    shoe: CasinoShoe
    practice: bool


class CasinoState(Position):
    review: list[CasinoChoice]
    fairness: CasinoFairness


class CasinoEntry(CasinoState, Ending):
    result: Result


def state_view(seat: Seat[CasinoRound]) -> CasinoState:
    return _view(seat, ended=seat.round.deal_ended)


def entry_view(seat: Seat[CasinoRound], ending: Ending) -> CasinoEntry:
    return {**_view(seat, ended=True), "result": _result(seat.round), **ending}


def position_view(game: CasinoRound, *, ended: bool) -> Position:
    """`ended` shows the face-down card, which history does for an abandoned round too."""
    terms = game.terms
    dealt: list[Card | None] = list(game.shoe.dealt)
    if not ended:
        dealt[FACE_DOWN] = None
    may_deal = game.deal_ended and game.bank >= SMALLEST_BANK
    return {
        "game": "casino",
        "rules": rules_view(terms.rules),
        "houseEdge": house_edge(terms.rules),
        "round": terms.number,
        "bank": game.bank,
        "bet": terms.bet,
        "insurance": game.insurance,
        "change": game.change,
        "hands": [_hand_view(game, index) for index in range(len(game.hands))],
        "activeHand": None if game.deal_ended else game.active,
        "dealer": _dealer_view(game, ended=ended),
        "dealt": dealt,
        "moves": list(game.moves),
        "possibleMoves": ["deal"] if may_deal else list(game.possible_moves),
        "shoe": _shoe_view(game, ended=ended),
        "practice": terms.practice,
    }


def rules_view(rules: Rules) -> CasinoRules:
    return _by_json_name(rules).copy()


@lru_cache(maxsize=64)
def _by_json_name(rules: Rules) -> CasinoRules:
    return {shown: getattr(rules, name) for name, shown in JSON_NAMES.items()}


def _hand_view(game: CasinoRound, index: int) -> CasinoHand:
    hand = game.hands[index]
    return {
        "cards": list(hand.cards),
        "total": hand.total,
        "soft": hand.soft,
        "bet": game.bets[index],
        "outcome": game.outcomes[index] if game.outcomes else None,
    }


def _dealer_view(game: CasinoRound, *, ended: bool) -> Hand:
    # Until the end, the total and softness are the up card's, or they would give the other away.
    shown = game.dealer if ended else hand_of((game.up_card,))
    cards: list[Card | None] = list(shown.cards) if ended else [game.up_card, None]
    return {"cards": cards, "total": shown.total, "soft": shown.soft}


def _shoe_view(game: CasinoRound, *, ended: bool) -> CasinoShoe:
    unseen = game.shoe.composition if ended else game.unseen
    running = int(running_count(unseen))
    return {
        "unseen": list(unseen),
        "runningCount": running,
        "trueCount": true_count(running, sum(unseen)),
        "shuffleNext": game.shoe.is_spent(game.terms.rules),
    }


def _result(game: CasinoRound) -> Result:
    if (change := game.change) is None:
        return "abandoned"
    if not game.terms.bet:
        return "watched"
    if change == 0:
        return "draw"
    return "win" if change > 0 else "lose"


def _view(seat: Seat[CasinoRound], *, ended: bool) -> CasinoState:
    game = seat.round
    return {
        **position_view(game, ended=ended),
        "review": [
            {"move": made.move, "best": made.best, "bestEv": made.best_ev, "evLost": made.ev_lost}
            for made in game.review
        ],
        "fairness": {**fairness_view(seat, ended=ended), "shoe": game.terms.shoe.digits},
    }
