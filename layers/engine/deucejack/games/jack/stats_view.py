"""Everyone's Blackjack totals, as JSON or as text."""

from collections import Counter
from typing import Annotated

from typing_extensions import TypedDict

from deucejack.core.schema import Schema
from deucejack.games.views import Count


class BlackjackStats(TypedDict):
    gamesPlayed: Count
    gamesWon: Count
    gamesLost: Count
    gamesDrawn: Count
    winPercentage: Annotated[float, Schema(minimum=0, maximum=100)]


def stats_view(counts: Counter[str], output_format: str) -> BlackjackStats | str:
    played, share = counts["gamesPlayed"], win_percentage(counts["gamesWon"], counts["gamesPlayed"])
    if output_format == "text":
        return f"Games played: {played}\nUser win percentage: {share:.1f}%"
    return {
        "gamesPlayed": played,
        "gamesWon": counts["gamesWon"],
        "gamesLost": counts["gamesLost"],
        "gamesDrawn": counts["gamesDrawn"],
        "winPercentage": share,
    }


def win_percentage(won: int, played: int) -> float:
    """To one decimal with halves rounded up, which takes whole numbers and not round().

    >>> win_percentage(5, 12), win_percentage(1, 16), win_percentage(0, 0)
    (41.7, 6.3, 0.0)
    """
    if not played:
        return 0.0
    # Shards are read one by one, so a game's win can be seen a moment before its start.
    return min(1000, (2000 * won + played) // (2 * played)) / 10
