"""Weighs some stakes on a run: the ramp, its win and risks, and what would make it safe."""

from math import floor
from typing import NamedTuple

from deucejack.blackjack.planning.chart_player import chart_players_worth
from deucejack.blackjack.planning.fitting import best_ramp, richest_ramp
from deucejack.blackjack.planning.ramps import (
    Ramp,
    Row,
    Worth,
    bet_at,
    rows_by_count,
    worth_of,
)
from deucejack.blackjack.planning.runs import Run
from deucejack.blackjack.planning.stakes import Stakes
from deucejack.blackjack.planning.trips import Trip, trip_of, where_smooth

_WORTH_SITTING_OUT_BELOW = (0, 1, 2)


class Findings(NamedTuple):
    run: Run
    stakes: Stakes
    ramp: Ramp
    worth: Worth
    rows: list[Row]

    @property
    def bets(self) -> set[float]:
        """In units, each that is made in some round. Sitting out is one of 0."""
        return {row.bet for row in self.rows if row.share} or {1}

    @property
    def risk_of_ruin(self) -> float:
        if not any(self.bets):
            return 0.0
        return self.worth.risk_of_ruin(self.stakes.bankroll / self.stakes.unit)

    @property
    def is_too_risky(self) -> bool:
        return self.stakes.risk is not None and self.risk_of_ruin > self.stakes.risk / 100

    @property
    def trip(self) -> Trip | None:
        stakes = self.stakes
        if stakes.hours is None:
            return None
        rounds = stakes.hours * stakes.rounds_per_hour
        trip = trip_of(self.worth, rounds, stakes.trip_bankroll, stakes.unit)
        if len(self.bets) == 1:
            return trip
        return where_smooth(trip, rounds, stakes.trip_bankroll / stakes.unit / max(self.bets))

    def bankroll_for(self, risk: float) -> float | None:
        units = self.worth.bankroll_for(risk)
        return units and units * self.stakes.unit


class Remedies(NamedTuple):
    """For a plan that is too risky. Each is None if it would not help."""

    bankroll: float | None
    unit: float | None
    sitting_out: Findings | None
    """The least sitting out that is safe enough, or else the safest."""


def weigh(run: Run, stakes: Stakes) -> Findings:
    if not run.results:
        return Findings(run, stakes, {}, chart_players_worth(run.rules), [])
    ramp = _fitted_ramp(run, stakes) if stakes.ramp is None else stakes.ramp
    bets = {count: bet_at(count, ramp, stakes.sit_out_below) for count in run.results}
    return Findings(
        run, stakes, ramp, worth_of(run.results, bets), rows_by_count(run.results, bets)
    )


def remedies_for(plan: Findings) -> Remedies | None:
    stakes = plan.stakes
    if stakes.risk is None or not plan.is_too_risky:
        return None
    needed = plan.bankroll_for(stakes.risk / 100)
    unit = needed and floor(100 * stakes.unit * stakes.bankroll / needed) / 100
    return Remedies(needed, unit or None, _sitting_out(plan))


def _sitting_out(plan: Findings) -> Findings | None:
    stakes, safest = plan.stakes, plan
    for below in _WORTH_SITTING_OUT_BELOW:
        if safest.is_too_risky and (stakes.sit_out_below is None or below > stakes.sit_out_below):
            other = weigh(plan.run, stakes._replace(sit_out_below=below))
            if other.worth.low > 0 and other.risk_of_ruin < safest.risk_of_ruin:
                safest = other
    return None if safest is plan else safest


def _fitted_ramp(run: Run, stakes: Stakes) -> Ramp:
    if stakes.risk is None:
        return best_ramp(run.results, stakes.spread, stakes.sit_out_below)
    units = stakes.bankroll / stakes.unit
    return richest_ramp(run.results, stakes.spread, stakes.sit_out_below, stakes.risk / 100, units)
