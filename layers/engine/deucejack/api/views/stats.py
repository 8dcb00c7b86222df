"""The global stats, as JSON or as text."""

from collections import Counter

from deucejack.api.response import Response, json_response, text_response


def blackjack_stats_response(counts: Counter[str], output_format: str) -> Response:
    played, share = counts["gamesPlayed"], win_percentage(counts["gamesWon"], counts["gamesPlayed"])
    if output_format == "json":
        names = ("gamesPlayed", "gamesWon", "gamesLost", "gamesDrawn")
        return json_response({name: counts[name] for name in names} | {"winPercentage": share})
    return text_response(f"Games played: {played}\nUser win percentage: {share:.1f}%")


def acey_deucey_stats_response(counts: Counter[str], output_format: str) -> Response:
    labels = {"gamesPlayed": "Games played", "bets": "Bets", "betsWon": "Bets won"}
    if output_format == "json":
        return json_response({name: counts[name] for name in labels})
    return text_response("\n".join(f"{label}: {counts[name]}" for name, label in labels.items()))


def win_percentage(won: int, played: int) -> float:
    """To one decimal with halves rounded up, which takes whole numbers and not round().

    >>> win_percentage(5, 12), win_percentage(1, 16), win_percentage(0, 0)
    (41.7, 6.3, 0.0)
    """
    if not played:
        return 0.0
    # Shards are read one by one, so a game's win can be seen a moment before its start.
    return min(1000, (2000 * won + played) // (2 * played)) / 10
