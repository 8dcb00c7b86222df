"""Merges a file's entries into a store, in an order that keeps each challenge consistent."""

import time
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice

from deucejack.challenges.deleting import deleting
from deucejack.challenges.stored import challenge_pointed_at, run_key
from deucejack.sessions.deleting import mark_key
from deucejack.storage.selection import current_store
from deucejack.storage.store import Key, Record
from deucejack_local.transfer.entries import Entry, KeyedRecord, Outcome
from deucejack_local.transfer.precedence import (
    erased_with,
    holder_of,
    is_board_name,
    is_challenge,
    is_mark,
    is_session,
    subject_of,
)
from deucejack_local.transfer.stores import Source, Target

BATCH = 500


@dataclass
class Merge:
    """Each step takes all of the file's entries, which may come in any order. Run them in turn."""

    target: Target
    records: Counter[Outcome] = field(default_factory=Counter)
    expired: int = 0
    deleted: int = 0
    clashing_challenges: set[str] = field(default_factory=set)
    runs_of_clashing_names: set[Key] = field(default_factory=set)

    def marks(self, marks: Mapping[Key, Record]) -> None:
        """With these in the store, it knows of every delete that the other steps must respect."""
        self._merge(map(KeyedRecord._make, marks.items()), lambda _: True)

    def challenges(self, entries: Iterable[Entry]) -> None:
        """These go first, before the players of a live store can make their own."""
        for challenge in self._merge(entries, is_challenge):
            self.clashing_challenges.add(subject_of(challenge.key))

    def board_names(self, entries: Iterable[Entry]) -> None:
        """A run must stay out with its name, or its last answer would replace the new holder."""
        for key, name in self._merge(entries, is_board_name):
            self.runs_of_clashing_names.add(run_key(subject_of(key), holder_of(name)))

    def the_rest(self, entries: Iterable[Entry]) -> None:
        self._merge(
            entries, lambda key: not (is_mark(key) or is_challenge(key) or is_board_name(key))
        )

    def _merge(self, entries: Iterable[Entry], is_due: Callable[[Key], bool]) -> list[KeyedRecord]:
        """Gives the records that clashed."""
        due = (one for one in entries if isinstance(one, KeyedRecord) and is_due(one.key))
        wanted, clashes = self._wanted(due), list[KeyedRecord]()
        while batch := list(islice(wanted, BATCH)):
            clashes += self._merge_batch(batch)
        return clashes

    def _merge_batch(self, batch: list[KeyedRecord]) -> list[KeyedRecord]:
        subjects_of = {one.key: erased_with(one) for one in batch}
        subjects = set[str]().union(*subjects_of.values())
        deleted = deleted_in_store(subjects)
        live = [one for one in batch if deleted.isdisjoint(subjects_of[one.key])]
        self.deleted += len(batch) - len(live)
        outcomes = self.target.merge(live)
        self.records.update(outcomes)
        delete_each(deleted_in_store(subjects - deleted))  # those that were deleted meanwhile
        return [
            one for one, outcome in zip(live, outcomes, strict=True) if outcome is Outcome.CLASH
        ]

    def _wanted(self, records: Iterable[KeyedRecord]) -> Iterator[KeyedRecord]:
        now = time.time()
        for one in records:
            if one.record.expires_at <= now:
                self.expired += 1
            elif self._follows_a_clash(one.key):
                self.records[Outcome.CLASH] += 1
            else:
                yield one

    def _follows_a_clash(self, key: Key) -> bool:
        subjects = {subject_of(key), challenge_pointed_at(key)}
        return bool(subjects & self.clashing_challenges) or key in self.runs_of_clashing_names


def deleted_in_store(subjects: Iterable[str]) -> set[str]:
    by_mark = {mark_key(subject): subject for subject in subjects}
    return {by_mark[key] for key in current_store().fetch(by_mark)}


def still_stored(marks: Collection[Key], store: Source) -> set[str]:
    """What the marks stand for. They name nobody, so only a scan of the store can tell."""
    if not (unknown := set(marks) - current_store().fetch(marks).keys()):
        return set()
    keys = (entry.key for entry in store.entries() if isinstance(entry, KeyedRecord))
    subjects = (subject_of(key) for key in keys if is_session(key) or is_challenge(key))
    return {subject for subject in subjects if mark_key(subject) in unknown}


def delete_each(subjects: Iterable[str]) -> None:
    for subject in subjects:
        for _ in deleting(subject):
            pass
