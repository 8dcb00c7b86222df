"""Don Schlesinger's sets of index plays. They say which plays, and we solve their indices."""

from deucejack.blackjack.indices.plays import ANY_HAND, IndexPlay
from deucejack.blackjack.rules import Move, Rules
from deucejack.core.errors import Malformed

_Set = dict[tuple[Move, Move], dict[str, str]]
"""By a play's two moves and its row, the up cards."""

_ILLUSTRIOUS_18: _Set = {
    ("insure", "decline"): {ANY_HAND: "A"},
    ("stand", "hit"): {"Hard 12": "23456", "Hard 13": "23", "Hard 15": "T", "Hard 16": "9T"},
    ("double", "hit"): {"Hard 9": "27", "Hard 10": "TA", "Hard 11": "A"},
    ("split", "stand"): {"T,T": "56"},
}
_FAB_4: _Set = {("surrender", "hit"): {"Hard 14": "T", "Hard 15": "9TA"}}

SETS = {"i18": _ILLUSTRIOUS_18, "i18+fab4": _ILLUSTRIOUS_18 | _FAB_4}


def plays_of_set(name: str, solved: list[IndexPlay], rules: Rules) -> list[IndexPlay]:
    """A play that these rules forbid, or that no count makes right, is left out."""
    if _FAB_4.keys() <= SETS[name].keys() and not rules.surrender:
        raise Malformed(
            "Bad indices: the Fab 4 are surrenders, and this table has no surrender. Ask for i18."
        )
    return [
        play
        for play in solved
        if play.up in SETS[name].get((play.move, play.instead_of), {}).get(play.hand, "")
    ]
