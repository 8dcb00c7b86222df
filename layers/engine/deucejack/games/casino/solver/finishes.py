"""Every set of cards that brings the dealer to 17, 18, 19, 20 or 21, whatever the shoe."""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from deucejack.core.hand import BEST_TOTAL, best_total
from deucejack.games.casino.rules import DEALER_STANDS_ON, dealer_draws

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]

VALUES = range(1, 11)
TOTALS = range(DEALER_STANDS_ON, BEST_TOTAL + 1)
ANY = len(TOTALS)
"""The column after the totals: any hand but a blackjack. The rest of it is the dealer's bust."""

# A set of cards is one number, with a digit for each value, so that drawing is an addition.
DIGIT_BITS = 5
ONE_OF = {value: 1 << DIGIT_BITS * (value - 1) for value in VALUES}


class Finishes(NamedTuple):
    copies: Indexes
    """By value, then finish: how many cards of that value it takes."""
    sizes: Indexes
    orders: Floats
    """By column, then finish: in how many orders its cards lead there."""


@cache
def finishes(up_card: int, hit_soft_17: bool) -> Finishes:
    # Busts are over half of all finishes, and are left out: they are what remains of ANY.
    orders = Counter({(0, ANY): 1})
    drawing = Counter({(0, up_card, up_card == 1): 1})
    while drawing:
        hands, drawing = drawing, Counter()
        for (cards, hard, has_ace), ways in hands.items():
            for value in VALUES:
                drawn, more, ace = cards + ONE_OF[value], hard + value, has_ace or value == 1
                total = best_total(more, ace)
                if dealer_draws(total, total != more, hit_soft_17):
                    drawing[drawn, more, ace] += ways
                elif total == BEST_TOTAL and not cards:
                    orders[drawn, ANY] -= 1
                elif total <= BEST_TOTAL:
                    orders[drawn, TOTALS.index(total)] += ways
    sets, columns = np.array(list(orders)).T
    copies = sets // np.array(list(ONE_OF.values()))[:, None] % (1 << DIGIT_BITS)
    by_column = np.zeros((ANY + 1, len(orders)))
    by_column[columns, np.arange(len(orders))] = list(orders.values())
    return Finishes(copies, copies.sum(axis=0), by_column)
