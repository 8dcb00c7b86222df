"""The API's own refusals, and the one map from any error to an RFC 9457 problem."""

import json
from typing import NamedTuple

from deucejack.api.response import Response
from deucejack.core.errors import IllegalMove, Malformed
from deucejack.storage.errors import Busy, Damaged, Unavailable


class NoSession(Exception):
    pass


class NoGame(Exception):
    pass


class NoChallenge(Exception):
    pass


class NoPlayer(Exception):
    pass


class NotHost(Exception):
    pass


class ChallengeClosed(Exception):
    pass


class ChallengeFull(Exception):
    pass


class NameTaken(Exception):
    pass


class StaleDeal(Exception):
    pass


class StaleCommitment(Exception):
    pass


class StaleProgress(Exception):
    pass


class NoCode(Exception):
    pass


class CodeUsed(Exception):
    pass


class CodeExpired(Exception):
    pass


class TooLarge(Exception):
    pass


class KeyReused(Exception):
    pass


class NotSimulated(Exception):
    def __init__(self, detail: str, **members: object) -> None:
        super().__init__(detail)
        self.members = members
        """More for the problem's body."""


class Problem(NamedTuple):
    status: int
    code: str
    title: str
    advice: str = ""


PROBLEMS: dict[type[Exception], Problem] = {
    Malformed: Problem(400, "bad-input", "Bad input"),
    IllegalMove: Problem(400, "illegal-move", "Illegal move"),
    NotSimulated: Problem(400, "not-simulated", "Not simulated"),
    NotHost: Problem(403, "not-host", "Not the host"),
    NoSession: Problem(404, "no-session", "No session"),
    NoGame: Problem(404, "no-game", "No game"),
    NoChallenge: Problem(404, "no-challenge", "No challenge"),
    NoPlayer: Problem(404, "no-player", "No player"),
    NoCode: Problem(404, "no-code", "No such code"),
    Busy: Problem(409, "busy", "Busy", "Too many moves at once, so this one was not made. Retry."),
    StaleDeal: Problem(409, "stale-deal", "Stale deal"),
    StaleCommitment: Problem(409, "stale-commitment", "Stale commitment"),
    StaleProgress: Problem(409, "stale-progress", "Stale progress"),
    ChallengeClosed: Problem(409, "challenge-closed", "Challenge closed"),
    ChallengeFull: Problem(409, "challenge-full", "Challenge full"),
    NameTaken: Problem(409, "name-taken", "Name taken"),
    Damaged: Problem(410, "damaged", "Stored data damaged"),
    CodeUsed: Problem(410, "code-used", "Code used"),
    CodeExpired: Problem(410, "code-expired", "Code expired"),
    TooLarge: Problem(413, "too-large", "Body too large"),
    KeyReused: Problem(422, "key-reused", "Idempotency key reused"),
    Unavailable: Problem(
        503,
        "unavailable",
        "Unavailable",
        "A move may have been applied: retry with the same Idempotency-Key.",
    ),
}
BUG = Problem(500, "internal", "Internal error", "This is a fault in Deucejack. It was logged.")


def problem_for(error: Exception) -> Problem:
    return next((PROBLEMS[kind] for kind in type(error).__mro__ if kind in PROBLEMS), BUG)


def problem_response(problem: Problem, error: Exception, request_id: str) -> Response:
    cause = "" if problem is BUG else error
    body = {
        "status": problem.status,
        "title": problem.title,
        "code": problem.code,
        "detail": f"{cause} {problem.advice}".strip(),
        "requestId": request_id,
        **(error.members if isinstance(error, NotSimulated) else {}),
    }
    headers = {"Retry-After": "1"} if problem.status == 503 else {}
    return Response(json.dumps(body), "application/problem+json", problem.status, headers)
