"""The Blackjack coach: odds for a position, and a review of a finished game."""

from typing import NamedTuple

from deucejack.core.cards import Card, require_one_deck
from deucejack.core.errors import Malformed
from deucejack.core.hand import Hand, points
from deucejack.core.round import replay
from deucejack.games.jack.odds_file import SCALE, Solution, look_up
from deucejack.games.jack.rules import DEALER_STANDS_ON, Blackjack, Move


class Judgement(NamedTuple):
    move: Move
    best: Move
    best_ev: float
    ev_lost: float


def odds(hand: Hand, up_card: Card, dealer_stands_on: int = DEALER_STANDS_ON) -> Solution:
    """
    >>> from deucejack.core.hand import hand_of
    >>> solution = odds(hand_of(("9", "7")), "7")
    >>> best_move(solution), round(solution.stand.ev, 4)
    ('stand', 0.0084)
    """
    if len(hand.cards) < 2:
        raise Malformed("A hand needs two or more cards, as in hand=9,7.")
    require_one_deck((*hand.cards, up_card))
    if hand.bust:
        raise Malformed(f"That hand is bust with {hand.total}, so it has no choice left to make.")
    return look_up([points(card) for card in hand.cards], points(up_card), dealer_stands_on)


def best_move(solution: Solution) -> Move:
    return "hit" if solution.should_hit else "stand"


def review(game: Blackjack) -> list[Judgement]:
    """Judge each choice of a game, on what the user could see at the time."""
    positions = replay(Blackjack.start(game.shuffle, game.shuffle.stacked), game.moves[:-1])
    return [
        _judge(move, before.user, before.computer.cards[0])
        for before, move in zip(positions, game.moves, strict=False)
        if len(before.possible_moves) > 1
    ]


def _judge(move: Move, hand: Hand, up_card: Card) -> Judgement:
    solution = odds(hand, up_card)
    best = best_move(solution)
    margin = {"hit": solution.hit.margin, "stand": solution.stand.margin}
    return Judgement(move, best, margin[best] / SCALE, abs(margin[best] - margin[move]) / SCALE)
