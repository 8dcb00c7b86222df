"""The file's format: a line that names it, a line for each entry, and a line with a checksum."""

import hashlib
import json
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, BinaryIO

from deucejack_local.failure import Failure
from deucejack_local.transfer.entries import Entry, KeyedRecord
from deucejack_local.transfer.lines import entry_of, line_of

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
