"""Shares the blocks among the workers, and gathers them in order."""

from collections import deque
from concurrent.futures import Future

from tqdm import tqdm

from deucejack_local.simulate.blocks import Fault, Played
from deucejack_local.simulate.plan import Entrant, Plan
from deucejack_local.simulate.pool import Pool
from deucejack_local.simulate.tally import Tally

Block = dict[str, Future[Played | Fault]]


def run(plan: Plan, entrants: list[Entrant], tally: Tally) -> dict[str, Fault]:
    """Adds what was won to the tally, and gives the first fault of each strategy that has one."""
    if not entrants:
        return {}
    faults: dict[str, Fault] = {}
    waiting: deque[Block] = deque()  # a few blocks at a time, so that memory stays flat
    ahead = 2 * plan.jobs
    progress = tqdm(total=plan.rounds, unit=" rounds", unit_scale=True, leave=False, disable=None)
    with progress, Pool(plan, min(plan.jobs, plan.blocks * len(entrants))) as pool:
        for block in range(plan.blocks + ahead):
            playing = [one for one in entrants if one.name not in faults]
            if not playing:
                break
            if block < plan.blocks:
                waiting.append({one.name: pool.submit(block, one) for one in playing})
            if block >= ahead:
                tally.add(_results(waiting.popleft(), faults))
                sittings = plan.sittings_in(block - ahead)
                progress.update(sum(len(plan.rounds_in(sitting)) for sitting in sittings))
    return faults


def _results(block: Block, faults: dict[str, Fault]) -> dict[str, Played]:
    """Notes each strategy's first fault, and gives the winnings of those that have none."""
    won = {}
    for name in [name for name in block if name not in faults]:
        if isinstance(result := block[name].result(), Fault):
            faults[name] = result
        else:
            won[name] = result
    return won
