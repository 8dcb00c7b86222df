"""A challenge, a run at it and what the board keeps of them, as immutable values."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from deucejack.challenges.questions import Question
from deucejack.games.quiz import Move

DAY_SECONDS = 24 * 60 * 60
LIFETIME_SECONDS = 90 * DAY_SECONDS
NAME_KEPT_SECONDS = 30 * DAY_SECONDS
MOST_PLAYERS = 1000
DAILY_TITLE, DAILY_SIZE = "Daily challenge", 10
PLACES = 10
"""Scores are rounded to this, so that equal ones compare as equal."""


class Challenge(NamedTuple):
    id: str
    title: str
    game: str
    rules: Mapping[str, object]
    questions: tuple[Question, ...]
    maker: str | None
    """The owner of the session that made it. A daily has none."""
    expires_at: int

    @property
    def size(self) -> int:
        return len(self.questions)

    @property
    def is_daily(self) -> bool:
        return self.maker is None


class Run(NamedTuple):
    moves: tuple[Move, ...] = ()
    touched_at: int = 0
    name: str | None = None
    """None in a daily, and in a run that was left until someone else took its name."""
    entry_version: int = 0
    """That of the name's entry, so that the last answer can write it without reading it."""
    session_version: int = 0
    """The one that its last answer made."""


class Score(NamedTuple):
    ev_lost: float
    wrong: tuple[int, ...]
    """The questions, counted from 0."""


class Entry(NamedTuple):
    """A name in a private challenge, and its score once it has finished."""

    name: str
    owner: str
    score: Score | None = None
    finished_at_ns: int = 0


class Tally(NamedTuple):
    by_correct: tuple[int, ...]
    missed: tuple[int, ...]

    def plus(self, other: "Tally") -> "Tally":
        sums = (map(sum, zip(*pair, strict=True)) for pair in zip(self, other, strict=True))
        return Tally._make(map(tuple, sums))


def score_of(challenge: Challenge, run: Run) -> Score:
    costs = [one.cost_of(move) for one, move in zip(challenge.questions, run.moves, strict=False)]
    return Score(round(math.fsum(costs), PLACES), tuple(at for at, one in enumerate(costs) if one))


def tally_of(size: int, *scores: Score) -> Tally:
    by_correct, missed = [0] * (size + 1), [0] * size
    for score in scores:
        by_correct[size - len(score.wrong)] += 1
        for question in score.wrong:
            missed[question] += 1
    return Tally(tuple(by_correct), tuple(missed))
