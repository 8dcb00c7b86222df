"""What a pass over a store or a file finds, which the next goes by, and what it shows."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tqdm import tqdm

from deucejack.sessions.deleting import REMINDERS, mark_key, new_mark
from deucejack.storage.store import Key, Record
from deucejack_local.transfer.entries import Counters, Entry, Origins, Totals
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
        for entry in entries:
            summary.note(entry)
        return summary

    def note(self, entry: Entry) -> None:
        if isinstance(entry, Origins):
            self.origins = entry
        elif isinstance(entry, Counters):
            self.totals[entry.game] = entry.counts
        else:
            self._note_record(*entry)

    def _note_record(self, key: Key, record: Record) -> None:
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


def with_progress(steps: Iterable[Entry], doing: str, total: int | None) -> "tqdm[Entry]":
    return tqdm(steps, doing, total, leave=False, unit=" records", unit_scale=True, disable=None)


def records_in_words(count: int) -> str:
    return f"{count:,} record{'' if count == 1 else 's'}"
