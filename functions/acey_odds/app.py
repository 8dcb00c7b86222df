"""Give the odds of two outer cards, and the stake that they deserve."""

from deucejack.api.endpoint import endpoint
from deucejack.api.fields import BANK, LEFT, RIGHT
from deucejack.api.request import Request
from deucejack.api.response import Response, cacheable_response
from deucejack.api.views.acey_deucey_odds import acey_deucey_odds_view
from deucejack.coach.acey_deucey import advise


@endpoint("GET /acey/odds", LEFT, RIGHT, BANK)
def handler(request: Request) -> Response:
    advice = advise(request[LEFT], request[RIGHT], request[BANK])
    return cacheable_response(acey_deucey_odds_view(advice))
