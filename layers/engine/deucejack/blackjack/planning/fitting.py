"""Finds the best ramp of whole units that never falls as the count rises."""

from collections.abc import Iterator, Mapping
from heapq import heapify, heappop, heappush
from math import inf, log, sqrt
from typing import NamedTuple

from deucejack.blackjack.planning.ramps import AtCount, Ramp, bet_at

_NEARBY = 3  # units
_CLOSE_ENOUGH = 0.002  # of the win, which a run's own luck moves ten times as far


class _Step(NamedTuple):
    """Neighbouring true counts that get the same bet."""

    first_count: int
    won: float
    squares: float

    @property
    def merit(self) -> float:
        """The best bets are in proportion to this, as far as the spread allows."""
        return self.won / self.squares


class _Limit(NamedTuple):
    """A risk of ruin, as the least that a round's mean may be for its variance."""

    ratio: float
    rounds: int

    def holds(self, won: float, squares: float) -> bool:
        return won * (self.rounds - 1) >= self.ratio * (self.rounds * squares - won**2)


def best_ramp(
    results: Mapping[int, AtCount], spread: int, sit_out_below: int | None = None
) -> Ramp:
    """The one with the highest SCORE."""
    steps = _rising_steps(results, sit_out_below)
    best, most = [], -inf
    for bets, won, squares in _growing_bets(steps, spread):
        if (found := won / sqrt(squares)) > most + 1e-9:  # of equals, the smaller bets
            best, most = bets.copy(), found
    return _ramp_of(steps, best)


def richest_ramp(
    results: Mapping[int, AtCount],
    spread: int,
    sit_out_below: int | None,
    risk: float,
    bankroll: float,
) -> Ramp:
    """The one that wins most within this risk of ruin, or else the safest. All is in units."""
    steps = _rising_steps(results, sit_out_below)
    limit = _Limit(-log(risk) / (2 * bankroll), sum(result.rounds for result in results.values()))
    best: list[int] = []
    best_won, best_squares = -inf, 1.0
    for bets, won, squares in _growing_bets(steps, spread):
        # Safety rises to one peak, and then falls.
        if won / squares <= best_won / best_squares and not limit.holds(won, squares):
            if limit.holds(best_won, best_squares):
                price = (won - best_won) / (squares - best_squares)
                best = _with_slack_spent(steps, spread, limit, price, best)
            break
        best, best_won, best_squares = bets.copy(), won, squares
    return _ramp_of(steps, best)


def _with_slack_spent(
    steps: list[_Step], spread: int, limit: _Limit, price: float, safe: list[int]
) -> list[int]:
    """The next rise in order was too much, but other whole bets nearby may win more and fit.

    This is a branch and bound. `price` is what that rise won for each square that it added, and
    charging each bet that price bounds what any safe ramp can win (Lagrange's relaxation).
    """
    best, best_won = safe, sum(step.won * bet for step, bet in zip(steps, safe, strict=True))

    def bets_near(step: _Step, bet: int) -> range:
        is_too_rare_to_matter = step.won < best_won * _CLOSE_ENOUGH / 2
        reach = 0 if is_too_rare_to_matter else _NEARBY
        return range(max(1, bet - reach), min(spread, bet + reach) + 1)

    near = list(map(bets_near, steps, safe))

    def most_from_each_step_on(charge: float) -> list[float]:
        most = [
            max(bet * (step.won - charge * step.squares * bet) for bet in bets)
            for step, bets in zip(steps, near, strict=True)
        ]
        return [sum(most[at:]) for at in range(len(steps) + 1)]

    gain_to_come = most_from_each_step_on(price)
    slack_to_come = most_from_each_step_on(limit.ratio)

    def search(bets: list[int], won: float, squares: float) -> None:
        nonlocal best, best_won
        at = len(bets)
        most_won = (won - price * squares + gain_to_come[at]) / (1 - price / limit.ratio)
        cannot_be_safe = won - limit.ratio * squares + slack_to_come[at] < 0
        if cannot_be_safe or most_won <= best_won * (1 + _CLOSE_ENOUGH):
            return
        if at < len(steps):
            step = steps[at]
            for bet in sorted(near[at], key=lambda bet: abs(bet - safe[at])):
                if not bets or bet >= bets[-1]:
                    search([*bets, bet], won + step.won * bet, squares + step.squares * bet**2)
        elif won > best_won and limit.holds(won, squares):
            best, best_won = bets, won

    search([], 0, 0)
    return best


def _growing_bets(steps: list[_Step], spread: int) -> Iterator[tuple[list[int], float, float]]:
    """Each step's bet, in one list that it changes, and the sums of their wins and squared wins.

    The best bets are each step's merit times some scale, rounded and held within the spread. As
    that scale grows they rise one unit at a time, so this makes each such rise in its order.
    """
    if not steps:
        return
    bets = [1] * len(steps)
    won, squares = sum(step.won for step in steps), sum(step.squares for step in steps)
    rises = [(1.5 / step.merit, at) for at, step in enumerate(steps) if step.merit > 0]
    heapify(rises)
    yield bets, won, squares
    while rises and spread > 1:
        _, at = heappop(rises)
        step = steps[at]
        won += step.won
        squares += step.squares * (2 * bets[at] + 1)
        bets[at] += 1
        if bets[at] < spread:
            heappush(rises, ((bets[at] + 0.5) / step.merit, at))
        yield bets, won, squares


def _ramp_of(steps: list[_Step], bets: list[int]) -> Ramp:
    ramp: Ramp = {}
    for step, bet in zip(steps, bets, strict=True):
        if bet != bet_at(step.first_count, ramp, None):
            ramp[step.first_count] = bet
    return ramp


def _rising_steps(results: Mapping[int, AtCount], sit_out_below: int | None) -> list[_Step]:
    """Joins each count that did worse than the one below to that one, since that was luck."""
    steps: list[_Step] = []
    for count, result in results.items():
        if not result.squares or not bet_at(count, {}, sit_out_below):
            continue
        step = _Step(count, result.won, result.squares)
        while steps and steps[-1].merit >= step.merit:
            below = steps.pop()
            step = _Step(below.first_count, below.won + step.won, below.squares + step.squares)
        steps.append(step)
    return steps
