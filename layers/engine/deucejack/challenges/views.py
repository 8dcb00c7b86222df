"""What clients are shown. A question's values appear only once it has been answered."""

from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from deucejack.api.schema import Schema
from deucejack.challenges.challenge import PLACES, Challenge, Run, score_of
from deucejack.challenges.questions import Question
from deucejack.games.quiz import Move
from deucejack.games.views import Card, Count, Moment, moment_view

Loss = Annotated[float, Schema(minimum=0)]


class ChallengeInfo(TypedDict):
    id: str
    title: str
    game: str
    rules: Annotated[dict[str, object], Schema(description="Empty for a game that has no choice.")]
    size: int
    expiresAt: Moment


class ChallengeQuestion(TypedDict):
    number: Annotated[int, Schema(minimum=1)]
    hand: list[Card]
    dealer: Card
    possibleMoves: list[Move]


class ChallengeAnswer(TypedDict):
    hand: list[Card]
    dealer: Card
    move: Move
    best: Move
    evLost: Loss
    ev: dict[str, float]


class ChallengeRun(ChallengeInfo):
    name: str | None
    question: ChallengeQuestion | None
    answers: list[ChallengeAnswer]
    correct: Count
    evLost: Loss
    finished: bool


class ChallengePlayer(TypedDict):
    rank: Annotated[int, Schema(minimum=1)]
    name: str
    correct: Count
    evLost: Loss


class ChallengeBoard(TypedDict):
    id: str
    title: str
    size: int
    finished: Count
    byCorrect: Annotated[list[Count], Schema(description="Finishers, by their best moves from 0.")]
    players: NotRequired[list[ChallengePlayer]]
    missed: NotRequired[
        Annotated[list[Count], Schema(description="By question. For a finisher or the maker.")]
    ]
    damaged: NotRequired[Annotated[Count, Schema(description="Players that could not be read.")]]


def info_view(challenge: Challenge) -> ChallengeInfo:
    return {
        "id": challenge.id,
        "title": challenge.title,
        "game": challenge.game,
        "rules": dict(challenge.rules),
        "size": challenge.size,
        "expiresAt": moment_view(challenge.expires_at),
    }


def run_view(challenge: Challenge, run: Run) -> ChallengeRun:
    done, score = len(run.moves), score_of(challenge, run)
    is_finished = done == challenge.size
    return {
        **info_view(challenge),
        "name": run.name,
        "question": None if is_finished else _question_view(challenge.questions[done], done + 1),
        "answers": list(map(_answer_view, challenge.questions, run.moves)),
        "correct": done - len(score.wrong),
        "evLost": score.ev_lost,
        "finished": is_finished,
    }


def _question_view(question: Question, number: int) -> ChallengeQuestion:
    hand, dealer, ev = question
    return {"number": number, "hand": list(hand), "dealer": dealer, "possibleMoves": list(ev)}


def _answer_view(question: Question, move: Move) -> ChallengeAnswer:
    return {
        "hand": list(question.hand),
        "dealer": question.dealer,
        "move": move,
        "best": question.best,
        "evLost": round(question.cost_of(move), PLACES),
        "ev": {str(one): value for one, value in question.ev.items()},
    }
