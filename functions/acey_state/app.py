"""Show the current game of Acey Deucey."""

from deucejack.api.endpoint import endpoint
from deucejack.api.play import look
from deucejack.api.request import Request
from deucejack.api.response import Response, json_response
from deucejack.api.views.acey_deucey import acey_deucey_view
from deucejack.games.acey_deucey import AceyDeucey


@endpoint("GET /acey/state")
def handler(request: Request) -> Response:
    return json_response(acey_deucey_view(look(request, AceyDeucey)))
