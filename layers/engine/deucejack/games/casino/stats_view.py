"""Everyone's casino Blackjack totals, as JSON or as text."""

from collections import Counter
from math import floor
from typing import Annotated

from typing_extensions import TypedDict

from deucejack.core.halves import exact_amounts
from deucejack.core.schema import Schema
from deucejack.games.views import Count

_Large = Schema(format="int64")


class CasinoStats(TypedDict):
    gamesPlayed: Count
    rounds: Count
    chipsBet: Annotated[Count, _Large]
    net: Annotated[int, _Large]


def stats_view(counts: Counter[str], output_format: str) -> CasinoStats | str:
    played, rounds = counts["gamesPlayed"], counts["rounds"]
    # Whole, since everyone reads it. Rounding down keeps each whole change of it exact.
    bet, net = counts["chipsBet"], floor(exact_amounts(counts).get("net", 0))
    if output_format == "text":
        return f"Games played: {played}\nRounds: {rounds}\nChips bet: {bet}\nNet: {net}"
    return {"gamesPlayed": played, "rounds": rounds, "chipsBet": bet, "net": net}
