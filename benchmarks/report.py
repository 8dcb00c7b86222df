"""What the benchmarks share: weighing a command, and printing figures as Markdown tables."""

import os
import subprocess
import sys
import time
from collections.abc import Iterable, Mapping, Sequence
from statistics import quantiles
from typing import NamedTuple

from tests.support.sandbox import REPO
from tests.support.servers import DEUCEJACK

# A child's peak memory starts from its parent's, so a small process stands between.
_WEIGH = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


class Weighed(NamedTuple):
    output: str
    seconds: float
    megabytes: float
    """The peak of its largest process."""


def weigh(*arguments: object, env: Mapping[str, str] = {}) -> Weighed:
    """Runs `deucejack` whole, start-up included."""
    command = [sys.executable, "-c", _WEIGH, DEUCEJACK, *map(str, arguments)]
    started = time.perf_counter()
    printed = subprocess.check_output(command, cwd=REPO, env={**os.environ, **env}, text=True)
    *output, peak_kb = printed.splitlines()
    return Weighed("\n".join(output), time.perf_counter() - started, int(peak_kb) / 1024)


def median_and_middle_half(ratios: Iterable[float]) -> tuple[str, str]:
    low, middle, high = quantiles(ratios)
    return f"{middle:.2f}", f"{low:.2f} to {high:.2f}"


def print_table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print()
    for row in (head, ["---"] * len(head), *rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
