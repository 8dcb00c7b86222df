"""The library's `plan`, and what it gives."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from deucejack.blackjack.indices.plays import IndexPlay
from deucejack.blackjack.planning.findings import Findings, weigh
from deucejack.blackjack.planning.ramps import Row
from deucejack.blackjack.planning.stakes import ROUNDS_PER_HOUR, UNIT, read_stakes
from deucejack.blackjack.planning.trips import Trip
from deucejack.blackjack.rules import Rules
from deucejack.games.casino.plan_view import PlanRemedies, plan_view
from deucejack.lab.planner import planning, report
from deucejack.library import plan_options as options
from deucejack.library.arguments import SEED, read_cores, read_rules
from deucejack.library.counts import Count, read_count
from deucejack.library.extra import frame_of, require_lab
from deucejack.library.index_plays import read_plays

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from pandas import DataFrame


@dataclass(frozen=True, repr=False)
class Plan:
    """The fields of `deucejack plan --json`, in snake case. It prints as the command does."""

    rules: Rules
    count: str
    tags: tuple[float, ...]
    indices: int
    judge: float | None
    ramp: str
    sit_out_below: int | None
    rounds: int
    seed: int
    mean: float
    low: float
    high: float
    sd: float
    n0: float | None
    score: float | None
    score_low: float | None
    score_high: float | None
    risk_of_ruin: float
    bankroll_for_small_risk: float | None
    verdict: str
    by_count: list[Row]
    remedies: PlanRemedies | None
    trip: Trip | None
    _findings: Findings = field(compare=False)

    def to_dict(self) -> dict[str, Any]:
        """As `--json` prints it."""
        return dict(plan_view(self._findings))

    def to_frame(self) -> "DataFrame":
        """A row for each true count, with its share of the rounds, your edge, the bet and sd."""
        return frame_of([row._asdict() for row in self.by_count], Row._fields)

    def plot(self) -> "Figure":
        """The edge and the share of rounds by true count, and the fan of likely bankrolls."""
        require_lab("matplotlib", "plot()")
        from deucejack.lab.planner.plot import draw

        return draw(self._findings)

    def __repr__(self) -> str:
        return report.text_of(self._findings)

    def _repr_html_(self) -> str:
        return report.html_of(self._findings)


def plan(
    rules: Rules | None = None,
    *,
    count: Count = "hi-lo",
    indices: int | str | Iterable[IndexPlay] = options.INDICES.default,
    judge: float | None = None,
    ramp: str | Mapping[int, float] | None = None,
    spread: int | None = None,
    risk: float | None = None,
    sit_out_below: int | None = None,
    unit: float = UNIT.default,
    bankroll: float | None = None,
    hours: float | None = None,
    trip_bankroll: float | None = None,
    rounds_per_hour: int = ROUNDS_PER_HOUR.default,
    rounds: int = options.ROUNDS.default,
    seed: int = SEED.default,
    jobs: int = 0,
) -> Plan:
    """What counting cards is worth at a table. It needs the `lab` extra.

    It weighs your `ramp`, or else finds the best from 1 unit to `spread`, which is by default 12.
    `risk` is a percentage, and `bankroll` is by default 10,000. `indices` is how many of the best
    index plays to use, "i18", "i18+fab4", or your own.

    >>> found = plan(ramp={2: 4, 4: 12}, indices="none", rounds=4_000_000, seed=1)
    >>> found.ramp, found.low > 0, found.by_count[-1].bet
    ('2:4,4:12', True, 12)
    """
    rules = read_rules(rules).as_dealt
    if isinstance(ramp, Mapping):
        ramp = ",".join(f"{count}:{bet}" for count, bet in ramp.items()) or "0:1"
    stakes = read_stakes(
        ramp,
        spread=spread,
        risk=risk,
        sit_out_below=sit_out_below,
        unit=unit,
        bankroll=bankroll,
        hours=hours,
        trip_bankroll=trip_bankroll,
        rounds_per_hour=rounds_per_hour,
    )
    is_listed = isinstance(indices, Iterable) and not isinstance(indices, str)
    player = planning.Player(
        tags=read_count(count),
        indices=read_plays(indices, rules) if is_listed else options.INDICES.read(indices),
        judge=options.JUDGE.read(judge),
    )
    run = planning.play_run(
        rules,
        player,
        rounds=options.ROUNDS.read(rounds),
        seed=SEED.read(seed),
        jobs=read_cores(jobs),
        steps=stakes.steps,
    )
    return _plan_of(weigh(run, stakes))


def _plan_of(findings: Findings) -> Plan:
    told = {re.sub("(?=[A-Z])", "_", key).lower(): one for key, one in plan_view(findings).items()}
    as_objects = {
        "rules": findings.run.rules,
        "tags": findings.run.tags,
        "by_count": findings.rows,
        "trip": findings.trip,
    }
    fields: dict[str, Any] = {"remedies": None, **told, **as_objects}
    return Plan(**fields, _findings=findings)
