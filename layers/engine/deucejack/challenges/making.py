"""Makes challenges. Their questions and values are stored, so no release can change them."""

import time
from functools import cache

from deucejack.api.request import Request
from deucejack.api.response import Answer
from deucejack.challenges.challenge import DAILY_SIZE, DAILY_TITLE, LIFETIME_SECONDS, Challenge
from deucejack.challenges.fields import SIZE, TITLE
from deucejack.challenges.ids import private_id
from deucejack.challenges.questions import Question, choose_questions
from deucejack.challenges.records import Records
from deucejack.challenges.views import ChallengeInfo, info_view
from deucejack.games.quiz import Quiz
from deucejack.sessions.session import Session
from deucejack.sessions.write_path import Update, update_session


def create(request: Request, quiz: Quiz) -> Answer[ChallengeInfo]:
    challenge_id, title = private_id(request), request[TITLE] or "Challenge"
    questions = cache(lambda: choose_questions(quiz, request[SIZE]))
    records = None

    def work_out(session: Session) -> Update:
        nonlocal records
        records = Records(challenge_id)
        if not records.found_challenge:
            records.make(_challenge(challenge_id, title, quiz, questions(), session.owner))
        return Update(session, records=records.written)

    _, receipt = update_session(request, work_out)
    if records is None or receipt.replayed:
        records = Records(challenge_id)
    return Answer(info_view(records.challenge), receipt)


def daily(challenge_id: str, quiz: Quiz) -> Challenge:
    return _challenge(challenge_id, DAILY_TITLE, quiz, choose_questions(quiz, DAILY_SIZE), None)


def _challenge(
    challenge_id: str, title: str, quiz: Quiz, questions: tuple[Question, ...], maker: str | None
) -> Challenge:
    expires_at = int(time.time()) + LIFETIME_SECONDS
    return Challenge(challenge_id, title, quiz.game, quiz.rules, questions, maker, expires_at)
