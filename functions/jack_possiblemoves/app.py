"""List the moves that the user may make."""

from deucejack.api.endpoint import endpoint
from deucejack.api.play import look
from deucejack.api.request import Request
from deucejack.api.response import Response, text_response
from deucejack.games.blackjack import Blackjack


@endpoint("GET /jack/possiblemoves")
def handler(request: Request) -> Response:
    return text_response(", ".join(look(request, Blackjack).game.possible_moves))
