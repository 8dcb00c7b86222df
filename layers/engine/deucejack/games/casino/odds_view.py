"""The casino coach's answer."""

from typing import Annotated, NotRequired, cast

from typing_extensions import TypedDict

from deucejack.blackjack.odds import Solution, rounded
from deucejack.blackjack.rules import Move
from deucejack.core.schema import Schema
from deucejack.games.views import Chance

CasinoOddsDealer = TypedDict(
    "CasinoOddsDealer",
    {
        "17": Chance,
        "18": Chance,
        "19": Chance,
        "20": Chance,
        "21": Chance,
        "blackjack": NotRequired[Chance],
        "bust": Chance,
    },
)


class CasinoValues(TypedDict):
    """For each chip of the hand's bet, given that no peek has found a blackjack."""

    stand: float
    hit: float
    double: NotRequired[float]
    split: NotRequired[float]
    surrender: NotRequired[float]


class CasinoOdds(TypedDict):
    best: Move
    ev: CasinoValues
    dealer: CasinoOddsDealer
    insurance: NotRequired[
        Annotated[float, Schema(description="Against an ace: what insuring is worth.")]
    ]


def odds_view(odds: Solution) -> CasinoOdds:
    finishes = {finish: rounded(chance) for finish, chance in odds.dealer.items()}
    view: CasinoOdds = {
        "best": odds.best,
        "ev": cast(CasinoValues, {move: rounded(value) for move, value in odds.ev.items()}),
        "dealer": cast(CasinoOddsDealer, finishes),
    }
    if odds.insurance is not None:
        view["insurance"] = rounded(odds.insurance)
    return view
