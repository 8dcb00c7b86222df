"""The provable shoe: a bag of cards with no stored order, from which a round's seeds pick."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from deucejack.core.cards import DECK, Card
from deucejack.core.hand import points
from deucejack.core.shuffle import Shuffle

Counts = tuple[int, ...]
"""How many aces, twos and so on up to ten-valued cards."""

_PLACES = {card: place for place, card in enumerate(DECK)}
_IN_TALLY = [256 ** (points(card) - 1) for card in DECK]


class Shoe(NamedTuple):
    """
    >>> full_shoe(6).dealing(Shuffle(bytes(32), "hello"), 6).dealt
    ('KD', '2S', '4D', '7C', '7D', 'AS')
    """

    decks: int
    left: bytes
    """Each card's place in DECK, in ascending order."""
    tally: int
    """A byte for the count of each value, kept as cards leave because every state shows them."""
    dealt: tuple[Card, ...] = ()
    """The cards of this round, in dealing order."""

    @property
    def digits(self) -> str:
        """The copies left of each card."""
        return "".join(str(self.left.count(place)) for place in range(len(DECK)))

    @property
    def counts(self) -> list[int]:
        return list(self.tally.to_bytes(10, "little"))

    @property
    def spent(self) -> bool:
        return len(self.left) < max(26, 13 * self.decks)

    def holds(self, cards: tuple[Card, ...]) -> bool:
        return all(cards.count(card) <= self.left.count(_PLACES[card]) for card in set(cards))

    def for_next_round(self) -> "Shoe":
        return full_shoe(self.decks) if self.spent else Shoe(self.decks, self.left, self.tally)

    def dealing(self, shuffle: Shuffle, count: int = 1) -> "Shoe":
        """The shoe after `count` more cards. One that is empty takes back its discards first."""
        decks, left, tally, dealt = self
        stacked, sign = shuffle.stacked, shuffle.signer()
        for number in range(len(dealt), len(dealt) + count):
            if not left:
                off_table = "".join(str(decks - dealt.count(card)) for card in DECK)
                _, left, tally, _ = shoe_of(decks, off_table)
            if number < len(stacked):
                at = left.index(_PLACES[stacked[number]])
            else:
                at = int.from_bytes(sign(b"%d" % number)) % len(left)
            dealt += (DECK[left[at]],)
            left, tally = left[:at] + left[at + 1 :], tally - _IN_TALLY[left[at]]
        return Shoe(decks, left, tally, dealt)


@cache
def full_shoe(decks: int) -> Shoe:
    return shoe_of(decks, str(decks) * len(DECK))


def shoe_of(decks: int, digits: str) -> Shoe:
    """Raises ValueError unless these could be a shoe's `digits`."""
    if len(digits) != len(DECK) or not set(digits) <= set("0123456789"[: decks + 1]):
        raise ValueError(f"it should be {len(DECK)} digits from 0 to {decks}")
    left = b"".join(bytes([place]) * int(copies) for place, copies in enumerate(digits))
    return Shoe(decks, left, sum(map(_IN_TALLY.__getitem__, left)))


def counts_without(decks: int, cards: Iterable[Card]) -> Counts:
    """What a full shoe holds besides these cards or ranks."""
    counts = [4 * decks] * 9 + [16 * decks]
    for card in cards:
        counts[points(card) - 1] -= 1
    return tuple(counts)
