"""What a ramp is worth, and the search for the best one."""

import random
from itertools import combinations_with_replacement
from math import exp
from statistics import mean, stdev

import pytest

from deucejack.blackjack.planning.fitting import best_ramp, richest_ramp
from deucejack.blackjack.planning.ramps import (
    AtCount,
    Worth,
    bet_at,
    rows_by_count,
    worth_of,
)


def noisy_results(seed, counts, noise=0.004):
    chance = random.Random(seed)
    results = {}
    for count in counts:
        rounds = chance.randrange(10_000, 1_000_000)
        edge = 0.005 * (count - 0.5) + chance.gauss(0, noise)
        results[count] = AtCount(rounds, edge * rounds, chance.uniform(1.2, 1.4) * rounds)
    return results


@pytest.mark.parametrize("seed", range(20))
def test_no_rising_ramp_beats_the_best(seed):
    results = noisy_results(seed, range(-1, 5))

    def win_for_risk(bets):
        worth = worth_of(results, dict(zip(results, bets, strict=True)))
        return worth.mean / worth.sd

    ramp = best_ramp(results, 6)
    every_ramp = combinations_with_replacement(range(1, 7), len(results))
    found = [bet_at(count, ramp, None) for count in results]
    assert win_for_risk(found) == pytest.approx(max(map(win_for_risk, every_ramp)))


@pytest.mark.parametrize("seed", range(20))
def test_within_a_risk_no_rising_ramp_wins_much_more_and_beyond_it_none_is_safer(seed):
    results = noisy_results(seed, range(-1, 5), noise=0.0005)

    def worth_by(bets):
        return worth_of(results, dict(zip(results, bets, strict=True)))

    every = list(map(worth_by, combinations_with_replacement(range(1, 7), len(results))))
    for bankroll in (50, 300, 400, 500, 600, 800, 5000):
        ramp = richest_ramp(results, 6, None, 0.05, bankroll)
        found = worth_by([bet_at(count, ramp, None) for count in results])
        if safe := [worth.mean for worth in every if worth.risk_of_ruin(bankroll) <= 0.05]:
            assert found.risk_of_ruin(bankroll) <= 0.05
            assert found.mean == pytest.approx(max(safe), rel=0.002)
        else:
            least = min(worth.risk_of_ruin(bankroll) for worth in every)
            assert found.risk_of_ruin(bankroll) == pytest.approx(least)


def test_with_one_count_the_best_bet_is_the_smallest():
    assert best_ramp({-1: AtCount(0, 0, 0), 0: AtCount(1000, 5, 1300)}, 12) == {}


def test_the_figures_are_those_of_the_rounds_themselves():
    rounds = {-1: [-1, 1, -2], 0: [1.5, 0, -0.5], 3: [2, 2, -1]}
    bets = {-1: 0, 0: 1, 3: 4}
    results = {
        count: AtCount(len(wins), sum(wins), sum(win**2 for win in wins))
        for count, wins in rounds.items()
    }
    each = [win * bets[count] for count, wins in rounds.items() for win in wins]
    margin = 1.959964 * stdev(each) / 3
    due = (mean(each), mean(each) - margin, mean(each) + margin, stdev(each))
    assert worth_of(results, bets) == pytest.approx(due)


def test_n0_score_and_risk():
    worth = Worth(mean=0.02, low=0.019, high=0.021, sd=4)
    assert (worth.n0, worth.score) == pytest.approx((40_000, 25))
    assert worth.risk_of_ruin(1000) == pytest.approx(exp(-2.5))
    assert worth.risk_of_ruin(worth.bankroll_for(0.05)) == pytest.approx(0.05)
    losing = worth._replace(mean=-0.02)
    assert (losing.n0, losing.score, losing.risk_of_ruin(1e9)) == (None, None, 1)


def test_the_ends_take_all_beyond_and_still_add_up_to_the_win():
    results = noisy_results(0, range(-14, 15))
    bets = {count: bet_at(count, {2: 4, 12: 20}, -12) for count in results}
    rows = rows_by_count(results, bets)
    assert [row.count for row in rows] == list(range(-10, 11))
    assert sum(row.share for row in rows) == pytest.approx(1)
    won = sum(row.share * row.edge * row.bet for row in rows)
    assert won == pytest.approx(worth_of(results, bets).mean)
