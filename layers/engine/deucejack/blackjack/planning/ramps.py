"""How much to bet at each true count, and what that wins and risks, as docs/counting.md has it."""

from collections import defaultdict
from collections.abc import Mapping
from math import exp, log, sqrt
from typing import NamedTuple

Ramp = dict[int, float]
"""From each of these true counts, in rising order, the bet in units. Below the first it is 1."""


FARTHEST_SHOWN = 10
SMALL_RISK = 0.05

_ERRORS_IN_95_PERCENT = 1.9599639845400536  # as NormalDist gives it, without that import


class AtCount(NamedTuple):
    """The rounds that began at one true count, each played for one unit."""

    rounds: int
    won: float
    squares: float


def bet_at(count: int, ramp: Ramp, sit_out_below: int | None) -> float:
    """
    >>> [bet_at(count, {1: 2, 3: 8}, sit_out_below=0) for count in range(-1, 5)]
    [0, 1, 2, 2, 8, 8]
    """
    if sit_out_below is not None and count < sit_out_below:
        return 0
    reached = [bet for from_count, bet in ramp.items() if from_count <= count]
    return reached[-1] if reached else 1


def ramp_text(ramp: Ramp) -> str:
    """In a form that can be typed back.

    >>> ramp_text({1: 2, 3: 7.5})
    '1:2,3:7.5'
    """
    return ",".join(f"{count}:{bet:g}" for count, bet in ramp.items()) or "0:1"


class Row(NamedTuple):
    """One true count: its share of the rounds, what a unit wins there, the bet, and a unit's sd."""

    count: int  # type: ignore[assignment]  # it hides a method of tuples
    share: float
    edge: float
    bet: float
    sd: float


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

    @property
    def score_range(self) -> tuple[float, float] | None:
        """At the two ends of the win's interval."""
        if not self.n0:
            return None
        return (1000 * max(0.0, self.low) / self.sd) ** 2, (1000 * self.high / self.sd) ** 2

    def risk_of_ruin(self, bankroll: float) -> float:
        return exp(-2 * self.mean * bankroll / self.sd**2) if self.n0 else 1.0

    def bankroll_for(self, risk: float) -> float | None:
        return self.n0 and -log(risk) * self.sd**2 / (2 * self.mean)


def worth_of(results: Mapping[int, AtCount], bets: Mapping[int, float]) -> Worth:
    rounds = sum(result.rounds for result in results.values())
    won = sum(result.won * bets[count] for count, result in results.items())
    squares = sum(result.squares * bets[count] ** 2 for count, result in results.items())
    return worth_from(rounds, won, squares)


def worth_from(rounds: int, won: float, squares: float) -> Worth:
    mean = won / rounds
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
        squares = sum(results[count].squares for count in counts)
        sd = worth_from(rounds, won, squares).sd if rounds > 1 else 0.0
        staked = sum(results[count].rounds * bets[count] for count in counts)
        if staked and any(bets[count] != bet for count in counts):
            bet = staked / rounds
            won = sum(results[count].won * bets[count] for count in counts) / bet
        rows.append(Row(shown, rounds / every_round, won / rounds if rounds else 0.0, bet, sd))
    return rows
