"""`deucejack plan`: its speed, the reference figures, and the route beside it."""

import json
import os
import random
import time
from collections.abc import Iterator, Mapping
from itertools import product
from math import hypot
from statistics import median
from typing import NamedTuple

from benchmarks.report import print_table, programs, weigh
from deucejack.api.telemetry import logger
from deucejack.blackjack.keys import key_of
from deucejack.blackjack.planning.runs import usual_tables
from deucejack.blackjack.rules import Rules
from deucejack.games.casino.views import rules_view
from tests.support.counting import REFERENCES, gap_in_errors, played, worth_like
from tests.support.players import Player

TURNS = 3
CORES = os.cpu_count() or 1
REFERENCE_ROUNDS = 2_000_000_000


class Run(NamedTuple):
    words: str
    rounds: int
    jobs: int = 1


SIMULATOR = Run("simulate basic", 300_000)
PLANS = [Run("plan", 1_000_000_000, jobs) for jobs in (1, CORES)]


def measured(run: Run) -> tuple[float, float]:
    """Rounds a second, start-up included, and the peak megabytes."""
    done = weigh(*run.words.split(), "--rounds", run.rounds, "--jobs", run.jobs)
    return run.rounds / done.seconds, done.megabytes


def speeds() -> Iterator[list[str]]:
    measured(Run("plan", 2))  # compiles the kernel, if that has not been done
    turns = [{run: measured(run) for run in (SIMULATOR, *PLANS)} for _ in range(TURNS)]
    for run in turns[0]:
        rate, memory = map(median, zip(*(turn[run] for turn in turns), strict=True))
        ratio = median(turn[run][0] / turn[SIMULATOR][0] for turn in turns)
        figures = [f"{rate:,.0f}", f"{ratio:,.0f}", f"{memory:.0f} MB"]
        yield [f"`{run.words}`", f"{run.rounds:,}", str(run.jobs), *figures]


def figures() -> Iterator[list[str]]:
    results = {indices: played(indices, REFERENCE_ROUNDS, CORES) for indices in (False, True)}
    for reference in REFERENCES:
        worth = worth_like(reference, results[reference.has_indices])
        yield [
            reference.name,
            f"{worth.mean:+.5f} and {reference.mean:+.5f}",
            f"{hypot(worth.high - worth.mean, reference.margin):.5f}",
            f"{worth.sd:.3f} and {reference.sd:.3f}",
            f"{worth.score:.1f} and {reference.score}" if worth.score else "",
        ]
    at_zero, at_two = results[False][0], results[False][2]
    print(
        f"\nBy the chart, {at_zero.rounds / REFERENCE_ROUNDS:.2%} of rounds begin at a true count "
        f"of 0, and the edge at +2 is {at_two.won / at_two.rounds:.2%}."
    )


def beside() -> Iterator[list[str]]:
    """Seconds for the kernel alone: a long run's, less those of a run of two rounds."""
    taken: dict[str, list[float]] = {name: [] for name in programs()}
    for _, (name, program) in product(range(2 * TURNS + 1), programs().items()):
        long, short = (
            weigh("plan", "--jobs", 1, "--rounds", rounds, program=program).seconds
            for rounds in (300_000_000, 2)
        )
        taken[name].append(long - short)
    yield from ([name, f"{300 / median(seconds):.1f}"] for name, seconds in taken.items())


def flags_for(rules: Rules) -> list[str]:
    return [f"--{name}={value}" for name, value in rules_view(rules).items()]


def agreement() -> Iterator[list[str]]:
    """The route's ramp, played afresh by the command."""
    for rules in random.Random(0).sample(list(usual_tables()), 20):
        stored = Player().ok("casino/plan", **rules_view(rules))
        ran = weigh("plan", *flags_for(rules), f"--ramp={stored['ramp']}", "--json")
        fresh = json.loads(ran.output)
        wins = [f"{one['mean']:+.5f}" for one in (stored, fresh)]
        yield [key_of(rules), *wins, f"{gap_in_errors(stored, fresh):.1f}"]


def slowest_answers() -> Iterator[list[str]]:
    """The handler, warm, over every stored table and one that is not."""
    tables = [*usual_tables(), Rules(penetration=80)]
    for asked in (
        {"hours": 4},
        {"risk": 5, "bankroll": 1000, "hours": 4},
        {"spread": 1000},
        {"spread": 1000, "risk": 5, "bankroll": 10**12},
        {"spread": 1000, "risk": 0.01, "bankroll": 100},
    ):
        times = [median(milliseconds(rules, asked) for _ in range(TURNS)) for rules in tables]
        yield [str(asked), f"{median(times):.1f} ms", f"{max(times):.1f} ms"]


def milliseconds(rules: Rules, asked: Mapping[str, object]) -> float:
    started = time.perf_counter()
    Player().send("casino/plan", None, **rules_view(rules), **asked)
    return 1000 * (time.perf_counter() - started)


def main() -> None:
    logger().setLevel("WARNING")
    head = ["Command", "Rounds", "Cores", "Rounds a second", "Ratio", "Peak memory"]
    print_table(head, speeds())
    head = ["Play and bets", "Win", "Gap that luck allows", "Standard deviation", "SCORE"]
    print_table(head, figures())
    print_table(["Checkout", "The kernel's million rounds a second"], beside())
    print_table(["Table", "The route", "The command", "Gap in standard errors"], agreement())
    print_table(["Asked of the route", "Usual", "Slowest"], slowest_answers())


if __name__ == "__main__":
    main()
