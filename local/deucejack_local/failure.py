"""How a command gives up, and how it shows text that someone else wrote."""

import argparse
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from deucejack.storage.errors import Unavailable

_JOINERS = "\u200c\u200d"  # unseen, but part of how Persian and emoji are spelt


class Failure(Exception):
    """Something that the user can mend, told in one line."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # it may quote a file's name


def printable(text: str) -> str:
    """Spells out whatever could move the cursor or start a line, as Python does in a string."""
    return "".join(
        one if one.isprintable() or one in _JOINERS else ascii(one)[1:-1] for one in text
    )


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
    sys.stdout = io.StringIO()  # or Python would try the broken one again on its way out
    if cause:
        with suppress(OSError):
            print("deucejack:", *map(printable, cause.split()), file=sys.stderr)
    sys.exit(2)
