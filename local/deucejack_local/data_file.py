"""Where the local tools find their store, and how a server leaves its file."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_data_path

from deucejack.storage.sqlite_file import SqliteFile
from deucejack.storage.sqlite_log import empty_log, require_own_log
from deucejack_local.failure import Failure


def choose_data_file() -> None:
    """The engine reads the variable, so that the layer needs no idea of a user's folders."""
    if not os.environ.get("DEUCEJACK_DB"):
        folder = user_data_path("deucejack", appauthor=False)
        os.environ["DEUCEJACK_DB"] = str(folder / "deucejack.db")


def data_file() -> Path:
    return Path(os.environ["DEUCEJACK_DB"]).expanduser()


def use_the_deployers_region() -> None:
    """boto3 ignores AWS_REGION, but `make deploy` does not, and it made the table."""
    if region := os.environ.get("AWS_REGION"):
        os.environ["AWS_DEFAULT_REGION"] = region


@contextmanager
def data_file_left_whole() -> Iterator[None]:
    """For the process that supervises a worker, which may be killed before it closes the file."""
    if os.environ.get("DEUCEJACK_TABLE"):
        yield
        return
    path = data_file()
    SqliteFile(path).close()  # makes the file, or refuses one that is not ours
    original = path.stat()
    try:
        yield
    finally:
        # The log belongs to the original, and would damage a file that has taken its place.
        if path.exists() and os.path.samestat(path.stat(), original):
            _fold_in_log(path)


def _fold_in_log(path: Path) -> None:
    try:
        require_own_log(path)
        with closing(sqlite3.connect(path)) as db:
            empty_log(db)  # closing then deletes it, unless another program has the file open
    except sqlite3.Error as error:
        raise Failure(f"Cannot move the latest games into {path}: {error}.") from None
