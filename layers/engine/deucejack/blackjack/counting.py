"""Card counting: one number that says how rich the unseen cards are in tens and aces."""

from itertools import groupby
from math import sqrt
from operator import mul

from deucejack.blackjack.shoe import Composition, full_shoe
from deucejack.core.cards import DECK
from deucejack.core.errors import Malformed

Tags = tuple[float, ...]
"""What a counter adds for each card from ace to ten, in wholes or halves. A deck's add up to 0."""

_ONE_DECK = full_shoe(1).composition


def tags_text(tags: Tags) -> str:
    """Each tag with its cards, in a form that can be typed back. Tags of 0 are left out.

    >>> tags_text(HI_LO)
    '2-6:+1,T:-1,A:-1'
    """
    ace, *two_to_nine, ten = tags
    named = []
    for tag, run in groupby(range(2, 10), key=lambda value: two_to_nine[value - 2]):
        first, *rest = run
        named.append((f"{first}-{rest[-1]}" if rest else str(first), tag))
    return ",".join(f"{cards}:{tag:+}" for cards, tag in [*named, ("T", ten), ("A", ace)] if tag)


def over_a_deck(tags: Tags) -> float:
    return sum(tag * copies for tag, copies in zip(tags, _ONE_DECK, strict=True))


def balanced(tags: Tags) -> Tags:
    """The check that every count passes, whether it is named here or given by a user."""
    if total := over_a_deck(tags):
        raise Malformed(
            f"the tags {tags_text(tags)} add up to {total:+g} over a deck, and a true count needs "
            "them to add up to 0. The ten's tag counts for jacks, queens and kings too."
        )
    if not any(tags):
        raise Malformed("its tags are all 0, so it counts nothing.")
    return tags


COUNTS = {
    "hi-lo": balanced((-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
    "hi-opt-1": balanced((0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
    "hi-opt-2": balanced((0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
    "omega-2": balanced((0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
    "zen": balanced((-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
    "halves": balanced((-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
}
HI_LO = COUNTS["hi-lo"]


def running_count(unseen: Composition, tags: Tags = HI_LO) -> float:
    """The sum of the tags of the cards seen, which is minus that of the cards unseen.

    >>> from deucejack.blackjack.shoe import composition_without
    >>> running_count(composition_without(1, "256K"))
    2
    """
    return -sum(map(mul, tags, unseen))


def true_count(running: float, cards_unseen: int) -> float:
    """The running count for each deck that is unseen.

    >>> true_count(3, cards_unseen=26)
    6.0
    """
    return running * len(DECK) / cards_unseen if cards_unseen else 0.0


def overlap(tags: Tags, others: Tags) -> float:
    """The average over a deck of one count's tag times the other's."""
    return sum(map(mul, map(mul, tags, others), _ONE_DECK)) / len(DECK)


def swing(tags: Tags) -> float:
    """How many times as far as Hi-Lo's this count tends to stray from 0.

    >>> round(swing(COUNTS["zen"]), 2)
    1.79
    """
    return sqrt(overlap(tags, tags) / overlap(HI_LO, HI_LO))
