"""A challenge, a run at it and what the board keeps of them, as immutable values."""

import math
import time
from collections.abc import Mapping
from typing import NamedTuple

from deucejack.challenges.questions import Question
from deucejack.games.quiz import Move

DAY_SECONDS = 24 * 60 * 60
LIFETIME_SECONDS = 90 * DAY_SECONDS
NAME_KEPT_SECONDS = 30 * DAY_SECONDS
MOST_PLAYERS = 1000
DAILY_TITLE, DAILY_SIZE = "Daily challenge", 10
DECIMALS = 10
"""Scores are rounded to this, so that equal ones compare as equal."""


class Code(NamedTuple):
    """What players can type in place of a private challenge's id."""

    text: str
    expires_at: int


class Challenge(NamedTuple):
    id: str
    title: str
    game: str
    rules: Mapping[str, object]
    questions: tuple[Question, ...]
    maker: str | None
    """The owner of the session that made it. A daily has none."""
    expires_at: int
    holds_answers: bool = False
    key_hashes: tuple[str, ...] = ()
    """One for each host key."""
    key_changes: int = 0
    """How often the host has withdrawn every key."""
    key_change_id: str = ""
    """Of the latest such request, which lets its retry be known."""
    code: Code | None = None
    """The latest, expired or not."""
    removals: int = 0
    is_closed: bool = False
    is_deleted: bool = False
    """Its records are being erased, and this one goes last."""

    @property
    def size(self) -> int:
        return len(self.questions)

    @property
    def is_daily(self) -> bool:
        return self.maker is None

    @property
    def hides_scores(self) -> bool:
        return self.holds_answers and not self.is_closed

    @property
    def live_code(self) -> Code | None:
        is_live = self.code and self.code.expires_at > time.time() and not self.is_closed
        return self.code if is_live else None


class Run(NamedTuple):
    moves: tuple[Move, ...] = ()
    touched_at: int = 0
    """When it was joined or last answered. It never changes once the run is finished."""
    name: str | None = None
    """None in a daily, after a removal, and if the run was left until someone took its name."""
    entry_version: int = 0
    """That of the name's entry, so that the last answer can write it without reading it."""
    session_version: int = 0
    """The one that its last answer made."""
    is_removed: bool = False
    """The host took its name away, and it has not joined under another."""
    join_key: str | None = None
    """The digest of its join's idempotency key, which tells a retry from joining again."""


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


class Shard(NamedTuple):
    """A share of a private challenge's places."""

    places: dict[str, str]
    """A hint of each player's name, under the start of its owner."""
    bars: tuple[str, ...]
    """Hints of barred names."""


class Tally(NamedTuple):
    by_correct: tuple[int, ...]
    missed: tuple[int, ...]

    def plus(self, other: "Tally") -> "Tally":
        sums = (map(sum, zip(*pair, strict=True)) for pair in zip(self, other, strict=True))
        return Tally._make(map(tuple, sums))


def score_of(challenge: Challenge, run: Run) -> Score:
    costs = [one.cost_of(move) for one, move in zip(challenge.questions, run.moves, strict=False)]
    wrong = tuple(question for question, cost in enumerate(costs) if cost)
    return Score(round(math.fsum(costs), DECIMALS), wrong)


def tally_of(size: int, *scores: Score) -> Tally:
    by_correct, missed = [0] * (size + 1), [0] * size
    for score in scores:
        by_correct[size - len(score.wrong)] += 1
        for question in score.wrong:
            missed[question] += 1
    return Tally(tuple(by_correct), tuple(missed))
