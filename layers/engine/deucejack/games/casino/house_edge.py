"""Reads the house edge of each set of rules. `make odds` rebuilds the file."""

import json
from functools import cache
from pathlib import Path

from deucejack.games.casino.options import Rules

PATH = Path(__file__).with_name("house_edges.json")


@cache
def house_edge(rules: Rules) -> float:
    return float(json.loads(PATH.read_bytes())[rules.key])
