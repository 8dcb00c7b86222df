"""The files that a command writes: their names are checked first, and taken last."""

import os
import secrets
import shutil
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

from deucejack_local.failure import Failure


def output_file(flag: str, name: str, endings: Sequence[str]) -> Path:
    """Insisting on an ending keeps an option whose value was forgotten from replacing an input."""
    path = Path(name)
    if path.suffix.lower() not in endings:
        allowed = " or ".join(endings)
        raise Failure(f"Bad {flag}: the name must end in {allowed}, and {name!r} does not.")
    if path.is_dir():
        raise Failure(f"Bad {flag}: {name!r} is a folder.")
    if not path.parent.is_dir():
        raise Failure(f"Bad {flag}: there is no folder {str(path.parent)!r}.")
    return path


@contextmanager
def written_whole(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """Gives a file, to be left open, that replaces `path` only once it is whole and on the disk.

    A private file is its owner's alone from the start. Any other keeps the old one's permissions.
    """
    target = Path(os.path.realpath(path))
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        raise Failure(f"Cannot write {path}: it is read-only, or is not a plain file.")
    partial = target.with_name(f"deucejack-{secrets.token_hex(4)}.partial")
    mode = 0o600 if private else 0o666
    try:
        with _exiting_on_signals(), ExitStack() as cleanup:
            cleanup.callback(partial.unlink, missing_ok=True)
            with open(partial, "xb", opener=lambda name, how: os.open(name, how, mode)) as file:
                if target.exists() and not private:
                    shutil.copymode(target, partial)
                yield file
                file.flush()
                os.fsync(file.fileno())
            partial.replace(target)
    except OSError as error:
        raise Failure(f"Cannot write {path}: {error.strerror}.") from None


@contextmanager
def _exiting_on_signals() -> Iterator[None]:
    """Exiting, unlike being killed, cleans up. A signal that `nohup` ignores stays ignored."""
    endings = [one for one in signal.Signals if one.name in ("SIGTERM", "SIGHUP")]
    fatal = [one for one in endings if signal.getsignal(one) is signal.SIG_DFL]
    for one in fatal:
        signal.signal(one, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for one in fatal:
            signal.signal(one, signal.SIG_DFL)
