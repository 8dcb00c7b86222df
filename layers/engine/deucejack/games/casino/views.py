"""Casino Blackjack as state and as a history entry. These decide what is visible."""

from typing import Annotated, Literal

from typing_extensions import TypedDict

from deucejack.api.schema import Schema
from deucejack.core.hand import hand_of, points
from deucejack.core.seat import Seat
from deucejack.games.casino.house_edge import house_edge
from deucejack.games.casino.options import Payout, Rules
from deucejack.games.casino.rules import MIN_BET, Casino, Move, Outcome
from deucejack.games.views import Card, Count, Ending, Fairness, Hand, fairness_view


class CasinoRules(TypedDict):
    decks: int
    hitSoft17: bool
    doubleAfterSplit: bool
    surrender: bool
    blackjackPays: Payout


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
    bank: Count
    bet: int
    insurance: Count
    change: int | None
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
    result: Literal["win", "draw", "lose", "abandoned"]


def state_view(seat: Seat[Casino]) -> CasinoState:
    return _view(seat, ended=seat.round.deal_ended)


def entry_view(seat: Seat[Casino], ending: Ending) -> CasinoEntry:
    state, change = _view(seat, ended=True), seat.round.change
    if change is None:
        return {**state, "result": "abandoned", **ending}
    return {**state, "result": "win" if change > 0 else "lose" if change else "draw", **ending}


def position_view(game: Casino, *, ended: bool) -> Position:
    terms, change = game.terms, game.change
    dealt: list[Card | None] = list(game.shoe.dealt)
    unseen = game.shoe.counts
    if ended:
        cards, total, soft = game.dealer
        dealer: Hand = {"cards": list(cards), "total": total, "soft": soft}
    else:
        # The total and softness come from the up card alone, or they would give the other away.
        up_card, face_down = game.dealer.cards
        _, total, soft = hand_of((up_card,))
        dealer = {"cards": [up_card, None], "total": total, "soft": soft}
        dealt[3] = None
        unseen[points(face_down) - 1] += 1
    running = unseen[0] + unseen[9] - sum(unseen[1:6])  # a full shoe's Hi-Lo sum is 0
    may_deal = change is not None and game.bank >= MIN_BET
    return {
        "game": "casino",
        "rules": rules_view(terms.rules),
        "houseEdge": house_edge(terms.rules),
        "round": terms.number,
        "bank": game.bank,
        "bet": terms.bet,
        "insurance": game.insurance,
        "change": change,
        "hands": [
            {
                "cards": list(cards),
                "total": total,
                "soft": soft,
                "bet": game.bets[at],
                "outcome": None if change is None else game.outcomes[at],
            }
            for at, (cards, total, soft) in enumerate(game.hands)
        ],
        "activeHand": game.active if change is None else None,
        "dealer": dealer,
        "dealt": dealt,
        "moves": list(game.moves),
        "possibleMoves": ["deal"] if may_deal else list(game.possible_moves),
        "shoe": {
            "unseen": unseen,
            "runningCount": running,
            "trueCount": running * 52 / (sum(unseen) or 1),
            "shuffleNext": game.shoe.spent,
        },
        "practice": terms.practice,
    }


def rules_view(rules: Rules) -> CasinoRules:
    decks, hit_soft_17, double_after_split, surrender, blackjack_pays = rules
    return {
        "decks": decks,
        "hitSoft17": hit_soft_17,
        "doubleAfterSplit": double_after_split,
        "surrender": surrender,
        "blackjackPays": blackjack_pays,
    }


def _view(seat: Seat[Casino], *, ended: bool) -> CasinoState:
    game = seat.round
    return {
        **position_view(game, ended=ended),
        "review": [
            {"move": made.move, "best": made.best, "bestEv": made.best_ev, "evLost": made.ev_lost}
            for made in game.review
        ],
        "fairness": {**fairness_view(seat, ended=ended), "shoe": game.terms.shoe.digits},
    }
