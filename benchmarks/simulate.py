"""`deucejack simulate`: its rate and memory, and how its result compares with the solver's."""

import json
import os

from benchmarks.report import print_table, weigh
from deucejack.blackjack.rules import Rules
from deucejack.blackjack.solved import house_edge

RUNS = [
    ("casino", "basic", 200_000, 1),
    ("casino", "basic", 4_000_000, os.cpu_count() or 1),
    ("casino", "examples/hi_lo.py", 4_000_000, os.cpu_count() or 1),
    ("jack", "basic", 100_000, 1),
]


def measured(game: str, strategy: str, rounds: int, jobs: int) -> list[str]:
    run = weigh("simulate", strategy, "--game", game, "--rounds", rounds, "--jobs", jobs, "--json")
    (result,) = json.loads(run.output)["strategies"]
    return [
        f"`{game}`, `{strategy}`",
        f"{rounds:,}",
        str(jobs),
        f"{rounds / jobs / run.seconds:,.0f}",
        f"{run.megabytes:.0f} MB",
        f"{result['mean']:+.3f} ({result['low']:+.3f} to {result['high']:+.3f})",
    ]


def main() -> None:
    head = ["Run", "Rounds", "Cores", "A second, on each core", "Largest process", "Chips a round"]
    print_table(head, (measured(*run) for run in RUNS))
    print(f"\nThe solver expects {-10 * house_edge(Rules()):+.3f} from a full shoe's first round.")


if __name__ == "__main__":
    main()
