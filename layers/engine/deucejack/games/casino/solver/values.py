"""What each move is worth, for each chip of the hand's bet, given that the dealer has no blackjack.

Sums are carried jointly with their cards' chance and with "no blackjack", and divided once.
"""

from typing import NamedTuple

import numpy as np

from deucejack.core.hand import Hand, points
from deucejack.core.shoe import Counts
from deucejack.games.casino.options import Rules
from deucejack.games.casino.rules import MAX_HANDS
from deucejack.games.casino.solver.chances import joint_chances
from deucejack.games.casino.solver.draws import Draws, draws
from deucejack.games.casino.solver.finishes import ANY, Floats, finishes

TIE = 1e-12
"""Values this close differ by rounding alone."""

# A split is worth a weighted sum of one hand's value with 0, 1, 2, 3 and 4 more cards of the pair
# dealt elsewhere. A hand whose second card pairs it again has weights of its own.
_IF_UNPAIRED = np.array([2, 4, 8, -12, 4])
_IF_PAIRED = np.array([0, 0, 14, -14, 4])


class HandValues(NamedTuple):
    stand: float
    hit: float
    double: float
    dealer: list[float]
    """The chances of 17 to 21 and of a bust, if the player stands."""


def hand_values(hand: Hand, up_card: int, unseen: Counts, rules: Rules) -> HandValues:
    ahead = draws(hand.hard_total, hand.soft)
    chances = joint_chances(ahead, finishes(up_card, rules.hit_soft_17), unseen)
    standing = _standing(ahead, chances)
    best = standing.copy()
    for level in ahead.levels[-2:0:-1]:
        here = best[level.rows]
        np.maximum(here, np.add.reduce(best.take(level.hits)), out=here)
    *totals, whole = chances[0].tolist()
    next_cards = ahead.levels[1].rows
    return HandValues(
        stand=float(standing[0]) / whole - 1,
        hit=float(best[next_cards].sum()) / whole - 1,
        double=2 * (float(standing[next_cards].sum()) / whole - 1),
        dealer=[share / whole for share in (*totals, max(0.0, whole - sum(totals)))],
    )


def split_value(pair: Hand, up_card: int, unseen: Counts, rules: Rules) -> float:
    card, dealer = points(pair.cards[0]), finishes(up_card, rules.hit_soft_17)
    ahead = draws(1, True, most_hits=1) if card == 1 else draws(card, False, spare=card)
    chances = joint_chances(ahead, dealer, unseen)
    if card == 1:
        return float(2 * (_standing(ahead, chances)[1:].sum() / chances[0, ANY] - 1))

    standing, staked = np.zeros((2, len(chances) + 1, len(_IF_PAIRED)))
    for gone in range(len(_IF_PAIRED)):
        standing[:, gone], staked[:-1, gone] = _standing(ahead, chances), chances[:, ANY]
        chances = chances.take(ahead.with_spare, axis=0)

    best = standing.copy()
    for rows, _, _, hits in ahead.levels[-2:0:-1]:
        best[rows] = _better(best[rows], best.take(hits, axis=0).sum(axis=0), staked[rows])
    rows, _, _, hits = ahead.levels[1]
    if rules.double_after_split:
        doubled = 2 * standing.take(hits, axis=0).sum(axis=0) - staked[rows]
        best[rows] = _better(best[rows], doubled, staked[rows])

    by_second_card = best[rows] - staked[rows]
    paired = by_second_card[card - 1]
    joint = (by_second_card.sum(axis=0) - paired) @ _IF_UNPAIRED + paired @ _IF_PAIRED
    # Only a shoe that splitting would empty can push the sum past what is at stake.
    return float(np.clip(joint / staked[0, 0], -2 * MAX_HANDS, 2 * MAX_HANDS))


def _standing(ahead: Draws, chances: Floats) -> Floats:
    returned = np.zeros(len(chances) + 1)
    np.einsum("ij,ij->i", chances, ahead.returns, out=returned[:-1])
    return returned


def _better(first: Floats, second: Floats, staked: Floats) -> Floats:
    """Column 0 chooses for all of them, because every split hand follows its one strategy."""
    return np.where(second[:, :1] > first[:, :1] + TIE * staked[:, :1], second, first)
