"""The Blackjack coach's answer."""

from typing import NotRequired, cast

from typing_extensions import TypedDict

from deucejack.core.hand import BEST_TOTAL
from deucejack.games.jack.coach import best_move
from deucejack.games.jack.odds_file import DEALER_FINISHES, Solution
from deucejack.games.jack.rules import Move
from deucejack.games.views import Chance, Chances, chances_view

BlackjackOddsDealer = TypedDict(
    "BlackjackOddsDealer",
    {
        "17": NotRequired[Chance],
        "18": Chance,
        "19": Chance,
        "20": Chance,
        "21": Chance,
        "bust": Chance,
    },
)


class BlackjackOdds(TypedDict):
    best: Move
    stand: Chances
    hit: Chances
    dealer: BlackjackOddsDealer


def odds_view(solution: Solution, dealer_stands_on: int) -> BlackjackOdds:
    whole = sum(solution.dealer)
    finishes = {
        "bust" if finish > BEST_TOTAL else str(finish): share / whole
        for finish, share in zip(DEALER_FINISHES, solution.dealer, strict=True)
        if finish >= dealer_stands_on
    }
    return {
        "best": best_move(solution),
        "stand": chances_view(solution.stand),
        "hit": chances_view(solution.hit),
        "dealer": cast(BlackjackOddsDealer, finishes),
    }
