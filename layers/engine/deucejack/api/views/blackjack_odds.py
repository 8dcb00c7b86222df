"""The Blackjack coach's answer."""

from deucejack.api.response import Json
from deucejack.api.views.chances import chances_view
from deucejack.coach.blackjack import best_move
from deucejack.coach.solution import DEALER_FINISHES, Solution
from deucejack.games.hand import BEST_TOTAL


def blackjack_odds_view(solution: Solution, dealer_stands_on: int) -> Json:
    whole = sum(solution.dealer)
    return {
        "best": best_move(solution),
        "stand": chances_view(solution.stand),
        "hit": chances_view(solution.hit),
        "dealer": {
            "bust" if finish > BEST_TOTAL else str(finish): share / whole
            for finish, share in zip(DEALER_FINISHES, solution.dealer, strict=True)
            if finish >= dealer_stands_on
        },
    }
