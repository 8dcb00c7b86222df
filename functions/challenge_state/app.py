from deucejack.api.endpoint import endpoint
from deucejack.api.request import Request
from deucejack.api.response import Answer
from deucejack.challenges.fields import ID
from deucejack.challenges.runs import look
from deucejack.challenges.views import ChallengeRun


@endpoint("GET /challenge/state", ID)
def handler(request: Request) -> Answer[ChallengeRun]:
    """Show the session's run at a challenge."""
    return Answer(look(request))
