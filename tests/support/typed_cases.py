"""What people type, from the file that holds Python's readers and the pages' together."""

import json
from pathlib import Path

_CASES = json.loads((Path(__file__).parents[1] / "typed_cases.json").read_text(encoding="utf-8"))


def _meanings(group, read):
    return {text: read(meant) for meant, texts in _CASES[group].items() for text in texts}


CARDS = _meanings("cards", str.split)
NOT_CARDS = _CASES["notCards"]
NUMBERS = _meanings("numbers", float)
NOT_NUMBERS = _CASES["notNumbers"]
BY_HAND = _meanings("numbersByHand", float)
"""For pages and commands. The API takes only what a program would write."""
AMBIGUOUS = _CASES["ambiguousByHand"]
POWERS_OF_TEN = _meanings("powersOfTen", float)
"""For commands alone. In a stake, an e is a slip of the finger."""
HOURS = _meanings("hours", float) | dict.fromkeys(_CASES["notHours"])
