"""Name the winner, and count the result the first time."""

from deucejack.api.endpoint import endpoint
from deucejack.api.fields import DEAL
from deucejack.api.play import play
from deucejack.api.request import Request
from deucejack.api.response import Response, text_response
from deucejack.api.views.blackjack import winner_text
from deucejack.games.blackjack import Blackjack


@endpoint("POST /jack/won", DEAL)
def handler(request: Request) -> Response:
    turn = play(request, Blackjack, Blackjack.decide)
    return text_response(winner_text(turn.seat.game), turn.receipt)
