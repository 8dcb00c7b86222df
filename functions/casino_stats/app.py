from deucejack.api.endpoint import Needs, endpoint
from deucejack.api.request import Request
from deucejack.api.response import Answer
from deucejack.games.casino.stats_view import CasinoStats, stats_view
from deucejack.games.fields import STATS_FORMAT
from deucejack.storage.selection import current_store


@endpoint("GET /casino/stats", STATS_FORMAT, needs=Needs.STORE)
def handler(request: Request) -> Answer[CasinoStats | str]:
    """Show everyone's casino Blackjack totals."""
    return Answer(stats_view(current_store().counters("casino"), request[STATS_FORMAT]))
