"""What a true count says about the cards unseen, and how often each count and each cell comes."""

from collections import Counter, defaultdict
from functools import cache, lru_cache
from math import ceil, sqrt
from operator import mul
from statistics import NormalDist
from typing import cast

from deucejack.blackjack.chart import UP_CARDS, Rows, pair_row, total_row
from deucejack.blackjack.counting import Tags, overlap, swing
from deucejack.blackjack.first_round import first_deals
from deucejack.blackjack.rules import USUAL_RULES
from deucejack.blackjack.shoe import Composition, composition_without
from deucejack.core.cards import DECK, RANKS, Card
from deucejack.core.hand import BEST_TOTAL, Hand

_Column = tuple[tuple[str, str], ...]
"""Each row's label, with its cell against one up card."""

FARTHEST_HI_LO_COUNT = 10

_PARTS_OF_A_CARD = 1024  # a power of two, so that the parts add up to a whole number exactly
_DEPTHS = range(5, USUAL_RULES.penetration, 10)


def reach_of(tags: Tags) -> int:
    """The true count beyond which this count is too seldom to matter."""
    return ceil(FARTHEST_HI_LO_COUNT * swing(tags))


@lru_cache(maxsize=4096)
def expected_unseen(
    decks: int, on_table: tuple[Card, ...], tags: Tags, true_count: float
) -> Composition:
    """The average of the half shoes that have this true count, in fractions of cards.

    Each value's share leans from a full shoe's in proportion to its tag.
    """
    rest = composition_without(decks, on_table)
    size = decks * len(DECK) // 2
    shares = [copies / sum(rest) for copies in rest]
    usual_tag = sum(map(mul, tags, shares))
    offsets = [tag - usual_tag for tag in tags]
    variance = sum(share * offset**2 for share, offset in zip(shares, offsets, strict=True))
    lean = (-true_count / len(DECK) - usual_tag) / variance
    leaning = [
        max(0.0, share * (1 + lean * offset)) for share, offset in zip(shares, offsets, strict=True)
    ]
    parts = [round(share / sum(leaning) * size * _PARTS_OF_A_CARD) for share in leaning]
    parts[parts.index(max(parts))] += size * _PARTS_OF_A_CARD - sum(parts)
    # The solver's sums are polynomials in the copies of each value, so fractions serve as well.
    return cast(Composition, tuple(part / _PARTS_OF_A_CARD for part in parts))


@cache
def shares_of_counts(decks: int, tags: Tags) -> dict[int, float]:
    """Roughly how often each floored true count comes, at the usual penetration."""
    size = decks * len(DECK)
    reach = reach_of(tags)
    shares: Counter[int] = Counter()
    for depth in _DEPTHS:
        dealt = size * depth / 100
        variance = overlap(tags, tags) * dealt * (size - dealt) / (size - 1)
        bell = NormalDist(0, sqrt(variance) * len(DECK) / (size - dealt))
        for count in range(-reach, reach):
            shares.update({count: (bell.cdf(count + 1) - bell.cdf(count)) / len(_DEPTHS)})
    return dict(shares)


def chances_after_hitting(rows: Rows, up_card: Card, decks: int) -> dict[str, float]:
    """By row, roughly how often a player comes to it with three cards or more.

    Split hands are left out, and each rank is drawn as often as any other.
    """
    column = tuple((label, cells[UP_CARDS.index(up_card)]) for label, cells in rows.items())
    return _chances(column, up_card, decks)


@lru_cache(maxsize=1024)
def _chances(column: _Column, up_card: Card, decks: int) -> dict[str, float]:
    cell_of = dict(column)
    hitting: defaultdict[Hand, float] = defaultdict(float)
    for hand, dealt_up, chance in first_deals(decks):
        if dealt_up == up_card and not hand.is_blackjack:
            row = pair_row(hand) if hand.is_pair else total_row(hand)
            if cell_of[row].startswith("H"):
                hitting[hand._replace(cards=())] += chance

    reached: defaultdict[str, float] = defaultdict(float)
    while hitting:
        # A hit only raises the hard total, so nothing more can lead to the lowest.
        hand = min(hitting, key=lambda one: one.hard_total)
        chance = hitting.pop(hand) / len(RANKS)
        for longer in map(hand.plus, RANKS):
            if longer.total < BEST_TOTAL:
                reached[total_row(longer)] += chance
                if cell_of[total_row(longer)].endswith("H"):
                    hitting[longer._replace(cards=())] += chance
    return dict(reached)
