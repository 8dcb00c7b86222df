"""Keeps what someone else wrote from moving a terminal's cursor or forging a line."""

import io
import re

_JOINERS = "\u200c\u200d"  # unseen, but part of how Persian and emoji are spelt


def printable(text: str) -> str:
    """Spells out whatever could move the cursor or start a line, as Python does in a string."""
    return "".join(
        one if one.isprintable() or one in _JOINERS else ascii(one)[1:-1] for one in text
    )


class PrintableStream(io.TextIOWrapper):
    """Lets only tabs and the ends of lines through as they are."""

    def write(self, text: str) -> int:
        super().write(re.sub(r"[^\n\t]+", lambda run: printable(run[0]), text))
        return len(text)
