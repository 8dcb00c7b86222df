"""The Acey Deucey coach's answer."""

from deucejack.api.response import Json
from deucejack.api.views.chances import chances_view
from deucejack.coach.acey_deucey import Advice


def acey_deucey_odds_view(advice: Advice) -> Json:
    return chances_view(advice.cards) | {"ev": advice.ev, "suggestedBet": advice.suggested_bet}
