"""The SQLite file's write-ahead log: it is kept empty, and is never applied to another file.

SQLite applies whatever log lies beside a file, even if the file is now a backup. So each
transaction gives the file a new random stamp, and records the stamp that it replaced. A log then
belongs to a file only if it has that file's stamp.
"""

import os
import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

_PREFIX, _RANDOM_BYTES = b"\xffDJck\xff", 10  # not UTF-8, so no player's text can pass for one
_STAMP = re.compile(b"%s.{%d}" % (_PREFIX, _RANDOM_BYTES), re.DOTALL)
NO_STAMP = _PREFIX + bytes(_RANDOM_BYTES)


def stamp_of(db: sqlite3.Connection) -> bytes:
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'store'").fetchone():
        return NO_STAMP
    (stamp,) = db.execute("SELECT stamp FROM store").fetchone()
    return bytes(stamp)


def stamp_anew(db: sqlite3.Connection) -> bytes:
    stamp = _PREFIX + os.urandom(_RANDOM_BYTES)
    db.execute("UPDATE store SET stamp_before = stamp, stamp = ?", [stamp])
    return stamp


def empty_log(db: sqlite3.Connection) -> bool:
    """Moves the log into the file. It waits for nobody, so an export never holds up play."""
    db.execute("PRAGMA busy_timeout = 0")
    is_in_use, _, _ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not is_in_use


def require_own_log(path: Path) -> None:
    """Changes neither the file nor its log."""
    file = path.resolve()
    log = Path(f"{file}-wal")
    # A log that changes meanwhile is in use by a program that has this file open.
    if (content := _content_of(log)) and not _fits(content, file) and _content_of(log) == content:
        raise sqlite3.DatabaseError(
            f"the log {log} was left by another version of the file, and would damage this one. "
            "If you have put a copy in its place, delete the log. Otherwise put back the file that "
            "goes with it"
        )


def _content_of(log: Path) -> bytes:
    with suppress(FileNotFoundError):
        return log.read_bytes()
    return b""


def _fits(log: bytes, file: Path) -> bool:
    stamps = _STAMP.findall(log)
    way = "immutable=1" if stamps else "mode=ro"  # the file alone, or as the log would leave it
    with closing(sqlite3.connect(f"{file.as_uri()}?{way}", uri=True)) as db:
        try:
            if stamps:
                return stamp_of(db) in stamps
            # A log from file format 1, or from another program, has no stamp to go by.
            return bool(db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            return bool(stamps)  # a file that cannot be read alone was half way through its log
