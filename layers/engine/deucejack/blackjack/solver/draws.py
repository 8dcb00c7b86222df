"""Every set of cards that the dealer or a player can draw, whatever the shoe."""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from deucejack.blackjack.rules import DEALER_STANDS_ON, Dealer
from deucejack.core.hand import ACE, BEST_TOTAL, VALUES, best_total

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]

TOTALS = range(DEALER_STANDS_ON, BEST_TOTAL + 1)
ANY = len(TOTALS)
"""The column after the totals: any hand that play can meet. The others leave its busts over."""
BLACKJACK = ANY + 1
"""A last column, only where play can meet one: with no peek, under an ace or a ten."""

# A set of cards is one number, with a digit for each value, so that drawing is an addition.
BASE = 32
NO_CARDS = 0
ONE_OF: dict[int, int] = {value: BASE ** (value - 1) for value in VALUES}


NOWHERE = -1
"""Where a card leads if the hand cannot take it. Arrays of values end with a 0 for it to find."""


class Finishes(NamedTuple):
    """The sets that bring the dealer to 17, 18, 19, 20 or 21."""

    copies: Indexes
    """By value, then finish: how many cards of that value it takes."""
    sizes: Indexes
    """By finish: how many cards it takes."""
    orders: Floats
    """By column, then finish: in how many orders its cards lead there."""


@cache
def finishes(up_card: int, dealer: Dealer) -> Finishes:
    # Busts are over half of all finishes, and are left out: they are what remains of ANY.
    orders = Counter({(NO_CARDS, ANY): 1})
    drawing = Counter({(NO_CARDS, up_card, up_card == ACE): 1})
    while drawing:
        hands = drawing
        drawing = Counter()
        for (cards, hard_before, had_ace), ways in hands.items():
            for value in VALUES:
                drawn = cards + ONE_OF[value]
                hard_total = hard_before + value
                has_ace = had_ace or value == ACE
                total = best_total(hard_total, has_ace)
                if total > BEST_TOTAL:
                    break  # so would every higher card
                if dealer.draws(total, total != hard_total):
                    drawing[drawn, hard_total, has_ace] += ways
                elif total < BEST_TOTAL or cards != NO_CARDS:
                    orders[drawn, TOTALS.index(total)] += ways
                elif dealer.peeks:  # and this blackjack would have ended the round
                    orders[drawn, ANY] -= 1
                else:
                    orders[drawn, BLACKJACK] += 1
    sets, columns = np.array(list(orders)).T
    copies = sets // np.array(list(ONE_OF.values()))[:, None] % BASE
    by_column = np.zeros((columns.max() + 1, len(orders)))
    by_column[columns, np.arange(len(orders))] = list(orders.values())
    return Finishes(copies, copies.sum(axis=0), by_column)


class Level(NamedTuple):
    """The sets of one size."""

    rows: slice
    parents: Indexes
    """For each, a set with one card fewer, by its index in the level before."""
    last_cards: Indexes
    """For each, the card that it adds, by its index in Draws.values."""
    hits: Indexes
    """By value, then set: the row that hitting leads to."""


class Draws(NamedTuple):
    """The sets that do not bust a hand. Row 0 is the hand as it stands, and longer sets follow."""

    levels: list[Level]
    values: Indexes
    copies_before: Indexes
    """With values, each kind of last card: its value from 0, and how many like it came earlier."""
    returns: Floats
    """By row, then the dealer's column: what standing gives back, with the stake counted in."""
    with_spare: Indexes
    """By row: the row with one more spare card."""


class _Set(NamedTuple):
    cards: int
    hard_total: int
    has_ace: bool
    parent: int
    last_card: int


@cache
def draws(
    hard_total: int,
    has_ace: bool,
    *,
    most_hits: int = BEST_TOTAL,
    spare: int = 0,
    most_spares: int = 0,
) -> Draws:
    """A split also needs each set with spare cards of the pair's value, which go to other hands."""
    levels: list[Level] = []
    kinds: dict[tuple[int, int], int] = {}
    totals: list[int] = []
    with_spare = []
    highest_with_spares = BEST_TOTAL + most_spares * spare
    sets = [_Set(NO_CARDS, hard_total, has_ace, parent=0, last_card=0)]
    while sets:
        rows = slice(len(totals), len(totals) + len(sets))
        longer: list[_Set] = []
        row_of: dict[int, int] = {}
        hits = []
        for index, held in enumerate(sets):
            cards = held.cards
            totals.append(best_total(held.hard_total, held.has_ace))
            may_hit = totals[-1] < BEST_TOTAL and len(levels) < most_hits
            fitting = VALUES[: BEST_TOTAL - held.hard_total] if may_hit else range(0)
            has_room = held.hard_total + spare <= highest_with_spares
            may_spare = spare and has_room and len(levels) < most_hits + most_spares
            for value in (*fitting, spare) if may_spare else fitting:
                if (drawn := cards + ONE_OF[value]) not in row_of:
                    row_of[drawn] = rows.stop + len(longer)
                    copies_held = cards // ONE_OF[value] % BASE
                    kind = kinds.setdefault((value - 1, copies_held), len(kinds))
                    with_ace = held.has_ace or value == ACE
                    longer.append(_Set(drawn, held.hard_total + value, with_ace, index, kind))
            leads_to = [row_of[cards + ONE_OF[value]] for value in fitting]
            hits.append(leads_to + [NOWHERE] * (len(VALUES) - len(leads_to)))
            with_spare.append(row_of[cards + ONE_OF[spare]] if may_spare else NOWHERE)
        parents = np.array([held.parent for held in sets])
        last_cards = np.array([held.last_card for held in sets])
        levels.append(Level(rows, parents, last_cards, np.array(hits).T.copy()))
        sets = longer
    values, copies_before = np.array(list(kinds)).T
    return Draws(levels, values, copies_before, _returns(np.array(totals)), np.array(with_spare))


def _returns(totals: Indexes) -> Floats:
    """Two chips from any dealer's hand, less one for a tie and two for a loss."""
    returns = np.full((len(totals), BLACKJACK + 1), 2.0)
    returns[:, :ANY] = np.sign(totals[:, None] - np.array(TOTALS)) - 1
    returns[:, BLACKJACK] = -2
    return returns
