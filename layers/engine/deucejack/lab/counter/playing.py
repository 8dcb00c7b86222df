"""Plays many rounds on many cores, and adds up what one unit won at each true count."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import numpy as np

from deucejack.blackjack.counting import Tags
from deucejack.blackjack.indices.plays import IndexPlay, counted_move
from deucejack.blackjack.rules import Move, Rules
from deucejack.blackjack.solved import chart_rows
from deucejack.core.cards import Card
from deucejack.core.hand import Hand
from deucejack.lab.counter import kernel, pieces
from deucejack.lab.counter.compiling import compiled
from deucejack.lab.counter.tables import Strategy, new_shoe

BLOCK_ROUNDS = 2_000_000
"""Each block has its own shoe and its own chance, so it matters not which core plays it."""


def by_the_indices(
    rules: Rules, tags: Tags, plays: Sequence[IndexPlay], judge: float | None = None
) -> Strategy:
    rows = chart_rows(rules)

    def choose(hand: Hand, up_card: Card, legal: tuple[Move, ...], true_count: int) -> Move:
        return counted_move(rows, plays, hand, up_card, legal, true_count)

    return Strategy(tags, choose, [play.index for play in plays], judge)


def play_rounds(
    tables: pieces.Tables,
    rounds: int,
    *,
    seed: int,
    jobs: int,
    on_progress: Callable[[int], object] = lambda _rounds: None,
) -> dict[int, tuple[int, float, float]]:
    """By true count: the rounds that began there, and the sums of their wins and squared wins.

    The kernel lets go of the GIL, so the jobs are threads.
    """
    play, total = compiled_play(tables), _empty_tally(tables)
    waiting: deque[Future[pieces.Integers]] = deque()  # a few at a time, so that memory stays flat

    def gather(left_waiting: int) -> None:
        while len(waiting) > left_waiting:
            tally = waiting.popleft().result()
            np.add(total, tally, out=total)
            on_progress(int(tally[:, kernel.ROUNDS].sum()))

    with ThreadPoolExecutor(jobs) as pool:
        for block, first in enumerate(range(0, rounds, BLOCK_ROUNDS)):
            size = min(BLOCK_ROUNDS, rounds - first)
            waiting.append(pool.submit(_play_block, play, tables, size, seed, block))
            gather(left_waiting=2 * jobs)
        gather(left_waiting=0)
    return {
        count: (played, chips / pieces.BET, squares / pieces.BET**2)
        for count, (played, chips, squares) in enumerate(total.tolist(), -tables.reach)
    }


def compiled_play(tables: pieces.Tables) -> Any:
    start = kernel.Progress(0, 0, np.uint64(0))
    return compiled(kernel.play, 0, tables, new_shoe(tables), start, _empty_tally(tables))


def _play_block(
    play: Any, tables: pieces.Tables, rounds: int, seed: int, block: int
) -> pieces.Integers:
    (chance,) = np.random.SeedSequence(seed, spawn_key=[block]).generate_state(1, np.uint64)
    tally = _empty_tally(tables)
    play(rounds, tables, new_shoe(tables), kernel.Progress(0, 0, chance), tally)
    return tally


def _empty_tally(tables: pieces.Tables) -> pieces.Integers:
    return np.zeros((2 * tables.reach + 1, 3), np.int64)
