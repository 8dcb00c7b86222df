"""What `plan` takes besides its stakes: who counts, and how long a run."""

import re
from contextlib import suppress
from typing import Any

from deucejack.blackjack.counting import COUNTS, Tags
from deucejack.blackjack.indices.plays import PLAYS_TO_LEARN
from deucejack.blackjack.indices.well_known import SETS
from deucejack.core.errors import Malformed, either, quoted
from deucejack.core.kinds import WholeNumber
from deucejack.core.option import Option
from deucejack.core.typed import narrowed, number_in
from deucejack.library.counts import TAGS_BY_CARD, CountKind

_SET_NAMED = {name.replace("+", ""): name for name in SETS}
_DECKS_NAMED = {"half": 0.5, "whole": 1}


class WhichPlays:
    """
    >>> [WhichPlays().read(text) for text in ("None", "18", "I-18", "Illustrious 18 & Fab Four")]
    [0, 18, 'i18', 'i18+fab4']
    """

    def read(self, raw: object) -> int | str:
        word = re.sub(r"\b(the|and|plus)\b|[\W_]", "", narrowed(str(raw)).lower())
        word = word.replace("illustrious", "i").replace("four", "4")
        if word == "none":
            return 0
        if word in _SET_NAMED:
            return _SET_NAMED[word]
        with suppress(Malformed):
            return WholeNumber(0).read(raw)
        allowed = either([*SETS, "none", "a whole number of plays"])
        raise Malformed(f"it must be {allowed}, not {quoted(str(raw))}.")

    def schema(self) -> dict[str, Any]:
        return {"type": "string"}


class Judge:
    """
    >>> [Judge().read(text) for text in ("0.5", ".5", "1/2", "half", "1.0")]
    [0.5, 0.5, 0.5, 0.5, 1]
    """

    def read(self, raw: object) -> float:
        text = narrowed(str(raw)).lower()
        for name, decks in _DECKS_NAMED.items():
            if text == name or number_in(text, by_hand=True) == decks:
                return decks
        raise Malformed(f"it must be 0.5 or 1, in decks, not {quoted(text)}.")

    def schema(self) -> dict[str, Any]:
        return {"type": "number", "enum": list(_DECKS_NAMED.values())}


COUNT: Option[Tags | None] = Option(
    "count", CountKind(), f"{', '.join(COUNTS)}, or {TAGS_BY_CARD}. Default: hi-lo.", None
)
INDICES: Option[int | str] = Option(
    "indices",
    WhichPlays(),
    f"How many of the best index plays, or {either([*SETS, 'none'])}.",
    PLAYS_TO_LEARN,
)
JUDGE: Option[float | None] = Option(
    "judge", Judge(), "Judge the decks left to the nearest half or whole. Default: exactly.", None
)
ROUNDS = Option("rounds", WholeNumber(2, 10**13), "Rounds to play.", 200_000_000)
