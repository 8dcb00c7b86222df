"""What a unit won at each true count, and the usual tables' runs, which `make sums` played."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from deucejack.blackjack.counting import HI_LO, Tags
from deucejack.blackjack.keys import key_of, rules_of
from deucejack.blackjack.planning.ramps import FARTHEST_SHOWN, AtCount
from deucejack.blackjack.rules import CHOICES, DECLARED, Rules
from deucejack.blackjack.solved import house_edge

FILE = Path(__file__).with_name("sums.json")
"""By each table's key: its index plays' number, then three sums for each of `STORED_COUNTS`."""
STORED_COUNTS = range(-FARTHEST_SHOWN - 1, FARTHEST_SHOWN + 2)
STEP_COUNTS = STORED_COUNTS[1:]
"""Where a bet can change. The lowest stored count stands for all below it too."""
STORED_ROUNDS = 400_000_000
STORED_SEED = 400  # not the command's default, so that a fresh run is a check

_VARIED = ("decks", "hit_soft_17", "double_after_split", "surrender", "resplit_aces")
_CUTS = (50, 65, 75, 85)


class Run(NamedTuple):
    rules: Rules
    results: dict[int, AtCount]
    """Empty for a player who does not count, whose win is estimated and not played."""
    tags: Tags = HI_LO
    indices: int = 0
    judge: float | None = None
    seed: int = 0
    is_stored: bool = False

    @property
    def rounds(self) -> int:
        return sum(result.rounds for result in self.results.values())


def usual_tables() -> Iterator[Rules]:
    """Each once, as it is dealt."""
    from deucejack.blackjack.presets import PRESETS  # a function needs only the file

    presets = [preset.rules for preset in PRESETS]
    varied = [
        Rules(**dict(zip(_VARIED, values, strict=True)))
        for values in product(*(CHOICES[name] for name in _VARIED))
    ]
    cut = [replace(rules, penetration=cut) for rules in presets + varied for cut in _CUTS]
    yield from dict.fromkeys(rules.as_dealt for rules in presets + cut)


def stored_run(rules: Rules) -> Run | None:
    rules = rules.as_dealt
    if not (stored := _stored().get(key_of(rules))):
        return None
    indices, *sums = stored
    results = {count: AtCount(*three) for count, three in zip(STORED_COUNTS, sums, strict=True)}
    return Run(rules, results, indices=indices, seed=STORED_SEED, is_stored=True)


def nearest_stored(rules: Rules) -> Rules:
    """By the decks first, then the payout, the other rules, the cut and the house edge."""
    rules = rules.as_dealt
    others = DECLARED.keys() - {"penetration"}

    def distance(stored: Rules) -> tuple[float, ...]:
        return (
            stored.decks != rules.decks,
            stored.blackjack_pays != rules.blackjack_pays,
            sum(getattr(stored, name) != getattr(rules, name) for name in others),
            abs(stored.penetration - rules.penetration),
            stored.penetration,  # of two as near, the one that promises less
        )

    distances = {stored: distance(stored) for stored in _stored_rules()}
    least = min(distances.values())
    tied = [stored for stored in distances if distances[stored] == least]
    return min(tied, key=lambda stored: abs(house_edge(stored) - house_edge(rules)))


@cache
def _stored() -> dict[str, list[Any]]:
    stored: dict[str, list[Any]] = json.loads(FILE.read_bytes())
    return stored


@cache
def _stored_rules() -> list[Rules]:
    return list(map(rules_of, _stored()))
