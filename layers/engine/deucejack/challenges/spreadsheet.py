"""A board as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from deucejack.api.response import CsvText
from deucejack.challenges.challenge import Challenge, score_of
from deucejack.challenges.roster import Player, still_playing
from deucejack.challenges.views import ChallengeBoard, ChallengePlayer

_COLUMNS = ("rank", "name", "correct", "evLost")
_NOT_IN_A_FILE_NAME = r'[\\/:*?"<>|\s]+'
_MOST_NAME_BYTES = 200  # of the 255 that file systems allow
_SIGN = r"[-=+@\uff0d\uff1d\uff0b\uff20]"
# Where the comma is the decimal mark, a spreadsheet starts a new cell at each semicolon.
_BEFORE_A_FORMULA = rf'(?:^|(?<=;))(?=[\s"]*{_SIGN})'


def as_text(cell: str) -> str:
    """So that no spreadsheet takes it for a formula."""
    return re.sub(_BEFORE_A_FORMULA, "'", cell)


def board_csv(board: ChallengeBoard) -> CsvText:
    return _file(board["title"], ".csv", [_COLUMNS, *map(_cells, board["players"])])


def full_csv(
    challenge: Challenge,
    ranked: list[ChallengePlayer],
    roster: list[Player],
    nameless: list[Player],
) -> CsvText:
    headings = (
        f"Q{number}: {' '.join(one.hand)} v {one.dealer} (best: {one.best})"
        for number, one in enumerate(challenge.questions, 1)
    )
    rows: list[Sequence[object]] = [(*_COLUMNS, "answered", *headings)]
    moves_of = {player.name: player.run.moves for player in roster}
    finishers = [(player, moves_of[player["name"]]) for player in ranked]
    others = [(_so_far(challenge, one), one.run.moves) for one in still_playing(roster) + nameless]
    for player, moves in finishers + others:
        rows.append((*_cells(player), len(moves), *moves, *[""] * (challenge.size - len(moves))))
    return _file(challenge.title, " answers.csv", rows)


def _so_far(challenge: Challenge, player: Player) -> ChallengePlayer:
    score = score_of(challenge, player.run)
    correct = len(player.run.moves) - len(score.wrong)
    return {"rank": None, "name": player.name, "correct": correct, "evLost": score.ev_lost}


def _cells(player: ChallengePlayer) -> Sequence[object]:
    return player["rank"], as_text(player["name"]), player["correct"], player["evLost"]


def _file(title: str, ending: str, rows: Iterable[Sequence[object]]) -> CsvText:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    file = CsvText(f"\ufeff{text.getvalue()}")  # the mark tells Excel that this is UTF-8
    stem = re.sub(_NOT_IN_A_FILE_NAME, " ", title).encode()[:_MOST_NAME_BYTES]
    file.file_name = (stem.decode(errors="ignore").strip(" .") or "Challenge") + ending
    return file
