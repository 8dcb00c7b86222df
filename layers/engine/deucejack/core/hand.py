"""A Blackjack hand and what it is worth."""

from functools import lru_cache, reduce
from typing import NamedTuple

from deucejack.core.cards import RANKS, Card, rank

BEST_TOTAL = 21

_POINTS = {name: min(rank(name), 10) for name in RANKS}


def points(card: Card) -> int:
    """A card's value with an ace as 1."""
    return _POINTS[card[0]]


def best_total(hard_total: int, has_ace: bool) -> int:
    return hard_total + 10 if has_ace and hard_total + 10 <= BEST_TOTAL else hard_total


class Hand(NamedTuple):
    """
    >>> hand = hand_of(("AS", "7D"))
    >>> hand.total, hand.soft
    (18, True)
    >>> hand.plus("9C").total
    17
    """

    cards: tuple[Card, ...]
    total: int
    soft: bool

    @property
    def hard_total(self) -> int:
        return self.total - 10 * self.soft

    @property
    def bust(self) -> bool:
        return self.total > BEST_TOTAL

    def plus(self, card: Card) -> "Hand":
        cards, total, soft = self
        value = _POINTS[card[0]]
        hard = total - 10 * soft + value
        total = best_total(hard, soft or value == 1)
        return Hand((*cards, card), total, total != hard)


_EMPTY = Hand((), 0, False)


@lru_cache(maxsize=4096)  # room for every pair of cards
def hand_of(cards: tuple[Card, ...] | str) -> Hand:
    """From cards or ranks, or from a string of ranks such as "A7"."""
    return reduce(Hand.plus, cards, _EMPTY)
