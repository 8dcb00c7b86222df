"""What one pass over a store or a file shows, which the next pass goes by."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from deucejack.sessions.deleting import REMINDERS, mark_key, new_mark
from deucejack.storage.store import Key, Record
from deucejack_local.transfer.entries import Counters, Entry, KeyedRecord, Origins, Totals
from deucejack_local.transfer.precedence import (
    challenge_in,
    is_challenge,
    is_mark,
    is_session,
    subject_of,
)

SAMPLED_SESSIONS = 200


@dataclass
class Summary:
    origins: Origins | None = None
    """An export in format 1 has none."""
    totals: Totals = field(default_factory=dict)
    records: int = 0
    some_owners: set[str] = field(default_factory=set)
    """Two stores that both have one of these sessions have a past in common."""
    marks: dict[Key, Record] = field(default_factory=dict)
    """Of every delete, finished or not."""
    half_deleted: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "Summary":
        summary = cls()
        for _ in summary.reading(entries):
            pass
        return summary

    def reading(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        for entry in entries:
            if isinstance(entry, Origins):
                self.origins = entry
            elif isinstance(entry, Counters):
                self.totals[entry.game] = entry.counts
            else:
                self._note(entry)
            yield entry

    def _note(self, keyed: KeyedRecord) -> None:
        key, record = keyed
        self.records += 1
        if is_session(key) and len(self.some_owners) < SAMPLED_SESSIONS:
            self.some_owners.add(subject_of(key))
        elif is_mark(key):
            self.marks[key] = record
        elif key.partition == REMINDERS:
            self.half_deleted.add(key.name)
        elif is_challenge(key) and (challenge := challenge_in(record)) and challenge.is_deleted:
            self.half_deleted.add(challenge.id)
            self.marks.setdefault(mark_key(challenge.id), new_mark())  # format 4 wrote none
