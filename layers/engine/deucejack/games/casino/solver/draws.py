"""Every set of cards that a hand can draw without busting, whatever the shoe."""

from functools import cache
from typing import NamedTuple

import numpy as np

from deucejack.core.hand import BEST_TOTAL, best_total
from deucejack.games.casino.solver.finishes import ANY, DIGIT_BITS, ONE_OF, TOTALS, Floats, Indexes

NOWHERE = -1
"""Where a card leads if the hand cannot take it. Arrays of values end with a 0 for it to find."""
MOST_SPARES = 4


class Level(NamedTuple):
    """The sets of one size."""

    rows: slice
    parents: Indexes
    """For each, a set with one card fewer, by its place in the level before."""
    last_cards: Indexes
    """For each, the card that it adds, by its place in Draws.values."""
    hits: Indexes
    """By value, then set: the row that hitting leads to."""


class Draws(NamedTuple):
    """Row 0 is the hand as it stands, and longer sets follow."""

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
def draws(hard_total: int, has_ace: bool, *, spare: int = 0, most_hits: int = BEST_TOTAL) -> Draws:
    """`spare` adds each set with up to four more cards of that value, which go to other hands."""
    levels: list[Level] = []
    kinds: dict[tuple[int, int], int] = {}
    totals: list[int] = []
    with_spare = []
    sets = [_Set(0, hard_total, has_ace, 0, 0)]
    while sets:
        rows = slice(len(totals), len(totals) + len(sets))
        longer: list[_Set] = []
        row_of: dict[int, int] = {}
        hits = []
        for place, (cards, hard, ace, _, _) in enumerate(sets):
            totals.append(best_total(hard, ace))
            may_hit = totals[-1] < BEST_TOTAL and len(levels) < most_hits
            fitting = range(1, min(10, BEST_TOTAL - hard) + 1 if may_hit else 0)
            may_spare = spare and hard + spare <= BEST_TOTAL + MOST_SPARES * spare
            for value in (*fitting, spare) if may_spare else fitting:
                if (drawn := cards + ONE_OF[value]) not in row_of:
                    row_of[drawn] = rows.stop + len(longer)
                    before = cards // ONE_OF[value] % (1 << DIGIT_BITS)
                    kind = kinds.setdefault((value - 1, before), len(kinds))
                    longer.append(_Set(drawn, hard + value, ace or value == 1, place, kind))
            leads_to = [row_of[cards + ONE_OF[value]] for value in fitting]
            hits.append(leads_to + [NOWHERE] * (10 - len(leads_to)))
            with_spare.append(row_of[cards + ONE_OF[spare]] if may_spare else NOWHERE)
        _, _, _, parents, last_cards = map(np.array, zip(*sets, strict=True))
        levels.append(Level(rows, parents, last_cards, np.array(hits).T.copy()))
        sets = longer
    values, copies_before = np.array(list(kinds)).T
    return Draws(levels, values, copies_before, _returns(np.array(totals)), np.array(with_spare))


def _returns(totals: Indexes) -> Floats:
    """Two chips from any dealer's hand, less one for a tie and two for a loss."""
    returns = np.full((len(totals), ANY + 1), 2.0)
    returns[:, :ANY] = np.sign(totals[:, None] - np.array(TOTALS)) - 1
    return returns
