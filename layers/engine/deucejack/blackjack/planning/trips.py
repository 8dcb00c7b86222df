"""The risks of a trip, by formulas that take the bank to move smoothly."""

from math import erfc, exp, log, pi, sqrt
from typing import NamedTuple

from deucejack.blackjack.planning.ramps import SMALL_RISK, Worth

_FAR_TAIL = -30  # in standard deviations. A little beyond, a float cannot hold the chance

# A counter's large bets come in bursts, late in a shoe, so a short trip is far from smooth.
# `make bench ONLY=trips` shows how far the formulas are off within these limits and beyond them.
FEWEST_ROUNDS_FOR_AHEAD = 100
FEWEST_ROUNDS_FOR_ANY_BANK = 300
FEWEST_LARGEST_BETS = 5


class Trip(NamedTuple):
    """In money."""

    mean: float
    sd: float
    ahead: float | None
    """The chance of ending it with more."""
    ruin: float | None
    """The chance of running out at any time in it."""
    bring: float
    """The money that makes that chance 5%."""


def trip_of(worth: Worth, rounds: float, bankroll: float, unit: float) -> Trip:
    """
    >>> trip = trip_of(Worth(-0.004, 0, 0, 1.15), rounds=400, bankroll=300, unit=10)
    >>> round(trip.ahead, 2), round(trip.ruin, 2), round(trip.bring)
    (0.47, 0.21, 464)
    """
    mean, sd = worth.mean * rounds * unit, worth.sd * sqrt(rounds) * unit
    if not sd:
        return Trip(mean, sd, float(mean > 0), float(mean <= -bankroll), max(0.0, -mean))

    def ruin(money: float) -> float:
        # By logarithms, since for a losing plan one factor is huge and the other tiny.
        recovers = exp(-2 * mean * money / sd**2 + _log_below((mean - money) / sd))
        return min(1.0, exp(_log_below((-money - mean) / sd)) + recovers)

    too_little, enough = 0.0, abs(mean) + 3 * sd
    for _ in range(60):
        middle = (too_little + enough) / 2
        too_little, enough = (middle, enough) if ruin(middle) > SMALL_RISK else (too_little, middle)
    return Trip(mean, sd, exp(_log_below(mean / sd)), ruin(bankroll), enough)


def where_smooth(trip: Trip, rounds: float, largest_bets: float) -> Trip:
    """For bets that vary: without each chance that the formulas would get badly wrong."""
    is_rough = rounds < FEWEST_ROUNDS_FOR_ANY_BANK and largest_bets < FEWEST_LARGEST_BETS
    return trip._replace(
        ahead=None if rounds < FEWEST_ROUNDS_FOR_AHEAD else trip.ahead,
        ruin=None if is_rough else trip.ruin,
    )


def _log_below(z: float) -> float:
    """The logarithm of the normal distribution."""
    if z < _FAR_TAIL:
        return -z * z / 2 - log(-z * sqrt(2 * pi))
    return log(erfc(-z / sqrt(2)) / 2)
