import deucejack.blackjack.odds  # noqa: F401  # NumPy loads now, outside a request's time limit
from deucejack.api.endpoint import endpoint
from deucejack.api.fields import Field
from deucejack.api.request import Request
from deucejack.api.response import Answer
from deucejack.challenges.fields import HOLD_ANSWERS, SIZE, TITLE
from deucejack.challenges.making import create
from deucejack.challenges.views import MadeChallenge
from deucejack.core.errors import Malformed
from deucejack.core.kinds import OneOf
from deucejack.games.casino.fields import RULES_IF_ANY, rules_in
from deucejack.games.casino.quiz import quiz_under
from deucejack.games.jack.quiz import QUIZ as HOUSE_QUIZ

GAME = Field("game", OneOf(("casino", "jack")), "The game to ask about.", "casino", "casino")


@endpoint("POST /challenge/create", TITLE, GAME, SIZE, *RULES_IF_ANY, HOLD_ANSWERS)
def handler(request: Request) -> Answer[MadeChallenge]:
    """Make a private challenge, which anyone who has its id or its code can join."""
    if request[GAME] == "casino":
        return create(request, quiz_under(rules_in(request.values)))
    if given := [rule.name for rule in RULES_IF_ANY if request[rule] is not None]:
        raise Malformed(f"jack has fixed rules. Leave out {', '.join(given)}, or choose casino.")
    return create(request, HOUSE_QUIZ)
