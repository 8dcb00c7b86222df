"""Open a session, so that a client holds a commitment before its first deal."""

from deucejack.api.endpoint import endpoint
from deucejack.api.request import Request
from deucejack.api.response import Response, started_response
from deucejack.api.sessions import update
from deucejack.api.views.fairness import commitments_view


@endpoint("POST /session")
def handler(request: Request) -> Response:
    session, receipt = update(request, lambda _: None, may_create=True)
    return started_response(commitments_view(session), receipt)
