"""List the session's ended deals, newest first."""

from deucejack.api.endpoint import endpoint
from deucejack.api.fields import CURSOR, GAME, LIMIT
from deucejack.api.history import history_page
from deucejack.api.request import Request
from deucejack.api.response import Response, json_response


@endpoint("GET /history", GAME, LIMIT, CURSOR)
def handler(request: Request) -> Response:
    return json_response(history_page(request))
