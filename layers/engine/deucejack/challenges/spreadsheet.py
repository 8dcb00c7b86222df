"""A board as CSV."""

import csv
import io
import re

from deucejack.api.response import CsvText
from deucejack.challenges.views import ChallengeBoard
from deucejack.core.errors import Malformed

_SIGN = r"[-=+@\uff0d\uff1d\uff0b\uff20]"
# Where the comma is the decimal mark, a spreadsheet starts a new cell at each semicolon.
_BEFORE_A_FORMULA = rf'^(?={_SIGN})|(?<=;)(?=[\s"]*{_SIGN})'


def board_csv(board: ChallengeBoard) -> CsvText:
    if "players" not in board:
        raise Malformed("The daily board has no names, and so no CSV. Leave format out.")
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(("rank", "name", "correct", "evLost"))
    for player in board["players"]:
        name = re.sub(_BEFORE_A_FORMULA, "'", player["name"])
        rows.writerow((player["rank"], name, player["correct"], player["evLost"]))
    return CsvText(f"\ufeff{text.getvalue()}")  # the mark tells Excel that this is UTF-8
