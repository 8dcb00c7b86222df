from deucejack.api.endpoint import endpoint
from deucejack.api.request import Request
from deucejack.api.response import Answer
from deucejack.games.casino.game import GAME
from deucejack.games.casino.views import CasinoState, state_view
from deucejack.sessions.play import look


@endpoint("GET /casino/state")
def handler(request: Request) -> Answer[CasinoState]:
    """Show the current round of casino Blackjack."""
    return Answer(state_view(look(request, GAME)))
