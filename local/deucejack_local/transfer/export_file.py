"""The file's format: a line that names it, a line for each entry, and a line with a checksum."""

import hashlib
import json
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, BinaryIO

from deucejack.storage.store import Key, Record
from deucejack_local.failure import Failure
from deucejack_local.transfer.entries import Counters, Entry, KeyedRecord, Origins

FILE_KIND = "deucejack-export"
FILE_FORMAT = 2
_LONGEST_LINE = 4 * 1024 * 1024  # the largest record fits, even if all of it needs escapes


def write_entries(file: BinaryIO, entries: Iterable[Entry]) -> None:
    saved_at = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    header = json.dumps({"file": FILE_KIND, "format": FILE_FORMAT, "savedAt": saved_at})
    checksum = hashlib.sha256(header.encode())
    file.write(f"{header}\n".encode())
    for entry in entries:
        try:
            line = line_of(entry)
        except ValueError as error:
            what = tuple(entry.key) if isinstance(entry, KeyedRecord) else entry[0]
            raise Failure(
                f"The store is damaged at {what!r}: {error}. Mend or delete it."
            ) from None
        checksum.update(line.encode())
        file.write(f"{line}\n".encode())
    file.write(json.dumps({"sha256": checksum.hexdigest()}).encode() + b"\n")


def open_export(name: str) -> IO[str]:
    try:
        return Path(name).open(encoding="utf-8-sig")
    except OSError as error:
        raise Failure(f"Cannot read {name}: {error.strerror}.") from None


def read_entries(file: IO[str]) -> Iterator[Entry]:
    """Reads from the start. The file is known to be whole only once this has run to its end."""
    lines = _lines(file)
    _, header = next(lines, (0, ""))
    _require_known_format(file.name, header)
    checksum = hashlib.sha256(header.encode())
    for number, line in lines:
        try:
            fields = json.loads(line)
        except (ValueError, RecursionError):
            if next(lines, None) is None:
                break
            raise Failure(f"{file.name} is damaged at line {number:,}: it is not JSON.") from None
        if isinstance(fields, dict) and "sha256" in fields:
            if fields["sha256"] != checksum.hexdigest():
                raise Failure(f"{file.name} is damaged or was edited: its checksum does not match.")
            if extra := next(lines, None):
                raise Failure(f"{file.name} goes on past the export's end, at line {extra[0]:,}.")
            return
        checksum.update(line.encode())
        try:
            yield entry_of(fields)
        except ValueError as error:
            raise Failure(f"{file.name} is damaged at line {number:,}: {error}.") from None
    raise Failure(f"{file.name} is cut short, or its last line is damaged: it has no checksum.")


def _lines(file: IO[str]) -> Iterator[tuple[int, str]]:
    """Line ends and blank lines are no part of the checksum, so a copy made as text still reads."""
    file.seek(0)
    try:
        for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE), ""), start=1):
            if stripped := line.strip():
                yield number, stripped
    except UnicodeDecodeError:
        raise Failure(
            f"{file.name} is not UTF-8 text, so it is damaged or is not an export. If it is "
            "compressed, unpack it. If it is an SQLite file, name it in DEUCEJACK_DB and export it."
        ) from None


def _require_known_format(name: str, header: str) -> None:
    try:
        fields = json.loads(header)
    except (ValueError, RecursionError):
        fields = None
    match fields:
        case {"file": kind, "format": int(found)} if kind == FILE_KIND and found > 0:
            if found > FILE_FORMAT:
                raise Failure(
                    f"{name} is an export in format {found}, but this release reads only up to "
                    f"format {FILE_FORMAT}. Upgrade Deucejack."
                )
        case {"file": kind} if kind == FILE_KIND:
            raise Failure(f"{name} is damaged at its first line: its format is not a whole number.")
        case _:
            cause = "its first line does not name that format" if header else "it is empty"
            raise Failure(f"{name} is not a Deucejack export: {cause}.")


# DynamoDB's limits on keys and items, and SQLite's on numbers.
_PARTITION_BYTES, _NAME_BYTES, _BODY_BYTES = 2048, 1024, 396 * 1024
_NUMBERS = range(-(2**63), 2**63)
_SHARD_ATTRIBUTES = {"pk", "sk", "format"}


def line_of(entry: Entry) -> str:
    _require_storable(entry)
    if isinstance(entry, Counters):
        return json.dumps({"game": entry.game, "counters": entry.counts})
    if isinstance(entry, Origins):
        return json.dumps(entry._asdict())
    key, record = entry
    return json.dumps(
        {
            "pk": key.partition,
            "sk": key.name,
            "format": record.format,
            "version": record.number,
            "expiresAt": record.expires_at,
            "body": record.body,
        }
    )


def entry_of(fields: object) -> Entry:
    entry: Entry
    match fields:
        case {"pk": pk, "sk": sk, "format": found, "version": n, "expiresAt": ends, "body": body}:
            entry = KeyedRecord(Key(pk, sk), Record(n, ends, body, found))
        case {"game": game, "counters": dict(counts)}:
            entry = Counters(game, counts)
        case {"store": store, "imported": dict(imported)}:
            entry = Origins(store, imported)
        case _:
            raise ValueError("it is neither a record nor a game's counters")
    _require_storable(entry)
    return entry


def _require_storable(entry: Entry) -> None:
    if isinstance(entry, Origins):
        _require_text("store", entry.store, 1, _NAME_BYTES)
        for totals in entry.imported.values():
            if not (type(totals) is dict and all(type(one) is dict for one in totals.values())):
                raise ValueError("its imported counters are not listed by store and game")
            for game, counts in totals.items():
                _require_storable(Counters(game, counts))
        return
    if isinstance(entry, Counters):
        _require_text("game", entry.game, 1, _NAME_BYTES)
        if not entry.game.isprintable():
            raise ValueError("its game's name is not printable")
        if not entry.counts or entry.counts.keys() & _SHARD_ATTRIBUTES:
            raise ValueError("its counters are missing, or have a name that DynamoDB's items use")
        for name, count in entry.counts.items():
            _require_text("counter's name", name, 1, _NAME_BYTES)
            _require_number("counter", count)
        return
    key, record = entry
    _require_text("pk", key.partition, 1, _PARTITION_BYTES)
    _require_text("sk", key.name, 1, _NAME_BYTES)
    _require_text("body", record.body, 0, _BODY_BYTES)
    _require_number("format", record.format)
    _require_number("version", record.number)
    _require_number("expiresAt", record.expires_at)


def _require_text(what: str, value: object, least: int, most: int) -> None:
    if not (isinstance(value, str) and least <= len(value.encode()) <= most):
        raise ValueError(f"its {what} is not text of {least} to {most:,} bytes")


def _require_number(what: str, value: object) -> None:
    if not (type(value) is int and value in _NUMBERS):
        raise ValueError(f"its {what} is not a whole number of up to 64 bits")
