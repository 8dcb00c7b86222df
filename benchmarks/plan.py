"""`deucejack plan`: its speed beside the simulator's, and the reference figures."""

import os
from collections.abc import Iterator
from math import hypot
from statistics import median
from typing import NamedTuple

from benchmarks.report import print_table, weigh
from tests.support.counting import REFERENCES, played, worth_like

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


def main() -> None:
    head = ["Command", "Rounds", "Cores", "Rounds a second", "Ratio", "Peak memory"]
    print_table(head, speeds())
    head = ["Play and bets", "Win", "Gap that luck allows", "Standard deviation", "SCORE"]
    print_table(head, figures())


if __name__ == "__main__":
    main()
