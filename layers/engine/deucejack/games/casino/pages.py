"""What `Rules` and the counts declare, as `make generate` writes it for the pages."""

import json
from collections.abc import Mapping
from dataclasses import replace

from deucejack.api.response import Json
from deucejack.blackjack.counting import HI_LO
from deucejack.blackjack.rules import CHART_RULES, DECLARED, IMPLIED, JSON_NAMES, Rules
from deucejack.blackjack.solved import house_edge


def modules() -> dict[str, str]:
    """What every page needs joins fields.js, so that a first deal needs no further request."""
    return {"fields.js": _for_every_page(), "rule-form.js": _form_module()}


def _for_every_page() -> str:
    rules = {JSON_NAMES[name]: _on_the_table(name) for name in DECLARED}
    return (
        "\n// Each rule's words on the felt and in a chart's key, by its value.\n"
        f"{_exported('RULES', rules)}"
        "\n/** The Hi-Lo count's tags, for an ace to a ten. */\n"
        f"export const HI_LO = {list(HI_LO)};\n"
    )


def _form_module() -> str:
    rules = {JSON_NAMES[name]: _in_the_form(name) for name in DECLARED}
    return (
        "// @ts-check\n"
        "// Written by `make generate`, from the engine's rules. Each one's words in the form.\n"
        "// An effect is the change to the usual game's house edge, in points.\n\n"
        f"{_exported('FORM', rules)}"
    )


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
    return f"// prettier-ignore\nexport const {constant} = {{\n{lines}}};\n"
