"""The Blackjack coach: odds for a position, and a review of a finished game."""

from typing import NamedTuple

from deucejack.coach.solution import Solution
from deucejack.coach.table import SCALE, look_up
from deucejack.games.blackjack import DEALER_STANDS_ON, Blackjack, Move
from deucejack.games.cards import Card, require_one_deck
from deucejack.games.errors import Malformed
from deucejack.games.hand import Hand, points


class Choice(NamedTuple):
    move: Move
    best: Move
    best_ev: float
    ev_lost: float


def odds(hand: Hand, up_card: Card, dealer_stands_on: int = DEALER_STANDS_ON) -> Solution:
    """
    >>> solution = odds(Hand(("9", "7")), "7")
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


def review(game: Blackjack) -> list[Choice]:
    """Judge each choice of a game that was stood, on what the user could see at the time."""
    cards, up_card = game.user.cards, game.computer.cards[0]
    choices = [_judge("hit", Hand(cards[:held]), up_card) for held in range(2, len(cards))]
    if not game.user.bust:
        choices.append(_judge("stand", game.user, up_card))
    return choices


def _judge(move: Move, hand: Hand, up_card: Card) -> Choice:
    solution = odds(hand, up_card)
    best = best_move(solution)
    margin = {"hit": solution.hit.margin, "stand": solution.stand.margin}
    return Choice(move, best, margin[best] / SCALE, abs(margin[best] - margin[move]) / SCALE)
