"""Who has a private challenge's places. Shards share them out, so a class does not queue at one.

A place also has a hint of how its name looks. A join reads the board only if its own name's hint is
there already, so joining costs the same however many have joined.
"""

import random
from contextlib import suppress
from functools import partial
from itertools import cycle
from typing import NamedTuple

from deucejack.api.errors import ChallengeFull
from deucejack.challenges import stored
from deucejack.challenges.challenge import MOST_PLAYERS, Challenge, Entry, Shard
from deucejack.challenges.likeness import folded, likeness
from deucejack.challenges.records import Records, value_of
from deucejack.sessions.stored import compact
from deucejack.storage.errors import Damaged
from deucejack.storage.selection import current_store
from deucejack.storage.store import Key, Record

_PLACES_IN_A_SHARD = MOST_PLAYERS // stored.SHARDS
_OWNER_DIGITS, _HINT_DIGITS = 8, 6  # a full shard is then about one write unit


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


class Places:
    def __init__(self, records: Records) -> None:
        """The shards must have been fetched."""
        self._records, self._keys = records, stored.shard_keys(records.id)
        if not all(stored.lists_places(self._record(key)) for key in self._keys):
            self._count_from_the_board()

    def may_have(self, name: str) -> bool:
        """False only if no player and no bar has a name like this."""
        return bool(self._mentioning(_hint_of(name)))

    def take(self, owner: str, name: str) -> None:
        for key in self._in_turn(name):
            places, bars = self._shard(key)
            if len(places) < _PLACES_IN_A_SHARD:
                self._set(key, Shard(places | {owner[:_OWNER_DIGITS]: _hint_of(name)}, bars))
                return
            self._records.keep_unchanged(key)  # a look-alike would take a place that came free
        raise ChallengeFull(f"This challenge has its {MOST_PLAYERS:,} players. Make another.")

    def free(self, owner: str) -> None:
        for key in self._mentioning(owner[:_OWNER_DIGITS]):
            self._set(key, _without(owner, self._shard(key)))

    def bar(self, name: str) -> None:
        key = self._in_turn(name)[0]
        places, bars = self._shard(key)
        self._set(key, Shard(places, (*bars, _hint_of(name))))

    def _in_turn(self, name: str) -> list[Key]:
        """Look-alikes go in the same order, so of two that join at once, one must try again."""
        chance = random.Random(f"{self._records.id} {_hint_of(name)}")
        return chance.sample(self._keys, len(self._keys))

    def _mentioning(self, digits: str) -> list[Key]:
        return [key for key in self._keys if _mentions(self._record(key), digits)]

    def _record(self, key: Key) -> Record | None:
        return self._records.written.get(key) or self._records.found(key)

    def _shard(self, key: Key) -> Shard:
        return stored.read_shard(self._record(key))

    def _set(self, key: Key, shard: Shard) -> None:
        self._records.write(key, stored.stored_shard(shard))

    def _count_from_the_board(self) -> None:
        """Before format 5, a shard only counted its joins."""
        challenge, keys = self._records.challenge, self._keys
        places: dict[Key, dict[str, str]] = {key: {} for key in keys}
        bars: dict[Key, list[str]] = {key: [] for key in keys}
        for_a_place, for_a_bar = cycle(keys), cycle(keys)
        for key, record in board_of(challenge).items():
            if stored.is_bar(record):
                bars[next(for_a_bar)].append(stored.barred_likeness(key, record)[:_HINT_DIGITS])
            elif entry := entry_in(challenge, record):
                places[next(for_a_place)][entry.owner[:_OWNER_DIGITS]] = _hint_of(entry.name)
        for key in keys:
            self._set(key, Shard(places[key], tuple(bars[key])))


def shards_without(owner: str, challenge_id: str) -> dict[Key, Record]:
    """The next version of the shard that has the owner's place, if any has."""
    freed = {}
    for key, record in current_store().fetch(stored.shard_keys(challenge_id)).items():
        if _mentions(record, owner[:_OWNER_DIGITS]):
            body = compact(stored.stored_shard(_without(owner, stored.read_shard(record))))
            freed[key] = Record(record.number + 1, record.expires_at, body)
    return freed


def _mentions(shard: Record | None, digits: str) -> bool:
    """Far quicker than parsing every shard."""
    return shard is not None and f'"{digits}"' in shard.body


def _without(owner: str, shard: Shard) -> Shard:
    places = {start: hint for start, hint in shard.places.items() if not owner.startswith(start)}
    return Shard(places, shard.bars)


def _hint_of(name: str) -> str:
    return stored.likeness_digest(name)[:_HINT_DIGITS]
