"""The SQLite store, for playing with no AWS account. A move is on disk before it is answered."""

import sqlite3
import time
from collections import Counter, deque
from collections.abc import Collection, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from deucejack.storage.errors import NewerFormat, VersionConflict
from deucejack.storage.sqlite_file import SqliteFile, padded
from deucejack.storage.store import COUNTER_FORMAT, RECORD_FORMAT, Key, Record, Write

# A move sweeps more rows than it usually adds, so expired rows cannot pile up.
_SWEPT_PER_WRITE = 16
_DEALS_ERASED_AT_ONCE = 500  # other players' moves wait for one such batch
_COUNTERS = "SELECT name, value, format FROM counters WHERE game = ?"
_RECORD = "SELECT number, expires_at, body, format FROM records WHERE partition_key = ?"


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._file = SqliteFile(path)
        self._waiting: deque[tuple[Write, Future[None]]] = deque()

    def load(self, owner: str) -> Record | None:
        rows = self._file.read(
            "SELECT number, expires_at, body, format FROM sessions WHERE owner = ?", owner
        )
        return Record(*rows[0]) if rows else None

    def commit(self, write: Write) -> None:
        """Whoever gets the file stores every waiting write, so that they share one sync."""
        outcome: Future[None] = Future()
        self._waiting.append((write, outcome))
        try:
            with self._file.turn_to_write():
                if not outcome.done():
                    self._store_waiting()
        finally:
            outcome.cancel()  # if it is still waiting, nobody may store it later
        outcome.result()

    def _store_waiting(self) -> None:
        taken: list[tuple[Write, Future[None]]] = []
        try:
            with self._file.transaction() as db:
                for _ in range(len(self._waiting)):
                    write, outcome = self._waiting.popleft()
                    if outcome.set_running_or_notify_cancel():
                        taken.append((write, outcome))
                refusals = [_store(db, write) for write, _ in taken]
                _sweep(db, most=_SWEPT_PER_WRITE * len(taken))
        except Exception as failure:
            for _, outcome in taken:
                outcome.set_exception(failure)
            raise
        for (_, outcome), refusal in zip(taken, refusals, strict=True):
            outcome.set_exception(refusal) if refusal else outcome.set_result(None)

    def save(self, records: Mapping[Key, Record], stats: Mapping[str, Counter[str]] = {}) -> None:
        with self._writing() as db:
            _require_versions(db, _versions_before(records))
            _put(db, records)
            for game, counts in stats.items():
                _add(db, game, counts)

    def fetch(self, keys: Collection[Key]) -> dict[Key, Record]:
        return {
            key: Record(*row)
            for key in keys
            for row in self._file.read(f"{_RECORD} AND name = ?", *key)
        }

    def partition(self, partition: str) -> dict[Key, Record]:
        rows = self._file.read(
            "SELECT name, number, expires_at, body, format FROM records WHERE partition_key = ?",
            partition,
        )
        return {Key(partition, name): Record(*row) for name, *row in rows}

    def starting_with(self, prefix: Key, *, limit: int) -> list[Key]:
        rows = self._file.read(
            "SELECT partition_key, name FROM records"
            " WHERE partition_key = ? AND instr(name, ?) = 1 LIMIT ?",
            *(*prefix, limit),
        )
        return [Key(*row) for row in rows]

    def counters(self, game: str) -> Counter[str]:
        return _counts(self._file.read(_COUNTERS, game))

    def history(self, owner: str, game: str, *, before: int, limit: int, now: int) -> list[Record]:
        rows = self._file.read(
            "SELECT number, expires_at, body, format FROM deals"
            " WHERE owner = ? AND game = ? AND number < ? AND expires_at > ?"
            " ORDER BY number DESC LIMIT ?",
            *(owner, game, before, now, limit),
        )
        return [Record(*row) for row in rows]

    def erase_session(self, owner: str, marks: Mapping[Key, Record]) -> None:
        with self._writing() as db:
            db.execute("DELETE FROM sessions WHERE owner = ?", (owner,))
            _put(db, marks)

    def erase_some_deals(self, owner: str) -> int:
        with self._writing() as db:
            return db.execute(
                "DELETE FROM deals WHERE rowid IN"
                " (SELECT rowid FROM deals WHERE owner = ? LIMIT ?)",
                (owner, _DEALS_ERASED_AT_ONCE),
            ).rowcount

    def erase(self, records: Mapping[Key, Record], saving: Mapping[Key, Record] = {}) -> None:
        with self._writing() as db:
            erased = db.executemany(
                "DELETE FROM records WHERE partition_key = ? AND name = ? AND number = ?",
                [(*key, record.number) for key, record in records.items()],
            )
            if erased.rowcount != len(records):
                raise VersionConflict
            _require_versions(db, _versions_before(saving))
            _put(db, saving)

    def is_wiped(self) -> bool:
        return self._file.is_whole()

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._file.turn_to_write(), self._file.transaction() as db:
            yield db


def _store(db: sqlite3.Connection, write: Write) -> Exception | None:
    """Gives the reason if it was refused, and has then changed nothing."""
    try:
        if write.stats:
            _counts(db.execute(_COUNTERS, (write.game,)).fetchall())  # refuses a newer format
        _require_versions(db, {**_versions_before(write.records), **write.unchanged})
        _advance_session(db, write)
    except (NewerFormat, VersionConflict) as refusal:
        return refusal
    for deal in write.ended_deals:
        db.execute(
            "REPLACE INTO deals VALUES (?, ?, ?, ?, ?, ?)", (write.owner, write.game, *_row(deal))
        )
    _put(db, write.records)
    _add(db, write.game, write.stats)
    return None


def _add(db: sqlite3.Connection, game: str, counts: Counter[str]) -> None:
    db.executemany(
        "INSERT INTO counters VALUES (?, ?, ?, ?)"
        " ON CONFLICT (game, name) DO UPDATE SET value = value + excluded.value",
        [(game, name, count, COUNTER_FORMAT) for name, count in counts.items()],
    )


def _versions_before(records: Mapping[Key, Record]) -> dict[Key, int]:
    return {key: record.number - 1 for key, record in records.items()}


def _require_versions(db: sqlite3.Connection, versions: Mapping[Key, int]) -> None:
    for key, version in versions.items():
        stored = db.execute(f"{_RECORD} AND name = ?", key).fetchone()
        if (stored[0] if stored else 0) != version:
            raise VersionConflict


def _put(db: sqlite3.Connection, records: Mapping[Key, Record]) -> None:
    for key, record in records.items():
        db.execute("REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?)", (*key, *_row(record)))


def _advance_session(db: sqlite3.Connection, write: Write) -> None:
    if write.session.number == 1:
        written = db.execute(
            "INSERT OR IGNORE INTO sessions VALUES (?, ?, ?, ?, ?)",
            (write.owner, *_row(write.session)),
        )
    else:
        written = db.execute(
            "UPDATE sessions SET number = ?, expires_at = ?, body = ?, format = ?"
            " WHERE owner = ? AND number = ?",
            (*_row(write.session), write.owner, write.session.number - 1),
        )
    if not written.rowcount:
        raise VersionConflict


def _row(record: Record) -> tuple[int, int, str, int]:
    return record.number, record.expires_at, padded(record.body), record.format


def _counts(rows: list[tuple[Any, ...]]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for name, value, found in rows:
        if found > COUNTER_FORMAT:
            raise NewerFormat("A stats counter", found, COUNTER_FORMAT)
        counts[name] = value
    return counts


def _sweep(db: sqlite3.Connection, most: int) -> None:
    for table in ("sessions", "deals", "records"):
        db.execute(
            f"DELETE FROM {table} WHERE rowid IN"
            f" (SELECT rowid FROM {table} WHERE expires_at <= ? AND format <= ? LIMIT ?)",
            (int(time.time()), RECORD_FORMAT, most),
        )
