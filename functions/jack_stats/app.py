"""Show everyone's Blackjack totals."""

from deucejack.api.endpoint import endpoint
from deucejack.api.fields import STATS_FORMAT
from deucejack.api.request import Request
from deucejack.api.response import Response
from deucejack.api.views.stats import blackjack_stats_response
from deucejack.games.blackjack import Blackjack
from deucejack.storage.selection import current_store


@endpoint("GET /jack/stats", STATS_FORMAT)
def handler(request: Request) -> Response:
    return blackjack_stats_response(current_store().counters(Blackjack.name), request[STATS_FORMAT])
