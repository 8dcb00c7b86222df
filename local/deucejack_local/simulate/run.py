"""Shares the blocks among processes, and gathers them in order."""

import signal
from collections import deque
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import active_children, get_context

from tqdm import tqdm

from deucejack_local.failure import Failure
from deucejack_local.simulate.blocks import BLOCK_ROUNDS, Entrant, Fault, play_block
from deucejack_local.simulate.options import Plan
from deucejack_local.simulate.scores import Scores

Block = dict[str, Future[list[int] | Fault]]


def run(plan: Plan, entrants: list[Entrant]) -> tuple[Scores, dict[str, Fault]]:
    scores, faults = Scores(), dict[str, Fault]()
    blocks = -(-plan.rounds // BLOCK_ROUNDS)
    waiting: deque[Block] = deque()  # a few blocks at a time, so that memory stays flat
    pool = ProcessPoolExecutor(
        plan.jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    progress = tqdm(total=plan.rounds, unit=" rounds", unit_scale=True, leave=False, disable=None)
    try:
        for block in range(blocks + 2 * plan.jobs):
            playing = [one for one in entrants if one.name not in faults]
            if not playing:
                break
            if block < blocks:
                waiting.append(
                    {one.name: pool.submit(play_block, plan, block, one) for one in playing}
                )
            if block >= 2 * plan.jobs:
                scores.add(_results(waiting.popleft(), faults))
                progress.update(min(BLOCK_ROUNDS, plan.rounds - progress.n))
    except BrokenProcessPool:
        raise Failure("A worker died: a strategy ended its process, or memory ran out.") from None
    finally:
        progress.close()
        for worker in active_children():  # one may be stuck in a strategy's endless loop
            worker.kill()
        pool.shutdown(cancel_futures=True)
    return scores, faults


def _results(block: Block, faults: dict[str, Fault]) -> dict[str, list[int]]:
    """Notes each strategy's first fault, and gives the winnings of those that have none."""
    won = {}
    for name in [name for name in block if name not in faults]:
        if isinstance(result := block[name].result(), Fault):
            faults[name] = result
        else:
            won[name] = result
    return won
