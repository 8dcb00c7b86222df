from deucejack.api.endpoint import Needs, endpoint
from deucejack.api.request import Request
from deucejack.api.response import Answer
from deucejack.core.hand import hand_of
from deucejack.games.jack.coach import odds
from deucejack.games.jack.fields import DEALER, DEALER_RULE, HAND
from deucejack.games.jack.odds_view import BlackjackOdds, odds_view


@endpoint("GET /jack/odds", HAND, DEALER, DEALER_RULE, needs=Needs.NOTHING)
def handler(request: Request) -> Answer[BlackjackOdds]:
    """Give the exact odds of hitting and of standing."""
    solution = odds(hand_of(request[HAND]), request[DEALER], request[DEALER_RULE])
    return Answer(odds_view(solution, request[DEALER_RULE]))
