"""What `Rules`, the count and the planner declare, as `make generate` writes it for the pages."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from deucejack.api.response import Json
from deucejack.blackjack.counting import HI_LO
from deucejack.blackjack.planning.chart_player import EXTRA_LOSS, SWING_OF_A_ROUND
from deucejack.blackjack.planning.ramps import SMALL_RISK
from deucejack.blackjack.planning.runs import STEP_COUNTS
from deucejack.blackjack.presets import PRESETS, Preset
from deucejack.blackjack.rules import CHART_RULES, DECLARED, IMPLIED, JSON_NAMES, Rules
from deucejack.blackjack.solved import house_edge
from deucejack.games.casino.planning import plan_for
from deucejack.games.casino.views import rules_view


def modules() -> dict[str, str]:
    on_the_table = {JSON_NAMES[name]: _on_the_table(name) for name in DECLARED}
    in_the_form = {JSON_NAMES[name]: _in_the_form(name) for name in DECLARED}
    return {
        "casino.ts": "// Written by `make generate`, from the engine's rules and its count.\n"
        "\n/** Each rule's words on the felt and in a chart's key, by its value. */\n"
        f"{_exported('RULES', on_the_table)}"
        "\n/** The Hi-Lo count's tags, for an ace to a ten. */\n"
        f"export const HI_LO = {list(HI_LO)};\n"
        "\n/** Games that are typical of a place, with the rules that differ from the usual. */\n"
        f"export const PLACES = {json.dumps(list(map(_place, PRESETS)), indent=2)};\n"
        "\n/** What a chart player loses beyond the house edge with one deck. More divide it. */\n"
        f"export const CHART_PLAYERS_EXTRA = {json.dumps(EXTRA_LOSS)};\n"
        "\n/** A round's standard deviation by the chart, in bets. */\n"
        f"export const SWING_OF_A_ROUND = {SWING_OF_A_ROUND};\n",
        "casino-form.ts": "// Written by `make generate`, from the engine's rules.\n"
        "\n/** Each rule's words. An effect is the change to the usual edge, in points. */\n"
        f"{_exported('FORM', in_the_form)}",
        "counter.ts": "// Written by `make generate`, from the planner's run of the usual table.\n"
        "\n/** In chips and hours, for the course's counter. */\n"
        f"export const WORTH = {json.dumps(_counters_worth(), indent=2)};\n"
        "\n/** The true counts at which the route lets a bet change. */\n"
        f"export const STEP_COUNTS = {{ min: {STEP_COUNTS[0]}, max: {STEP_COUNTS[-1]} }};\n",
    }


def _place(preset: Preset) -> Json:
    unusual = rules_view(preset.rules).items() - rules_view(Rules()).items()
    return {"name": preset.name, "line": preset.line, "rules": dict(sorted(unusual))}


def _counters_worth() -> Json:
    """To two figures, as the route gives it when it is asked nothing."""
    plan = plan_for(defaultdict(lambda: None))
    unit, pace = plan.stakes.unit, plan.stakes.rounds_per_hour
    figures = {
        "smallestBet": unit * min(plan.bets),
        "largestBet": unit * max(plan.bets),
        "betInAnHour": unit * pace * sum(row.share * row.bet for row in plan.rows),
        "winInAnHour": unit * pace * plan.worth.mean,
        "swingOfAnHour": unit * pace**0.5 * plan.worth.sd,
        "hoursToOutgrowLuck": (plan.worth.n0 or 0) / pace,
        "bankroll": plan.bankroll_for(SMALL_RISK),
    }
    return {name: round(float(f"{figure:.2g}")) for name, figure in figures.items()}


def _on_the_table(name: str) -> Json:
    facts = {
        "felt": _by_value(name, "felt"),
        "keys": _by_value(name, "key") if name in CHART_RULES else {},
        "printedIfUnusual": name in IMPLIED,
    }
    return {fact: value for fact, value in facts.items() if value}


def _in_the_form(name: str) -> Json:
    rule = DECLARED[name]
    before = Rules(**rule.get("effect_beside", {}))
    effects = sorted(
        (house_edge(replace(before, **{name: value})) - house_edge(before), words.effect)
        for value, words in rule["values"].items()
        if words.effect
    )
    return {
        "label": rule["label"],
        "meaning": rule["meaning"],
        "options": _by_value(name, "option"),
        "effects": [{"subject": text, "points": round(100 * edge, 2)} for edge, text in effects],
    }


def _by_value(name: str, use: str) -> dict[object, str]:
    values = DECLARED[name]["values"]
    return {value: text for value, words in values.items() if (text := getattr(words, use))}


def _exported(constant: str, rules: Mapping[str, Json]) -> str:
    lines = "".join(f"  {name}: {json.dumps(facts)},\n" for name, facts in rules.items())
    return f"export const {constant} = {{\n{lines}}};\n"
