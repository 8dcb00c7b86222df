"""Running sums of what strategies win. They are whole numbers, so their order changes nothing."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement
from math import sqrt
from operator import mul
from statistics import NormalDist
from typing import NamedTuple

CONFIDENCE = 0.95


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float


class Scores:
    def __init__(self) -> None:
        self._rounds = 0
        self._sums: Counter[str] = Counter()
        self._products: Counter[frozenset[str]] = Counter()

    def add(self, block: Mapping[str, Sequence[int]]) -> None:
        self._rounds += len(next(iter(block.values()), ()))
        self._sums.update({name: sum(won) for name, won in block.items()})
        for one, other in combinations_with_replacement(block, 2):
            self._products[frozenset((one, other))] += sum(map(mul, block[one], block[other]))

    def of(self, name: str) -> Estimate:
        return self._estimate(self._sums[name], self._product(name, name), 1)

    def lead(self, one: str, other: str, comparisons: int) -> Estimate:
        """Taken round by round, so that luck which the two shared cancels out.

        The interval widens with the pairs that could have been compared (Bonferroni's rule).
        """
        squares = self._product(one, one) - 2 * self._product(one, other)
        squares += self._product(other, other)
        return self._estimate(self._sums[one] - self._sums[other], squares, comparisons)

    def _product(self, one: str, other: str) -> int:
        return self._products[frozenset((one, other))]

    def _estimate(self, total: int, squares: int, comparisons: int) -> Estimate:
        count = self._rounds
        error = sqrt((count * squares - total**2) / (count - 1)) / count
        reach = error * NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / comparisons / 2)
        return Estimate(total / count, total / count - reach, total / count + reach)
