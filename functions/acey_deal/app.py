"""Shuffle, and deal the next three cards."""

from deucejack.api.endpoint import endpoint
from deucejack.api.fields import CLIENT_SEED, COMMITMENT
from deucejack.api.play import deal_on
from deucejack.api.request import Request
from deucejack.api.response import Response, json_response
from deucejack.api.views.acey_deucey import acey_deucey_view
from deucejack.games.acey_deucey import AceyDeucey


@endpoint("POST /acey/deal", CLIENT_SEED, COMMITMENT)
def handler(request: Request) -> Response:
    turn = deal_on(request, AceyDeucey, AceyDeucey.deal)
    return json_response(acey_deucey_view(turn.seat), turn.receipt)
