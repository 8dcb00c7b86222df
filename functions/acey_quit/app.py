"""End the game and give its results."""

from deucejack.api.endpoint import endpoint
from deucejack.api.fields import DEAL
from deucejack.api.play import play
from deucejack.api.request import Request
from deucejack.api.response import Response, json_response
from deucejack.api.views.acey_deucey import acey_deucey_view
from deucejack.games.acey_deucey import AceyDeucey


@endpoint("POST /acey/quit", DEAL)
def handler(request: Request) -> Response:
    turn = play(request, AceyDeucey, AceyDeucey.quit)
    return json_response(acey_deucey_view(turn.seat), turn.receipt)
