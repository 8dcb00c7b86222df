from deucejack.api.endpoint import Needs, endpoint
from deucejack.api.request import Request
from deucejack.api.response import Answer
from deucejack.games.casino.plan_view import CasinoPlan, plan_view
from deucejack.games.casino.planning import FIELDS, plan_for


@endpoint("GET /casino/plan", *FIELDS, needs=Needs.NOTHING)
def handler(request: Request) -> Answer[CasinoPlan]:
    """Say what a counter's bets or a flat bettor's evening win and risk."""
    return Answer(plan_view(plan_for(request.values)))
