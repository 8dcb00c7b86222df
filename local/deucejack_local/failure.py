"""How a command gives up."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from deucejack.core.terminal import printable
from deucejack.storage.errors import Unavailable


class Failure(Exception):
    """Something that the user can mend, told in one line."""


@contextmanager
def failures_as_one_line() -> Iterator[None]:
    """Any way of giving up exits with 2, because 1 is a verdict: a deal or a strategy failed."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # nor is a letter that it lacks a failure
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        _give_up()  # whoever was reading has seen enough
    except OSError as error:
        _give_up(f"Cannot read or write: {error}.")
    except MemoryError:
        _give_up("There is not enough memory to go on.")
    except (Failure, Unavailable) as failure:
        _give_up(str(failure))
    except KeyboardInterrupt:
        sys.exit(130)


def _give_up(cause: str = "") -> NoReturn:
    try:
        sys.stdout.flush()
    except OSError:
        sys.stdout = io.StringIO()  # or Python would try the broken one again on its way out
    if cause:
        with suppress(OSError):
            print("deucejack:", *map(printable, cause.split()), file=sys.stderr)
    sys.exit(2)
