"""What the benchmarks share: the built layer and Markdown tables."""

from collections.abc import Iterable, Sequence

from tests.support.sandbox import REPO

BUILD = REPO / ".aws-sam/build"


def print_table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print()
    for row in (head, ["---"] * len(head), *rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
