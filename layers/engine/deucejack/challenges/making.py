"""Makes challenges. Their questions and values are stored, so no release can change them."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from deucejack.api.request import Request
from deucejack.api.response import Answer
from deucejack.challenges.challenge import DAILY_SIZE, DAILY_TITLE, LIFETIME_SECONDS, Challenge
from deucejack.challenges.codes import give_new_code
from deucejack.challenges.fields import HOLD_ANSWERS, SIZE, TITLE
from deucejack.challenges.hosting import amend, give_makers_key
from deucejack.challenges.ids import private_id
from deucejack.challenges.questions import Question, choose_questions
from deucejack.challenges.records import Records
from deucejack.challenges.views import MadeChallenge, code_view, info_view
from deucejack.games.quiz import Quiz
from deucejack.sessions.stored import Session
from deucejack.sessions.write_path import Update, update_session
from deucejack.storage.deadline import deadline_paused
from deucejack.storage.selection import current_store


def create(request: Request, quiz: Quiz) -> Answer[MadeChallenge]:
    challenge_id, title = private_id(request), request[TITLE] or "Challenge"
    host_key, records = "", None

    def make_ready(records: Records) -> None:
        """For a repeat too: its code may have expired, or an earlier release may have made it."""
        nonlocal host_key
        host_key = give_makers_key(request, records)
        if not (records.challenge.live_code or records.challenge.is_closed):
            give_new_code(records)

    def work_out(session: Session) -> Update:
        nonlocal records
        records = Records(challenge_id)
        if not records.found_challenge:
            made = _challenge(challenge_id, title, quiz, request[SIZE], session.owner)
            records.write_challenge(made._replace(holds_answers=request[HOLD_ANSWERS]))
        make_ready(records)
        return Update(session.kept_until(records.challenge.expires_at), records=records.written)

    _, receipt = update_session(request, work_out)
    if records is None or receipt.replayed:
        records = amend(challenge_id, make_ready)
    made = records.challenge
    return Answer({**info_view(made), "hostKey": host_key, **code_view(made)}, receipt)


def daily(challenge_id: str, quiz: Quiz) -> Challenge:
    return _challenge(challenge_id, DAILY_TITLE, quiz, DAILY_SIZE, None)


def _challenge(
    challenge_id: str, title: str, quiz: Quiz, size: int, maker: str | None
) -> Challenge:
    questions = solved_once(challenge_id, lambda: choose_questions(quiz, size))
    expires_at = int(time.time()) + LIFETIME_SECONDS
    return Challenge(challenge_id, title, quiz.game, quiz.rules, questions, maker, expires_at)


Questions = tuple[Question, ...]


@dataclass
class _Draft:
    turn: threading.Lock = field(default_factory=threading.Lock)
    questions: Questions = ()


_finding_a_draft = threading.Lock()  # lru_cache alone lets two threads each make their own


def solved_once(challenge_id: str, solve: Callable[[], Questions]) -> Questions:
    """They are kept for a while, so a request that failed to store them need not solve again."""
    with _finding_a_draft:
        draft = _draft_for(id(current_store()), challenge_id)
    with deadline_paused(), draft.turn:
        draft.questions = draft.questions or solve()
        return draft.questions


@lru_cache(maxsize=64)
def _draft_for(_store: int, _challenge_id: str) -> _Draft:
    return _Draft()
