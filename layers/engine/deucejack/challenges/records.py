"""One challenge's records as a request read them, and the next versions that it would write."""

import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from deucejack.api.response import Json
from deucejack.challenges import stored
from deucejack.challenges.challenge import Challenge, Entry, Run, Tally, tally_of
from deucejack.challenges.ids import no_challenge, require_possible
from deucejack.sessions.stored import body_of, compact, or_damaged
from deucejack.storage.selection import current_store
from deucejack.storage.store import RECORD_FORMAT, Key, Record

T = TypeVar("T")


class Records:
    def __init__(self, challenge_id: str, *keys: Key) -> None:
        """Reads the challenge and `keys` in one call."""
        require_possible(challenge_id)
        self._id, self._found = challenge_id, dict[Key, Record]()
        self.written: dict[Key, Record] = {}
        key = stored.challenge_key(challenge_id)
        self.fetch(key, *keys)
        self.found_challenge = self._value(key, stored.read_challenge)

    @property
    def challenge(self) -> Challenge:
        if self.found_challenge is None:
            raise no_challenge(self._id)
        return self.found_challenge

    def fetch(self, *keys: Key) -> None:
        self._found |= current_store().fetch(keys)

    def version(self, key: Key) -> int:
        return self._found[key].number if key in self._found else 0

    def run(self, key: Key) -> Run | None:
        return self._value(key, partial(stored.read_run, self.challenge))

    def entry(self, key: Key) -> Entry | None:
        return self._value(key, partial(stored.read_entry, self.challenge))

    def tally(self, key: Key) -> Tally:
        found = self._value(key, partial(stored.read_tally, self.challenge))
        return found or tally_of(self.challenge.size)

    def make(self, challenge: Challenge) -> None:
        self.found_challenge = challenge
        self.write(stored.challenge_key(challenge.id), stored.stored_challenge(challenge))

    def write(self, key: Key, body: Json, over_version: int | None = None) -> None:
        """Every record expires with its challenge."""
        version = 1 + (self.version(key) if over_version is None else over_version)
        self.written[key] = Record(version, self.challenge.expires_at, compact(body), RECORD_FORMAT)

    def _value(self, key: Key, read: Callable[[Json], T]) -> T | None:
        record = self._found.get(key)
        return value_of(record, read) if record else None


def value_of(record: Record, read: Callable[[Json], T]) -> T | None:
    """None once it has expired, since TTL deletes days late."""
    if record.expires_at <= time.time():
        return None
    with or_damaged("Part of this challenge is damaged in storage. A new one can be made."):
        return read(body_of("This challenge", record))
