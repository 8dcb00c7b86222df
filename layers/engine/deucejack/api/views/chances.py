"""A move's chances."""

from deucejack.api.response import Json
from deucejack.coach.solution import Shares


def chances_view(shares: Shares) -> Json:
    whole = sum(shares)
    return {
        "win": shares.win / whole,
        "draw": shares.draw / whole,
        "lose": shares.lose / whole,
        "ev": shares.ev,
    }
