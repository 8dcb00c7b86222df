"""Shares the blocks among the workers, gathers them in order, and ranks the strategies."""

from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import Future
from itertools import pairwise
from math import comb

from deucejack.api.response import Json
from deucejack.games.simulation import Limits, simulation_of
from deucejack.lab.simulator.blocks import Fault, Played
from deucejack.lab.simulator.plan import Entrant, Plan, is_ruined
from deucejack.lab.simulator.pool import Pool
from deucejack.lab.simulator.tally import Tally, chance, median_of

Block = dict[str, Future[Played | Fault]]


def run(
    plan: Plan, entrants: list[Entrant], tally: Tally, on_progress: Callable[[int], object]
) -> dict[str, Fault]:
    """Adds what was won to the tally, and gives the first fault of each strategy that has one."""
    if not entrants:
        return {}
    faults: dict[str, Fault] = {}
    waiting: deque[Block] = deque()  # a few blocks at a time, so that memory stays flat
    ahead = 2 * plan.jobs
    with Pool(plan, min(plan.jobs, plan.blocks * len(entrants))) as pool:
        for block in range(plan.blocks + ahead):
            playing = [one for one in entrants if one.name not in faults]
            if not playing:
                break
            if block < plan.blocks:
                waiting.append({one.name: pool.submit(block, one) for one in playing})
            if block >= ahead:
                tally.add(_results(waiting.popleft(), faults))
                sittings = plan.sittings_in(block - ahead)
                on_progress(sum(len(plan.rounds_in(sitting)) for sitting in sittings))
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


def ranking(plan: Plan, names: list[str], tally: Tally, faults: dict[str, Fault]) -> Json:
    """As `--json` prints it. Those that tie keep the order of `names`."""
    scores = tally.scores
    ranked = sorted(
        (one for one in names if one not in faults), key=lambda one: -scores.of(one).mean
    )
    leads = {pair: scores.lead(*pair, comb(len(ranked), 2)) for pair in pairwise(ranked)}
    report: Json = {
        "game": plan.game,
        "rules": simulation_of(plan.game).as_played(plan.chosen),
        "rounds": plan.rounds,
        "seed": plan.seed,
        "strategies": [{"name": name, **scores.of(name)._asdict()} for name in ranked],
        "differences": [
            {"ahead": ahead, "behind": behind, **lead._asdict(), "real": lead.low > 0}
            for (ahead, behind), lead in leads.items()
        ],
        "failed": [{"name": name, **faults[name]._asdict()} for name in names if name in faults],
    }
    if plan.limits:
        report |= {
            "evenings": plan.sittings,
            "eveningRounds": plan.sitting_rounds,
            "bank": plan.limits.bank,
            "maxBet": plan.limits.max_bet if simulation_of(plan.game).takes_bets else None,
        }
        for one in report["strategies"]:
            one.update(_of_evenings(tally.evenings[one["name"]], plan.limits))
    return report


def _of_evenings(results: Counter[float], limits: Limits) -> Json:
    ruins = sum(times for won, times in results.items() if is_ruined(limits, won))
    ruin = chance(ruins, results.total())
    return {
        "ruin": ruin.mean,
        "ruinLow": ruin.low,
        "ruinHigh": ruin.high,
        "meanResult": sum(won * times for won, times in results.items()) / results.total(),
        "medianResult": median_of(results),
    }
