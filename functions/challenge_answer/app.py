from deucejack.api.endpoint import endpoint
from deucejack.api.request import Request
from deucejack.api.response import Answer
from deucejack.challenges.fields import ID, MOVE, QUESTION
from deucejack.challenges.runs import answer
from deucejack.challenges.views import ChallengeRun


@endpoint("POST /challenge/answer", ID, QUESTION, MOVE)
def handler(request: Request) -> Answer[ChallengeRun]:
    """Answer the current question. The last answer also puts the run on the board."""
    return answer(request)
