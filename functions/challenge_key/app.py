from deucejack.api.endpoint import Needs, endpoint
from deucejack.api.request import Request
from deucejack.api.response import Answer
from deucejack.challenges.fields import ID, REPLACE
from deucejack.challenges.hosting import give_key
from deucejack.challenges.views import ChallengeWithKey


@endpoint("POST /challenge/key", ID, REPLACE, needs=Needs.HOST)
def handler(request: Request) -> Answer[ChallengeWithKey]:
    """Give the session that made a challenge its host key again, or replace every key."""
    return Answer(give_key(request))
