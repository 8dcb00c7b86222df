"""The coach's answers."""

from deucejack.api.response import Json
from deucejack.coach.acey_deucey import Advice
from deucejack.coach.blackjack import best_move
from deucejack.coach.solution import DEALER_FINISHES, Shares, Solution
from deucejack.games.hand import BEST_TOTAL


def blackjack_odds_view(solution: Solution, dealer_stands_on: int) -> Json:
    whole = sum(solution.dealer)
    return {
        "best": best_move(solution),
        "stand": _chances(solution.stand),
        "hit": _chances(solution.hit),
        "dealer": {
            "bust" if finish > BEST_TOTAL else str(finish): share / whole
            for finish, share in zip(DEALER_FINISHES, solution.dealer, strict=True)
            if finish >= dealer_stands_on
        },
    }


def acey_deucey_odds_view(advice: Advice) -> Json:
    return _chances(advice.cards) | {"ev": advice.ev, "suggestedBet": advice.suggested_bet}


def _chances(shares: Shares) -> Json:
    whole = sum(shares)
    return {
        "win": shares.win / whole,
        "draw": shares.draw / whole,
        "lose": shares.lose / whole,
        "ev": shares.ev,
    }
