"""Deal a new game of Blackjack."""

from functools import partial

from deucejack.api.endpoint import endpoint
from deucejack.api.fields import BLACKJACK_CARDS, CLIENT_SEED, COMMITMENT
from deucejack.api.play import start
from deucejack.api.request import Request
from deucejack.api.response import Response, started_response
from deucejack.api.views.blackjack import blackjack_view
from deucejack.games.blackjack import Blackjack


@endpoint("POST /jack/start", CLIENT_SEED, COMMITMENT, BLACKJACK_CARDS)
def handler(request: Request) -> Response:
    turn = start(request, Blackjack, partial(Blackjack.start, cards=request[BLACKJACK_CARDS]))
    return started_response(blackjack_view(turn.seat), turn.receipt)
