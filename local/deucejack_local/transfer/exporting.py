"""`deucejack export`: writes a store to a file, which replaces only an earlier export of it."""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from deucejack_local.data_file import use_the_deployers_region
from deucejack_local.failure import Failure
from deucejack_local.files import written_whole
from deucejack_local.transfer.entries import Entry, KeyedRecord
from deucejack_local.transfer.export_file import open_export, read_entries, write_entries
from deucejack_local.transfer.precedence import erased_with, is_session, subject_of
from deucejack_local.transfer.stats import leads, with_origins
from deucejack_local.transfer.stores import Source, open_source
from deucejack_local.transfer.summary import Summary, records_in_words, with_progress


def export_store(name: str, *, force: bool = False) -> None:
    use_the_deployers_region()
    older = _export_at(name, force=force)
    with closing(open_source()) as source, written_whole(Path(name), private=True) as file:
        done = _Pass(older)
        write_entries(file, done.over(source))
        if done.found.half_deleted:  # a scan may meet their records before it learns of that
            file.seek(0)
            file.truncate()
            done = _Pass(older, first=done.found)
            write_entries(file, done.over(source))
        if older.records or older.totals:
            _require_nothing_lost(name, older, done)
    games = ", ".join(sorted(done.found.totals))
    counters = f"the counters of {games}" if games else "no counters"
    print(f"Exported {records_in_words(done.found.records)} and {counters} from {source.name}.")
    if done.expired:
        print(f"Left out {records_in_words(done.expired)} that had expired.")


@dataclass
class _Pass:
    older: Summary
    """Of the export that this one would replace."""
    first: Summary = field(default_factory=Summary)
    found: Summary = field(default_factory=Summary)
    expired: int = 0
    shares_a_session: bool = False

    def over(self, source: Source) -> Iterator[Entry]:
        with with_progress(source.entries(), "Exporting", source.estimated_records()) as entries:
            for entry in self._wanted(with_origins(entries, source.id)):
                self.found.note(entry)
                yield entry

    def _wanted(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        now, deleted = time.time(), self.first.half_deleted
        yield from map(KeyedRecord._make, self.first.marks.items())
        for entry in entries:
            if isinstance(entry, KeyedRecord):
                key, record = entry
                if is_session(key) and subject_of(key) in self.older.some_owners:
                    self.shares_a_session = True
                # An SQLite column can hold anything. Writing the record is what reports that.
                if isinstance(record.expires_at, int) and record.expires_at <= now:
                    self.expired += 1
                    continue
                if key in self.first.marks or (deleted and deleted & erased_with(entry)):
                    continue
            yield entry


def _export_at(name: str, *, force: bool) -> Summary:
    """A slip of the hand must not replace the data file itself, or anything else of value."""
    path = Path(name)
    if name == "-" or name.endswith(os.sep) or (path.exists() and not path.is_file()):
        raise Failure(f"An export needs a file's name, such as backup.jsonl, not {name!r}.")
    if not (path.exists() and path.stat().st_size):
        return Summary()
    with open_export(name) as file:
        try:
            entries = read_entries(file)
            if not force:
                return Summary.of(entries)
            next(entries, None)
        except Failure:
            raise Failure(
                f"{name} exists and is not an export that can be read, so it was kept. Use another "
                "name, or delete it."
            ) from None
    return Summary()


def _require_nothing_lost(name: str, older: Summary, done: _Pass) -> None:
    newer = done.found
    if older.origins and newer.origins:
        is_same_store = older.origins.store == newer.origins.store
    else:
        is_same_store = done.shares_a_session
    if not (newer.records or newer.totals):
        cause = "this store is empty"
    elif not is_same_store:
        cause = "it is a backup of another store"
    elif leads(older.totals, newer.totals):
        cause = "it has games that this store lacks"
    else:
        return
    raise Failure(f"{name} was kept, because {cause}. Use another name, or add --force.")
