"""What a ramp wins and risks, from the results of one-unit bets. docs/counting.md has the terms."""

from collections import defaultdict
from collections.abc import Mapping
from math import exp, log, sqrt
from typing import NamedTuple

from deucejack.blackjack.ramps import AtCount

FARTHEST_SHOWN = 10
SMALL_RISK = 0.05

_ERRORS_IN_95_PERCENT = 1.9599639845400536  # as NormalDist gives it, without that import


class Row(NamedTuple):
    """One true count: its share of the rounds, what a unit wins there, and the bet."""

    count: int  # type: ignore[assignment]  # it hides a method of tuples
    share: float
    edge: float
    bet: float


class Worth(NamedTuple):
    """In units, for each round dealt."""

    mean: float
    low: float
    high: float
    sd: float

    @property
    def n0(self) -> float | None:
        return (self.sd / self.mean) ** 2 if self.mean > 0 and self.sd else None

    @property
    def score(self) -> float | None:
        return self.n0 and 1_000_000 / self.n0

    def risk_of_ruin(self, bankroll: float) -> float:
        return exp(-2 * self.mean * bankroll / self.sd**2) if self.n0 else 1.0

    def bankroll_for(self, risk: float) -> float | None:
        return self.n0 and -log(risk) * self.sd**2 / (2 * self.mean)


def worth_of(results: Mapping[int, AtCount], bets: Mapping[int, float]) -> Worth:
    rounds = sum(result.rounds for result in results.values())
    mean = sum(result.won * bets[count] for count, result in results.items()) / rounds
    squares = sum(result.squares * bets[count] ** 2 for count, result in results.items())
    sd = sqrt(max(0.0, squares - rounds * mean**2) / (rounds - 1))
    margin = _ERRORS_IN_95_PERCENT * sd / sqrt(rounds)
    return Worth(mean, mean - margin, mean + margin, sd)


def rows_by_count(results: Mapping[int, AtCount], bets: Mapping[int, float]) -> list[Row]:
    """The first and last take all beyond. Where their bets differ, they give the average."""
    counts_in = defaultdict(list)
    for count in results:
        counts_in[min(max(count, -FARTHEST_SHOWN), FARTHEST_SHOWN)].append(count)
    every_round = sum(result.rounds for result in results.values())
    rows = []
    for shown, counts in counts_in.items():
        rounds = sum(results[count].rounds for count in counts)
        bet = bets[shown]
        won = sum(results[count].won for count in counts)
        staked = sum(results[count].rounds * bets[count] for count in counts)
        if staked and any(bets[count] != bet for count in counts):
            bet = staked / rounds
            won = sum(results[count].won * bets[count] for count in counts) / bet
        rows.append(Row(shown, rounds / every_round, won / rounds if rounds else 0.0, bet))
    return rows
