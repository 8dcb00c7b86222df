"""A worker process. It reads blocks to play from standard input, until that ends.

The input also ends if the command is killed, so a worker never stays behind.
"""

import gc
import io
import os
import pickle
import re
import sys
from contextlib import suppress

from deucejack_local.failure import printable
from deucejack_local.simulate.blocks import Pulse, play_block
from deucejack_local.simulate.plan import simulation_of


class _PlainText(io.TextIOWrapper):
    """So that what a strategy prints, or is warned of, cannot wipe the screen."""

    def write(self, text: str) -> int:
        super().write(re.sub(r"[^\n\t]+", lambda run: printable(run[0]), text))
        return len(text)


def main() -> None:
    # The pipes move to other descriptors, so that nothing a strategy reads or prints touches them.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr = _PlainText(
        sys.stderr.buffer, sys.stderr.encoding, "backslashreplace", line_buffering=True
    )
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=requests.close)
        os.register_at_fork(after_in_child=replies.close)
    with suppress(EOFError, BrokenPipeError), requests, replies:
        while True:
            plan, block, entrant = pickle.load(requests)
            simulation_of(plan.game)  # imported here once, and not in each fork
            gc.freeze()  # or each fork's collector would visit, and so copy, all of our memory
            if entrant.source is None:  # our own chart needs no watching
                result = play_block(plan, block, entrant, Pulse())
            else:
                from deucejack_local.simulate.isolation import play_apart

                result = play_apart(plan, block, entrant, lifeline=requests.fileno())
            pickle.dump(result, replies)
            replies.flush()


if __name__ == "__main__":
    main()
