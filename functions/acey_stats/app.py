"""Show everyone's Acey Deucey totals."""

from deucejack.api.endpoint import endpoint
from deucejack.api.fields import STATS_FORMAT
from deucejack.api.request import Request
from deucejack.api.response import Response
from deucejack.api.views.stats import acey_deucey_stats_response
from deucejack.games.acey_deucey import AceyDeucey
from deucejack.storage.selection import current_store


@endpoint("GET /acey/stats", STATS_FORMAT)
def handler(request: Request) -> Response:
    counts = current_store().counters(AceyDeucey.name)
    return acey_deucey_stats_response(counts, request[STATS_FORMAT])
