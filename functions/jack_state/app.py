"""Show the current game of Blackjack."""

from deucejack.api.endpoint import endpoint
from deucejack.api.play import look
from deucejack.api.request import Request
from deucejack.api.response import Response, json_response
from deucejack.api.views.blackjack import blackjack_view
from deucejack.games.blackjack import Blackjack


@endpoint("GET /jack/state")
def handler(request: Request) -> Response:
    return json_response(blackjack_view(look(request, Blackjack)))
