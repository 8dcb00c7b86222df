"""Where a shoe comes in: the chance of each of the player's draws with each dealer's total."""

from functools import cache

import numpy as np

from deucejack.blackjack.shoe import Composition
from deucejack.blackjack.solver.draws import Draws, Finishes, Floats

_CELLS_AT_ONCE = 16_000  # more would leave the processor's cache, and take twice as long
_STEPS = np.arange(40)  # more cards than a player and the dealer can take together
_EACH_VALUE = np.arange(10)[:, None] * (len(_STEPS) + 1)


def joint_chances(draws: Draws, finishes: Finishes, unseen: Composition) -> Floats:
    """By row of draws, then column: that its cards come in one given order, and then that total.

    Ways to pick the cards are falling factorials, so a set's follow from its parent's by one
    multiplication. Nothing is divided by a count, so a value that has run out just gives 0.
    """
    in_shoe = np.array(unseen, dtype=float)
    falling = np.array([_falling(copies) for copies in unseen])
    chance_of_order = _chance_of_order(sum(unseen))
    left = (in_shoe[draws.values] - draws.copies_before)[:, None]

    chances = np.zeros((len(draws.returns), len(finishes.orders)))
    at_once = _CELLS_AT_ONCE // max(len(level.parents) for level in draws.levels)
    for first in range(0, len(finishes.sizes), at_once):
        some = slice(first, first + at_once)
        copies = finishes.copies[:, some]
        choices = left - copies[draws.values]
        ways = falling.take(_EACH_VALUE + copies).prod(axis=0, keepdims=True)
        sizes = _STEPS[: len(draws.levels), None, None] + finishes.sizes[some]
        weights = finishes.orders[:, some] * chance_of_order.take(sizes)
        for level, weight in zip(draws.levels, weights, strict=True):
            if level.rows.start:
                ways = ways.take(level.parents, axis=0)
                ways *= choices.take(level.last_cards, axis=0)
            chances[level.rows] += ways.dot(weight.T)
    return chances


@cache
def _falling(cards: int) -> Floats:
    """By how many are drawn, from 0: the ways to draw them from this many cards, in order."""
    return np.cumprod([1, *(cards - _STEPS)], dtype=float)


@cache
def _chance_of_order(cards: int) -> Floats:
    """By how many are drawn: the chance of one of those ways, or 0 if there are too few cards."""
    ways = _falling(cards)
    return np.divide(1, ways, out=np.zeros(len(ways)), where=ways > 0)
