"""Runs the command, and reports what it found."""

import json
import os
import sys
from collections import Counter
from itertools import pairwise
from math import comb

from deucejack.api.response import Json
from deucejack.games.simulation import Limits
from deucejack_local.failure import Failure
from deucejack_local.simulate.blocks import Fault
from deucejack_local.simulate.options import BASIC, parse_arguments
from deucejack_local.simulate.plan import Entrant, Plan, is_ruined, simulation_of
from deucejack_local.simulate.plot import save_plot
from deucejack_local.simulate.run import run
from deucejack_local.simulate.scores import chance, median_of
from deucejack_local.simulate.table import fault_text, save_csv, table_text
from deucejack_local.simulate.tally import Tally
from deucejack_local.text_files import read_text


def simulate(words: list[str]) -> bool:
    """True if every strategy finished."""
    plan, names, outputs = parse_arguments(words)
    names = list(dict.fromkeys(names))
    entrants, unread = _entrants(names)
    tally = Tally(plan, for_a_plot=outputs.plot is not None)
    report = _report(plan, names, tally, unread | run(plan, entrants, tally))
    print(json.dumps(report, indent=2) if outputs.as_json else table_text(report), flush=True)
    for fault in report["failed"]:
        print(fault_text(report, fault), file=sys.stderr)
    if outputs.csv:
        save_csv(report, outputs.csv)
    if outputs.plot:
        save_plot(report, tally, outputs.plot)
    return not report["failed"]


def _entrants(names: list[str]) -> tuple[list[Entrant], dict[str, Fault]]:
    """An entry that cannot be read fails alone. A mistyped name stops the run before it starts."""
    entrants, unread = [], {}
    for name in names:
        try:
            source = None if name == BASIC else read_text(name, encodings=None)
            entrants.append(Entrant(name, source))
        except Failure as failure:
            if not os.path.lexists(name):
                raise
            unread[name] = Fault(None, str(failure), None)
    return entrants, unread


def _report(plan: Plan, names: list[str], tally: Tally, faults: dict[str, Fault]) -> Json:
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


def _of_evenings(results: Counter[int], limits: Limits) -> Json:
    ruins = sum(times for won, times in results.items() if is_ruined(limits, won))
    ruin = chance(ruins, results.total())
    return {
        "ruin": ruin.mean,
        "ruinLow": ruin.low,
        "ruinHigh": ruin.high,
        "meanResult": sum(won * times for won, times in results.items()) / results.total(),
        "medianResult": median_of(results),
    }
