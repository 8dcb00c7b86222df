"""Finds names on a board by what its entries hold, where a key is not enough.

A key cannot find a look-alike. Nor can it find a name with a character that Unicode has defined
since the name was stored, because a newer Python folds that name differently.
"""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from deucejack.challenges import stored
from deucejack.challenges.challenge import Challenge, Entry
from deucejack.challenges.likeness import folded, likeness
from deucejack.challenges.records import value_of
from deucejack.storage.errors import Damaged
from deucejack.storage.selection import current_store
from deucejack.storage.store import Key, Record


class Namesakes(NamedTuple):
    entries: dict[Key, Entry]
    is_barred: bool


def namesakes_of(challenge: Challenge, name: str) -> Namesakes:
    """The players and the bars whose names are the same as `name`, or look it."""
    entries, is_barred = {}, False
    as_folded, as_seen, as_barred = folded(name), likeness(name), stored.likeness_digest(name)
    for key, record in board_of(challenge).items():
        if stored.is_bar(record):
            is_barred |= stored.barred_likeness(key, record) == as_barred
        elif (entry := entry_in(challenge, record)) and (
            likeness(entry.name) == as_seen or folded(entry.name) == as_folded
        ):
            entries[key] = entry
    return Namesakes(entries, is_barred)


def key_held_by(owner: str, challenge: Challenge, name: str) -> Key:
    """Of the entry that the owner made by joining as `name`."""
    usual = stored.entry_key(challenge.id, name)
    if name.isascii() or _key_of(owner, current_store().fetch([usual])):
        return usual
    return _key_of(owner, board_of(challenge)) or usual


def _key_of(owner: str, entries: dict[Key, Record]) -> Key | None:
    keys = (key for key, record in entries.items() if stored.owner_named_in(record.body) == owner)
    return next(keys, None)


def board_of(challenge: Challenge) -> dict[Key, Record]:
    return current_store().partition(stored.board_partition(challenge.id))


def entry_in(challenge: Challenge, record: Record) -> Entry | None:
    with suppress(Damaged):  # one damaged entry must not keep everyone else out
        return value_of(record, partial(stored.read_entry, challenge))
    return None
