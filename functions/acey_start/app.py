"""Begin a game of Acey Deucey with its first deal."""

from functools import partial

from deucejack.api.endpoint import endpoint
from deucejack.api.fields import ACEY_DEUCEY_CARDS, CLIENT_SEED, COMMITMENT, STARTING_BANK
from deucejack.api.play import start
from deucejack.api.request import Request
from deucejack.api.response import Response, started_response
from deucejack.api.views.acey_deucey import acey_deucey_view
from deucejack.games.acey_deucey import AceyDeucey


@endpoint("POST /acey/start", STARTING_BANK, CLIENT_SEED, COMMITMENT, ACEY_DEUCEY_CARDS)
def handler(request: Request) -> Response:
    new_game = partial(
        AceyDeucey.start, bank=request[STARTING_BANK], cards=request[ACEY_DEUCEY_CARDS]
    )
    turn = start(request, AceyDeucey, new_game)
    return started_response(acey_deucey_view(turn.seat), turn.receipt)
