"""Give the exact odds of hitting and of standing."""

from deucejack.api.endpoint import endpoint
from deucejack.api.fields import DEALER, DEALER_RULE, HAND
from deucejack.api.request import Request
from deucejack.api.response import Response, cacheable_response
from deucejack.api.views.blackjack_odds import blackjack_odds_view
from deucejack.coach.blackjack import odds
from deucejack.games.hand import Hand


@endpoint("GET /jack/odds", HAND, DEALER, DEALER_RULE)
def handler(request: Request) -> Response:
    solution = odds(Hand(request[HAND]), request[DEALER], request[DEALER_RULE])
    return cacheable_response(blackjack_odds_view(solution, request[DEALER_RULE]))
