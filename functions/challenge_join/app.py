from deucejack.api.endpoint import Needs, endpoint
from deucejack.api.request import Request
from deucejack.api.response import Answer
from deucejack.challenges.fields import ID, NAME
from deucejack.challenges.joining import join
from deucejack.challenges.views import ChallengeRun
from deucejack.games.casino.options import Rules
from deucejack.games.casino.quiz import quiz_under


@endpoint("POST /challenge/join", ID, NAME, needs=Needs.SESSION_OR_NEW)
def handler(request: Request) -> Answer[ChallengeRun]:
    """Begin a run at a challenge. Joining again changes nothing."""
    return join(request, daily_quiz=quiz_under(Rules()))
