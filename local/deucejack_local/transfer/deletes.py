"""Makes deletes stand through an import, whether the store knows of them or only the file."""

from collections.abc import Collection, Iterable

from deucejack.challenges.deleting import deleting
from deucejack.sessions.deleting import mark_key
from deucejack.storage.selection import current_store
from deucejack.storage.store import MOST_KEYS, Key
from deucejack_local.transfer.entries import KeyedRecord, Source
from deucejack_local.transfer.precedence import is_challenge, is_session, subject_of


def deleted_in_store(subjects: Iterable[str]) -> set[str]:
    by_mark = {mark_key(subject): subject for subject in subjects}
    return {by_mark[key] for key in _in_store(by_mark)}


def still_stored(marks: Collection[Key], store: Source) -> set[str]:
    """What the marks stand for. They name nobody, so only a scan of the store can tell."""
    if not (unknown := set(marks) - _in_store(marks)):
        return set()
    keys = (entry.key for entry in store.entries() if isinstance(entry, KeyedRecord))
    subjects = (subject_of(key) for key in keys if is_session(key) or is_challenge(key))
    return {subject for subject in subjects if mark_key(subject) in unknown}


def delete_each(subjects: Iterable[str]) -> None:
    for subject in subjects:
        for _ in deleting(subject):
            pass


def _in_store(keys: Collection[Key]) -> set[Key]:
    listed = list(keys)
    batches = (listed[at : at + MOST_KEYS] for at in range(0, len(listed), MOST_KEYS))
    return {key for batch in batches for key in current_store().fetch(batch)}
