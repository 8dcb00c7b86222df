"""What clients are shown. A question's values appear only once it has been answered."""

from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from deucejack.challenges.challenge import DECIMALS, Challenge, Run, score_of
from deucejack.challenges.questions import Question
from deucejack.core.schema import Schema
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
    holdAnswers: Annotated[
        bool, Schema(description="If so, players' verdicts and scores are null until it is closed.")
    ]
    closed: bool


class ChallengeCode(TypedDict):
    code: Annotated[str | None, Schema(description="Null once it has expired, or on closing.")]
    codeExpiresAt: Moment | None


class ChallengeWithCode(ChallengeInfo, ChallengeCode):
    pass


class ChallengeWithKey(ChallengeInfo):
    hostKey: Annotated[str, Schema(description="A secret, to send as the X-Host-Key header.")]


class MadeChallenge(ChallengeWithKey, ChallengeCode):
    pass


class ChallengeQuestion(TypedDict):
    number: Annotated[int, Schema(minimum=1)]
    hand: list[Card]
    dealer: Card
    possibleMoves: list[Move]


class ChallengeAnswer(TypedDict):
    hand: list[Card]
    dealer: Card
    move: Move
    best: Move | None
    evLost: Loss | None
    ev: dict[str, float] | None


class ChallengeRun(ChallengeInfo):
    name: str | None
    question: ChallengeQuestion | None
    answers: list[ChallengeAnswer]
    correct: Count | None
    evLost: Loss | None
    finished: bool
    finishedAt: NotRequired[Annotated[Moment, Schema(description="Once the run is finished.")]]
    removed: NotRequired[Annotated[bool, Schema(description="The host took the name away.")]]
    alreadyJoined: NotRequired[Annotated[bool, Schema(description="This join changed nothing.")]]


class ChallengePlayer(TypedDict):
    rank: Annotated[int, Schema(minimum=1)] | None
    name: str
    correct: Count | None
    evLost: Loss | None


class ChallengeProgress(TypedDict):
    name: str
    answered: Count


class ChallengeSpread(TypedDict):
    number: Annotated[int, Schema(minimum=1)]
    hand: list[Card]
    dealer: Card
    best: Move
    ev: dict[str, float]
    answers: Annotated[dict[str, Count], Schema(description="Players, finished or not, by move.")]
    missed: Count


class PrivateBoardFields(TypedDict, total=False):
    game: str
    rules: dict[str, object]
    expiresAt: Moment
    holdAnswers: bool
    closed: bool
    code: str | None
    codeExpiresAt: Moment | None
    joined: Annotated[Count, Schema(description="Players, finished or not.")]
    players: list[ChallengePlayer]
    playing: Annotated[list[ChallengeProgress], Schema(description="For the host.")]
    waiting: Annotated[
        Count,
        Schema(description="For the host: players who have answers, and have lost their name."),
    ]
    questions: Annotated[list[ChallengeSpread], Schema(description="For the host.")]


class ChallengeBoard(PrivateBoardFields):
    id: str
    title: str
    size: int
    finished: Count
    byCorrect: Annotated[
        list[Count] | None, Schema(description="Finishers, by their best moves from 0.")
    ]
    missed: NotRequired[
        Annotated[list[Count], Schema(description="By question. For a finisher or the host.")]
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
        "holdAnswers": challenge.holds_answers,
        "closed": challenge.is_closed,
    }


def code_view(challenge: Challenge) -> ChallengeCode:
    if code := challenge.live_code:
        return {"code": code.text, "codeExpiresAt": moment_view(code.expires_at)}
    return {"code": None, "codeExpiresAt": None}


def run_view(challenge: Challenge, run: Run) -> ChallengeRun:
    done, score = len(run.moves), score_of(challenge, run)
    is_finished = done == challenge.size
    view: ChallengeRun = {
        **info_view(challenge),  # type: ignore[typeddict-item]  # mypy wants finishedAt here
        "name": run.name,
        "question": None if is_finished else _question_view(challenge.questions[done], done + 1),
        "answers": list(map(_answer_view, challenge.questions, run.moves)),
        "correct": done - len(score.wrong),
        "evLost": score.ev_lost,
        "finished": is_finished,
    }
    if is_finished:
        view["finishedAt"] = moment_view(run.touched_at)
    if run.is_removed:
        view["removed"] = True
    if challenge.hides_scores:
        view.update({"correct": None, "evLost": None})
        for answer in view["answers"]:
            answer.update({"best": None, "evLost": None, "ev": None})
    return view


def _question_view(question: Question, number: int) -> ChallengeQuestion:
    hand, dealer, ev = question
    return {"number": number, "hand": list(hand), "dealer": dealer, "possibleMoves": list(ev)}


def _answer_view(question: Question, move: Move) -> ChallengeAnswer:
    return {
        "hand": list(question.hand),
        "dealer": question.dealer,
        "move": move,
        "best": question.best,
        "evLost": round(question.cost_of(move), DECIMALS),
        "ev": {str(one): value for one, value in question.ev.items()},
    }
