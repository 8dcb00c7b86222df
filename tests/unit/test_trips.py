"""The formulas for a trip, against trips that are played. `make bench ONLY=trips` plays more."""

import pytest

from deucejack import Rules
from deucejack.blackjack.planning.trips import trip_of, where_smooth
from tests.support.trips import banks_after, bets_in, dealt, worth_in

pytestmark = pytest.mark.slow

TRIPS = 8000
RAMP = {1: 2, 2: 6, 3: 10, 4: 12}


@pytest.fixture(scope="module")
def played():
    return dealt(Rules(), [], 150_000)


def said_and_seen(played, ramp, rounds, bank):
    bets = bets_in(played, ramp, None)
    trip = trip_of(worth_in(played, bets), rounds, bank, unit=1)
    return trip, lambda money: banks_after(played, bets, money, rounds, TRIPS)


@pytest.mark.parametrize(
    ("ramp", "rounds", "bank", "error"),
    [({}, 400, 30, 0.015), ({}, 25, 2, 0.015), (RAMP, 400, 100, 0.04), (RAMP, 100, 60, 0.06)],
)
def test_what_is_said_of_a_trip_comes_true(played, ramp, rounds, bank, error):
    trip, banks_from = said_and_seen(played, ramp, rounds, bank)
    assert not ramp or where_smooth(trip, rounds, bank / 12) == trip
    assert (banks_from(bank) < 1).mean() == pytest.approx(trip.ruin, abs=error)
    assert (banks_from(round(trip.bring)) < 1).mean() == pytest.approx(0.05, abs=0.012)
    assert (banks_from(10_000) > 10_000).mean() == pytest.approx(trip.ahead, abs=0.04)


def test_a_counters_short_trip_with_a_small_bank_is_declined_since_it_would_be_far_off(played):
    trip, banks_from = said_and_seen(played, RAMP, rounds=50, bank=24)
    assert trip.ruin - (banks_from(24) < 1).mean() > 0.15
    assert where_smooth(trip, 50, largest_bets=2) == trip._replace(ahead=None, ruin=None)
