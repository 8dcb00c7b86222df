"""All that a run keeps of its blocks, which does not grow with the rounds, and its estimates."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate, combinations_with_replacement
from math import sqrt
from operator import mul
from statistics import NormalDist
from typing import NamedTuple

from deucejack.lab.simulator.blocks import Played
from deucejack.lab.simulator.plan import Plan

CONFIDENCE = 0.95


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float


class Scores:
    """It is given samples, each a round or an evening, and estimates the chips won a round.

    Its running sums are exact, in halves and their products, so their order changes nothing.
    """

    def __init__(self, rounds_a_sample: int = 1) -> None:
        self._rounds_a_sample = rounds_a_sample
        self._samples = 0
        self._sums: defaultdict[str, float] = defaultdict(int)
        self._products: defaultdict[frozenset[str], float] = defaultdict(int)

    def add(self, block: Mapping[str, Sequence[float]]) -> None:
        self._samples += len(next(iter(block.values()), ()))
        for name, won in block.items():
            self._sums[name] += sum(won)
        for one, other in combinations_with_replacement(block, 2):
            self._products[frozenset((one, other))] += sum(map(mul, block[one], block[other]))

    def of(self, name: str) -> Estimate:
        return self._estimate(self._sums[name], self._product(name, name), 1)

    def lead(self, one: str, other: str, comparisons: int) -> Estimate:
        """Taken sample by sample, so that luck which the two shared cancels out.

        The interval widens with the pairs that could have been compared (Bonferroni's rule).
        """
        squares = self._product(one, one) - 2 * self._product(one, other)
        squares += self._product(other, other)
        return self._estimate(self._sums[one] - self._sums[other], squares, comparisons)

    def _product(self, one: str, other: str) -> float:
        return self._products[frozenset((one, other))]

    def _estimate(self, total: float, squares: float, comparisons: int) -> Estimate:
        count, rounds = self._samples, self._samples * self._rounds_a_sample
        error = sqrt((count * squares - total**2) / (count - 1)) / rounds
        reach = error * NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / comparisons / 2)
        return Estimate(total / rounds, total / rounds - reach, total / rounds + reach)


def chance(times: int, tries: int) -> Estimate:
    """With Wilson's interval, which stays honest when something has never happened."""
    z = NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2)
    middle = (times + z**2 / 2) / (tries + z**2)
    reach = z * sqrt(times * (tries - times) / tries + z**2 / 4) / (tries + z**2)
    low = middle - reach if times else 0.0
    return Estimate(times / tries, low, middle + reach if times < tries else 1.0)


def median_of(counts: Counter[float]) -> float:
    values = sorted(counts)
    up_to = list(accumulate(counts[value] for value in values))
    middles = (up_to[-1] - 1) // 2, up_to[-1] // 2
    return sum(values[bisect_right(up_to, place)] for place in middles) / 2


PLOTTED_EVENINGS = 1_000
_POINTS_A_LINE = 200


class Tally:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        # An evening is one sample, because its rounds depend on each other through the bank.
        self.scores = Scores(rounds_a_sample=plan.sitting_rounds if plan.limits else 1)
        self.evenings: defaultdict[str, Counter[float]] = defaultdict(Counter)
        """For each strategy, how many evenings had each result."""
        length = plan.sitting_rounds if plan.limits else plan.rounds
        self.marks = [*range(0, length, -(-length // _POINTS_A_LINE)), length]
        """The rounds after which a line has a point."""
        self.lines: defaultdict[str, list[list[float]]] = defaultdict(list)
        """For each strategy, the chips won by each mark: in each evening, or in the whole run."""
        self._rounds = 0
        self._totals: defaultdict[str, float] = defaultdict(int)

    def add(self, block: Mapping[str, Played]) -> None:
        if self._plan.limits:
            self._add_evenings(block)
        else:
            self._add_rounds({name: won for name, (won,) in block.items()})

    def _add_evenings(self, block: Mapping[str, Played]) -> None:
        results = {name: list(map(sum, evenings)) for name, evenings in block.items()}
        self.scores.add(results)
        for name, evenings in block.items():
            self.evenings[name].update(results[name])
            for won in evenings[: PLOTTED_EVENINGS - len(self.lines[name])]:
                totals = list(accumulate(won, initial=0))
                self.lines[name].append([totals[min(mark, len(won))] for mark in self.marks])

    def _add_rounds(self, block: Mapping[str, list[float]]) -> None:
        self.scores.add(block)
        before = self._rounds
        for name, won in block.items():
            (line,) = self.lines.setdefault(name, [[0]])
            totals = list(accumulate(won, initial=self._totals[name]))
            self._totals[name], self._rounds = totals[-1], before + len(won)
            line += [totals[mark - before] for mark in self.marks if before < mark <= self._rounds]
