"""How a command gives up."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from deucejack.storage.errors import Unavailable


class Failure(Exception):
    """Something that the user can mend, told in one line."""


@contextmanager
def failures_as_one_line() -> Iterator[None]:
    try:
        yield
    except (Failure, Unavailable) as failure:
        print("deucejack:", *str(failure).split(), file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
