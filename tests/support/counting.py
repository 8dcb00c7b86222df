"""Figures to hold counting against. All are for Hi-Lo, six decks and a dealer who stands on 17."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from math import hypot
from typing import Any, NamedTuple

from deucejack import IndexPlay, Rules
from deucejack.blackjack.counting import HI_LO
from deucejack.blackjack.planning.fitting import best_ramp
from deucejack.blackjack.planning.ramps import AtCount, Worth, bet_at, worth_of
from deucejack.blackjack.rules import Move
from deucejack.blackjack.shoe import Shoe
from deucejack.core.cards import DECK, Card
from deucejack.core.hand import points
from deucejack.lab.counter.playing import by_the_indices, play_rounds
from deucejack.lab.counter.tables import tables_for

PLAIN = Rules(hit_soft_17=False, surrender=False)


def _plays(move: Move, instead_of: Move, text: str) -> list[IndexPlay]:
    cells = [cell.rsplit(maxsplit=2) for cell in text.split("; ")]
    return [IndexPlay(hand, up, move, instead_of, int(index)) for hand, up, index in cells]


# Don Schlesinger's indices.
ILLUSTRIOUS_18 = [
    *_plays("insure", "decline", "Any A 3"),
    *_plays("stand", "hit", "Hard 16 T 0; Hard 15 T 4; Hard 16 9 5; Hard 13 2 -1; Hard 13 3 -2"),
    *_plays("stand", "hit", "Hard 12 2 3; Hard 12 3 2; Hard 12 4 0; Hard 12 5 -2; Hard 12 6 -1"),
    *_plays("double", "hit", "Hard 11 A 1; Hard 10 T 4; Hard 10 A 4; Hard 9 2 1; Hard 9 7 3"),
    *_plays("split", "stand", "T,T 5 5; T,T 6 4"),
]
FAB_4 = _plays("surrender", "hit", "Hard 14 T 3; Hard 15 T 0; Hard 15 9 2; Hard 15 A 1")

RAMP: dict[int, float] = {1: 2, 2: 4, 3: 8, 4: 12}


class Reference(NamedTuple):
    """From another kernel, over 2,000 million rounds of PLAIN."""

    name: str
    has_indices: bool
    ramp: dict[int, float] | None
    sit_out_below: int | None
    mean: float
    margin: float
    sd: float
    score: float | None


REFERENCES = [
    Reference("The chart, flat bets", False, {}, None, -0.00428, 0.00005, 1.154, None),
    Reference("The chart, the ramp", False, RAMP, None, 0.01233, 0.00017, 3.815, 10.5),
    Reference("The same, sitting out below 0", False, RAMP, 0, 0.01863, 0.00017, 3.731, 24.9),
    Reference("The published 18, the ramp", True, RAMP, None, 0.01723, 0.00018, 3.920, 19.3),
    Reference("The published 18, the best to 12", True, None, None, 0.02234, 0.00022, 4.917, 20.6),
]


@cache
def played(has_indices: bool, rounds: int, jobs: int) -> dict[int, AtCount]:
    strategy = by_the_indices(PLAIN, HI_LO, ILLUSTRIOUS_18 if has_indices else [])
    tallies = play_rounds(tables_for(PLAIN, strategy, reach=11), rounds, seed=0, jobs=jobs)
    return {count: AtCount(*tally) for count, tally in tallies.items()}


def worth_like(reference: Reference, results: dict[int, AtCount]) -> Worth:
    ramp = best_ramp(results, 12) if reference.ramp is None else reference.ramp
    bets = {count: bet_at(count, ramp, reference.sit_out_below) for count in results}
    return worth_of(results, bets)


def cards_worth(values: Iterable[int], shoe: Shoe) -> tuple[Card, ...]:
    """The engine's cards for the kernel's, from this shoe, and then from its discards."""
    left = [DECK[index] for index in shoe.left]
    cards: list[Card] = []
    for value in values:
        left = left or list((Counter(DECK * shoe.decks) - Counter(cards)).elements())
        cards.append(next(card for card in left if points(card) == value))
        left.remove(cards[-1])
    return tuple(cards)


def gap_in_errors(one: Mapping[str, Any], other: Mapping[str, Any]) -> float:
    """Between two plans' wins, in standard errors of the gap."""
    margin = hypot(one["high"] - one["mean"], other["high"] - other["mean"])
    return float(1.96 * abs(one["mean"] - other["mean"]) / margin)
