"""The odds file beside plain memoised recursion, warm and cold."""

import os
import subprocess
import time
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from statistics import mean, median

from benchmarks.report import BUILD, print_table
from deucejack.api.telemetry import logger
from deucejack.core.cards import RANKS
from deucejack.core.hand import best_total, hand_of
from deucejack.games.jack.coach import odds
from deucejack.games.jack.odds_view import odds_view
from deucejack.games.jack.solver import Values, all_positions
from deucejack_local.server.lambdas import handler_of, http_event
from tests.support.players import FUNCTIONS
from tests.support.runtime import PYTHON, lambda_environment

POSITIONS = all_positions()
HARDEST = ((1, 1), 2)

FIRST_ANSWER = """
import time, deucejack.api.endpoint, deucejack.games.jack.fields
deucejack.api.endpoint.start_up(connect=False)
started = time.perf_counter()
from deucejack.games.jack.coach import hand_of, odds
odds(hand_of({cards}), {up!r})
print(time.perf_counter() - started)
"""


def without(deck: Values, value: int) -> Values:
    return (*deck[: value - 1], deck[value - 1] - 1, *deck[value:])


@cache
def dealer(deck: Values, hard: int, ace: bool) -> tuple[float, ...]:
    """The chances of 18, 19, 20, 21 and bust."""
    chances, size = [0.0] * 5, sum(deck)
    for value, copies in enumerate(deck, 1):
        total = best_total(hard + value, ace or value == 1)
        if copies and total >= 18:
            chances[min(total, 22) - 18] += copies / size
        elif copies:
            for at, chance in enumerate(
                dealer(without(deck, value), hard + value, ace or value == 1)
            ):
                chances[at] += copies / size * chance
    return tuple(chances)


@cache
def best_ev(deck: Values, hard: int, ace: bool, up: int) -> float:
    if hard > 21:
        return -1
    total, (*standing, bust) = best_total(hard, ace), dealer(deck, up, up == 1)
    stand = bust + sum(p * ((total > end) - (total < end)) for end, p in enumerate(standing, 18))
    hit = sum(
        copies * best_ev(without(deck, value), hard + value, ace or value == 1, up)
        for value, copies in enumerate(deck, 1)
        if copies
    )
    return max(stand, hit / sum(deck))


def by_recursion(hand: Values, up: int) -> float:
    deck: Values = (4,) * 9 + (16,)
    for value in (*hand, up):
        deck = without(deck, value)
    return best_ev(deck, sum(hand), 1 in hand, up)


def ranks(values: Values) -> tuple[str, ...]:
    return tuple(RANKS[value - 1] for value in values)


def by_lookup(hand: Values, up: int) -> float:
    view = odds_view(odds(hand_of(ranks(hand)), RANKS[up - 1]), 18)
    return float(view[view["best"]]["ev"])


def ms(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return (time.perf_counter() - started) * 1000


def best_times(jobs: Sequence[Callable[[], object]]) -> list[float]:
    """Each job's best of five, taken in separate passes so that one slow spell spoils only one."""
    passes = [[ms(job) for job in jobs] for _ in range(5)]
    return [min(times) for times in zip(*passes, strict=True)]


def cold_ms(hand: Values, up: int) -> float:
    command = [PYTHON, "-c", FIRST_ANSWER.format(cards=ranks(hand), up=RANKS[up - 1])]
    env = os.environ | lambda_environment(BUILD, "JackOddsFunction")
    return median(1000 * float(subprocess.check_output(command, env=env)) for _ in range(5))


def handler_ms() -> float:
    """The whole function: it also parses the request, logs it and writes the JSON."""
    handler = handler_of(FUNCTIONS["jack/odds"])
    queries = (f"hand={','.join(ranks(hand))}&dealer={RANKS[up - 1]}" for hand, up in POSITIONS)
    events = [http_event("GET /jack/odds", query=query) for query in queries]
    with Path(os.devnull).open("w") as nowhere:
        logger().registered_handler.stream = nowhere  # type: ignore[attr-defined]
        return max(best_times([partial(handler, event, None) for event in events]))


def main() -> None:
    lookups = best_times([partial(by_lookup, *one) for one in POSITIONS])
    cold = max(cold_ms(*one) for one in (HARDEST, *POSITIONS[::2000]))
    hardest = ms(partial(by_recursion, *HARDEST))
    everything = hardest + ms(lambda: [by_recursion(*one) for one in POSITIONS])
    rows = [
        ("Slowest position, warm", max(lookups), hardest),
        ("The same, through the whole handler", handler_ms(), hardest),
        ("Added to a cold start", cold, hardest),
        (f"All {len(POSITIONS):,} positions", sum(lookups), everything),
    ]
    print_table(
        ["", "Lookup", "Recursion", "Ratio"],
        [(what, f"{a:,.3f} ms", f"{b:,.0f} ms", f"1/{b / a:,.0f}") for what, a, b in rows],
    )
    error = max(abs(by_lookup(*one) - by_recursion(*one)) for one in POSITIONS)
    print(f"\nMean answer: {mean(lookups):.3f} ms. Largest difference between the two: {error:.1e}")


if __name__ == "__main__":
    main()
