"""Reads a whole SQLite file, and merges into one."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import groupby
from pathlib import Path
from typing import Any

from deucejack.storage import dynamodb_items as items
from deucejack.storage.errors import NewerFormat
from deucejack.storage.sqlite_file import (
    APPLICATION_ID,
    FILE_FORMAT,
    SqliteFile,
    id_in_format_1,
    padded,
    stored_text,
)
from deucejack.storage.sqlite_log import empty_log, require_own_log
from deucejack.storage.store import COUNTER_FORMAT, Key, Record
from deucejack_local.failure import Failure
from deucejack_local.transfer.entries import Counters, Entry, KeyedRecord, Outcome
from deucejack_local.transfer.precedence import judge

_RECORD = "number, expires_at, body, format"
# A damaged column can hold any type, and must not stop the import that would mend the store.
_RECORD_AS_TYPED = "number + 0, expires_at + 0, CAST(body AS TEXT), format + 0"
_KEY_COLUMNS = {
    "sessions": "owner",
    "deals": "owner, game, CAST(number AS INTEGER)",
    "records": "partition_key, name",
}


class SqliteSource:
    """Changes nothing, and sees the file as it was at one moment, even while a server uses it."""

    def __init__(self, path: Path) -> None:
        self.name = f"the data file {path}"
        if not path.exists():
            raise Failure(
                f"There is no data file {path}. Set DEUCEJACK_DB or DEUCEJACK_TABLE to the store "
                "to export."
            )
        with self._failures_told():
            require_own_log(path)
            # Not mode=ro, which would leave a log file behind.
            self._db = sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True)
            self._db.text_factory = stored_text
            self._db.execute("BEGIN")
            tables = self._known_tables()
            self._tables = [table for table in _KEY_COLUMNS if table in tables]
            stored = (
                self._db.execute("SELECT id FROM store").fetchone() if "store" in tables else None
            )
            self.id: str = stored[0] if stored else id_in_format_1(path)

    def estimated_records(self) -> int:
        with self._failures_told():
            counts = (self._db.execute(f"SELECT count(*) FROM {table}") for table in self._tables)
            return sum(count.fetchone()[0] for count in counts)

    def entries(self) -> Iterator[Entry]:
        with self._failures_told():
            yield from self._counters()
            for table in self._tables:
                for row in self._db.execute(
                    f"SELECT {_KEY_COLUMNS[table]}, {_RECORD} FROM {table}"
                ):
                    yield KeyedRecord(_key_of(table, row[:-4]), Record(*row[-4:]))

    def close(self) -> None:
        with closing(self._db), suppress(sqlite3.Error):
            self._db.rollback()
            empty_log(self._db)  # of the moves that this read held there

    def _known_tables(self) -> set[str]:
        """The first release's files have no `records`."""
        version, application = self._db.execute(
            "SELECT * FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if application != APPLICATION_ID:
            raise sqlite3.DatabaseError("it is not Deucejack's database")
        if version > FILE_FORMAT:
            raise NewerFormat("The data file", version, FILE_FORMAT)
        listed = self._db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        tables = {name for (name,) in listed}
        # SQLite's own tables, and those of tools such as Litestream, hold nothing of ours.
        for name in sorted(tables - {*_KEY_COLUMNS, "counters", "store"}):
            if not name.startswith(("sqlite_", "_")):
                raise sqlite3.DatabaseError(
                    f"this release would leave out its table {name!r}. Upgrade Deucejack"
                )
        return tables

    def _counters(self) -> Iterator[Counters]:
        rows = self._db.execute(
            "SELECT game, name, value, format FROM counters ORDER BY game, name"
        )
        for game, of_game in groupby(rows, lambda row: row[0]):
            counts = {}
            for _, name, value, found in of_game:
                if found not in range(COUNTER_FORMAT + 1):
                    raise NewerFormat("A stats counter", found, COUNTER_FORMAT)
                counts[name] = value
            yield Counters(game, counts)

    @contextmanager
    def _failures_told(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise Failure(f"Cannot export {self.name}: {error}.") from None


class SqliteTarget:
    """Each call is one short transaction, so that a server's moves get their turns between."""

    def __init__(self, path: Path) -> None:
        self.name = f"the data file {path}"
        self._file = SqliteFile(path)

    def merge(self, records: Sequence[KeyedRecord]) -> list[Outcome]:
        with self._file.turn_to_write(), self._file.transaction() as db:
            return [_merge(db, key, record) for key, record in records]

    def close(self) -> None:
        self._file.close()


def _merge(db: sqlite3.Connection, key: Key, record: Record) -> Outcome:
    table, place = _place_of(key, record)
    where = " AND ".join(f"{column} = :{column}" for column in place)
    row = db.execute(f"SELECT {_RECORD_AS_TYPED} FROM {table} WHERE {where}", place).fetchone()
    outcome = judge(key, record, Record(*row) if row else None)
    if outcome is not Outcome.WRITTEN:
        return outcome
    values = vars(record) | {"body": padded(record.body)} | place
    db.execute(f"REPLACE INTO {table} ({', '.join(values)}) VALUES (:{', :'.join(values)})", values)
    return Outcome.WRITTEN


def _key_of(table: str, columns: tuple[Any, ...]) -> Key:
    if table == "records":
        return Key(*columns)
    return items.key_of((items.session_key if table == "sessions" else items.deal_key)(*columns))


def _place_of(key: Key, record: Record) -> tuple[str, dict[str, object]]:
    """The table and the row for a key. Whatever is not a session or a deal goes in `records`."""
    owner, game = key.partition.partition("#")[2], key.name.partition("#")[2].rpartition("#")[0]
    if key == _key_of("sessions", (owner,)):
        return "sessions", {"owner": owner}
    if key == _key_of("deals", (owner, game, record.number)):
        return "deals", {"owner": owner, "game": game, "number": record.number}
    return "records", {"partition_key": key.partition, "name": key.name}
