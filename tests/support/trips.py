"""Trips that are really played, to hold the formulas for a trip against."""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from deucejack import IndexPlay, Rules
from deucejack.blackjack.counting import HI_LO
from deucejack.blackjack.planning.ramps import Ramp, Worth, bet_at, worth_from
from deucejack.lab.counter import kernel, pieces
from deucejack.lab.counter.playing import by_the_indices, compiled_play
from deucejack.lab.counter.tables import new_shoe, tables_for

REACH = 11

Array = NDArray[Any]


class Rounds(NamedTuple):
    """One after another, each played for a unit."""

    counts: Array
    wins: Array
    shoes: list[int]
    """The first round of each."""


def dealt(rules: Rules, plays: list[IndexPlay], rounds: int) -> Rounds:
    tables = tables_for(rules, by_the_indices(rules, HI_LO, plays), REACH)
    play, shoe = compiled_play(tables), new_shoe(tables)
    progress = kernel.Progress(0, 0, np.uint64(0))
    tallies = np.zeros((rounds, 2 * REACH + 1, 3), np.int64)
    shoes = []
    for number, tally in enumerate(tallies):
        if progress.at > tables.most_dealt:
            shoes.append(number)
        at, shuffled, chance = play(1, tables, shoe, progress, tally)
        progress = kernel.Progress(at, shuffled, np.uint64(chance))
    counts = tallies[:, :, kernel.ROUNDS].argmax(axis=1) - REACH
    return Rounds(counts, tallies[:, :, kernel.CHIPS_WON].sum(axis=1) / pieces.BET, shoes)


def bets_in(played: Rounds, ramp: Ramp, sit_out_below: int | None) -> Array:
    by_row = np.array([bet_at(count, ramp, sit_out_below) for count in range(-REACH, REACH + 1)])
    return by_row.take(played.counts + REACH)


def worth_in(played: Rounds, bets: Array) -> Worth:
    won = bets * played.wins
    return worth_from(len(won), won.sum(), (won**2).sum())


def banks_after(played: Rounds, bets: Array, bank: float, rounds: int, trips: int) -> Array:
    """In units. Each trip takes whole shoes at random, and is over with less than one unit left.

    A bet is cut to the whole units that are left, and a double or a split is never refused.
    """
    chance = np.random.default_rng(0)
    starts, ends = np.array(list(pairwise(played.shoes))).T
    at = end = np.zeros(trips, int)
    banks = np.full(trips, float(bank))
    for _ in range(rounds):
        picks, is_spent = chance.integers(len(starts), size=trips), at == end
        at, end = np.where(is_spent, starts[picks], at), np.where(is_spent, ends[picks], end)
        banks += np.clip(np.floor(banks), 0, bets[at]) * played.wins[at]
        at = at + 1
    return banks
