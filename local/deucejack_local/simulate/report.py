"""Runs the command, and says what it found as a table or as JSON."""

import json
import sys
from itertools import pairwise
from math import comb

from deucejack.api.response import Json
from deucejack_local.simulate.blocks import Entrant, Fault
from deucejack_local.simulate.options import BASIC, Plan, parse_arguments, simulation_of
from deucejack_local.simulate.run import run
from deucejack_local.simulate.scores import Scores
from deucejack_local.text_files import read_text


def simulate(words: list[str]) -> bool:
    """True if every strategy finished."""
    plan, names, as_json = parse_arguments(words)
    names = list(dict.fromkeys(names))
    entrants = [Entrant(name, None if name == BASIC else read_text(name)) for name in names]
    report = _report(plan, names, *run(plan, entrants))
    print(json.dumps(report, indent=2) if as_json else _table(report))
    for fault in report["failed"]:
        when = f"in round {fault['round']:,}" if fault["round"] else "to load"
        state = f"\n  The state was {json.dumps(fault['state'])}" if fault["state"] else ""
        print(f"{fault['name']} failed {when}: {fault['error']}{state}", file=sys.stderr)
    return not report["failed"]


def _report(plan: Plan, names: list[str], scores: Scores, faults: dict[str, Fault]) -> Json:
    ranked = sorted(
        (one for one in names if one not in faults), key=lambda one: -scores.of(one).mean
    )
    leads = {pair: scores.lead(*pair, comb(len(ranked), 2)) for pair in pairwise(ranked)}
    rules = (field.name for field in simulation_of(plan.game).options)
    return {
        "game": plan.game,
        "rules": dict(zip(rules, plan.chosen, strict=True)),
        "rounds": plan.rounds,
        "seed": plan.seed,
        "strategies": [{"name": name, **scores.of(name)._asdict()} for name in ranked],
        "differences": [
            {"ahead": ahead, "behind": behind, **lead._asdict(), "real": lead.low > 0}
            for (ahead, behind), lead in leads.items()
        ],
        "failed": [{"name": name, **faults[name]._asdict()} for name in names if name in faults],
    }


def _table(report: Json) -> str:
    if not report["strategies"]:
        return "No strategy finished."
    width = max(len("Strategy"), *(len(one["name"]) for one in report["strategies"]))
    lines = [
        f"{report['rounds']:,} rounds of {report['game']} each, from seed {report['seed']}.",
        "",
        f"Rank  {'Strategy':<{width}}  Chips a round  95% interval",
        *(
            f"{rank:>4}  {one['name']:<{width}}  {one['mean']:>+13.4f}  {_interval(one)}"
            for rank, one in enumerate(report["strategies"], 1)
        ),
    ]
    verdicts = list(map(_verdict, report["differences"]))
    return "\n".join([*lines, "", *verdicts] if verdicts else lines)


def _verdict(lead: Json) -> str:
    if lead["low"] == lead["high"] == 0:
        return f"{lead['ahead']} and {lead['behind']} won the same in every round."
    meaning = "is real" if lead["real"] else "could be luck. More rounds may tell"
    return (
        f"{lead['ahead']} leads {lead['behind']} by {lead['mean']:.4f} ({_interval(lead)}). "
        f"The difference {meaning}."
    )


def _interval(estimate: Json) -> str:
    return f"{estimate['low']:+.4f} to {estimate['high']:+.4f}"
