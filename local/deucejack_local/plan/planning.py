"""Plays the rounds, and then weighs a ramp on them."""

from typing import NamedTuple

from tqdm import tqdm

from deucejack.blackjack.counting import Tags
from deucejack.blackjack.indices.plays import IndexPlay
from deucejack.blackjack.indices.solving import solve_indices
from deucejack.blackjack.indices.typical_shoe import reach_of
from deucejack.blackjack.ramps import (
    FARTHEST_SHOWN,
    AtCount,
    Ramp,
    Row,
    Worth,
    best_ramp,
    bet_at,
    rows_by_count,
    worth_of,
)
from deucejack.blackjack.rules import Rules
from deucejack.blackjack.solved import chart_rows
from deucejack_local.plots import require_lab


class Options(NamedTuple):
    rules: Rules
    tags: Tags
    indices: int
    ramp: Ramp | None
    spread: int
    sit_out_below: int | None
    unit: float
    bankroll: float
    rounds_per_hour: int
    rounds: int
    seed: int
    jobs: int


class Plan(NamedTuple):
    options: Options
    plays: list[IndexPlay]
    ramp: Ramp
    worth: Worth
    rows: list[Row]

    @property
    def ever_bets(self) -> bool:
        return any(row.share and row.bet for row in self.rows)

    @property
    def risk_of_ruin(self) -> float:
        if not self.ever_bets:
            return 0.0
        return self.worth.risk_of_ruin(self.options.bankroll / self.options.unit)

    def bankroll_for(self, risk: float) -> float | None:
        units = self.worth.bankroll_for(risk)
        return units and units * self.options.unit


def make_plan(options: Options) -> Plan:
    require_lab("numba", "This command")
    rules = options.rules
    plays = solve_indices(rules, chart_rows(rules), options.tags) if options.indices else []
    plays = plays[: options.indices]
    results = _play(options, plays)

    ramp = options.ramp
    if ramp is None:
        ramp = best_ramp(results, options.spread, options.sit_out_below)
    bets = {count: bet_at(count, ramp, options.sit_out_below) for count in results}
    return Plan(options, plays, ramp, worth_of(results, bets), rows_by_count(results, bets))


def _play(options: Options, plays: list[IndexPlay]) -> dict[int, AtCount]:
    from deucejack.lab.counter.playing import by_the_indices, play_rounds
    from deucejack.lab.counter.tables import tables_for

    named = [*(options.ramp or ()), options.sit_out_below or 0]
    # One more, so that the farthest count that matters is told from those beyond it.
    reach = 1 + max(FARTHEST_SHOWN, reach_of(options.tags), *map(abs, named))
    tables = tables_for(options.rules, by_the_indices(options.rules, options.tags, plays), reach)
    with tqdm(
        total=options.rounds, unit=" rounds", unit_scale=True, leave=False, disable=None
    ) as bar:
        tallies = play_rounds(
            tables, options.rounds, seed=options.seed, jobs=options.jobs, on_progress=bar.update
        )
    return {count: AtCount(*tally) for count, tally in tallies.items()}
