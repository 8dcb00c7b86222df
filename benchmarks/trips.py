"""The formulas for a trip, beside trips that are played. Errors are in points of chance."""

from collections.abc import Iterator
from itertools import product

from benchmarks.report import print_table
from deucejack import Rules, indices
from deucejack.blackjack.planning.trips import trip_of, where_smooth
from tests.support.trips import banks_after, bets_in, dealt, worth_in

ROUNDS_DEALT = 1_000_000
TRIPS = 20_000
LENGTHS = (25, 50, 100, 200, 300, 400, 1000)
BANKS = (1, 2, 3, 5, 10, 20, 30)  # in largest bets
ENDLESS = 1_000_000

BETS: dict[str, tuple[dict[int, float], int | None]] = {
    "Flat": ({}, None),
    "1 to 4": ({1: 2, 2: 4}, None),
    "1 to 12": ({1: 2, 2: 6, 3: 10, 4: 12}, None),
    "1 to 12, sitting out below +1": ({1: 2, 2: 6, 3: 10, 4: 12}, 1),
    "1 to 30": ({1: 4, 2: 12, 3: 20, 4: 30}, None),
}


def span(shares: list[float]) -> str:
    return f"{100 * min(shares):+.1f} to {100 * max(shares):+.1f}" if shares else ""


def rows() -> Iterator[list[str]]:
    played = dealt(Rules(), indices()[:22], ROUNDS_DEALT)
    for name, (ramp, sit_out_below) in BETS.items():
        bets = bets_in(played, ramp, sit_out_below)
        worth, largest = worth_in(played, bets), max(ramp.values(), default=1)
        ruin: dict[bool, list[float]] = {True: [], False: []}  # by whether it is given
        ahead: dict[bool, list[float]] = {True: [], False: []}
        brought = []
        for rounds, bank in product(LENGTHS, BANKS):
            trip = trip_of(worth, rounds, bank * largest, unit=1)
            given = where_smooth(trip, rounds, bank) if ramp else trip
            ruined = banks_after(played, bets, bank * largest, rounds, TRIPS) < 1
            ruin[given.ruin is not None].append(trip.ruin - ruined.mean())
            if bank == BANKS[0]:
                won = banks_after(played, bets, ENDLESS, rounds, TRIPS) > ENDLESS
                ahead[given.ahead is not None].append(trip.ahead - won.mean())
                ruined = banks_after(played, bets, round(trip.bring), rounds, TRIPS) < 1
                brought.append(ruined.mean())
        errors = [span(errors[is_given]) for errors in (ruin, ahead) for is_given in (True, False)]
        yield [name, *errors, f"{min(brought):.1%} to {max(brought):.1%}"]


def main() -> None:
    errors = ["`ruin`", "Where it is declined", "`ahead`", "Where it is declined"]
    print_table(["Bets", *errors, "Ruin with `bring`"], rows())


if __name__ == "__main__":
    main()
