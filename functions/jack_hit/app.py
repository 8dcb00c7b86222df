"""Deal the user one card."""

from deucejack.api.endpoint import endpoint
from deucejack.api.fields import DEAL
from deucejack.api.play import play
from deucejack.api.request import Request
from deucejack.api.response import Response, json_response
from deucejack.api.views.blackjack import blackjack_view
from deucejack.games.blackjack import Blackjack


@endpoint("POST /jack/move/hit", DEAL)
def handler(request: Request) -> Response:
    turn = play(request, Blackjack, Blackjack.hit)
    return json_response(blackjack_view(turn.seat), turn.receipt)
