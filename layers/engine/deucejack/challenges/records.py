"""One challenge's records as a request read them, and the next versions that it would write."""

import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from deucejack.api.response import Json
from deucejack.challenges import stored
from deucejack.challenges.challenge import DAY_SECONDS, Challenge, Entry, Run, Tally, tally_of
from deucejack.challenges.ids import no_challenge, require_possible
from deucejack.sessions.stored import body_of, compact, or_damaged
from deucejack.storage.selection import current_store
from deucejack.storage.store import Key, Record

T = TypeVar("T")


class Records:
    def __init__(self, challenge_id: str, *keys: Key) -> None:
        """Reads the challenge and `keys` in one call."""
        require_possible(challenge_id)
        self.id, self._found = challenge_id, dict[Key, Record]()
        self.written: dict[Key, Record] = {}
        self.unchanged: dict[Key, int] = {}
        key = stored.challenge_key(challenge_id)
        self.fetch(key, *keys)
        self.found_challenge = self._value(key, stored.read_challenge)

    @property
    def challenge(self) -> Challenge:
        if self.found_challenge is None or self.found_challenge.is_deleted:
            raise no_challenge(self.id)
        return self.found_challenge

    def fetch(self, *keys: Key) -> None:
        self._found |= current_store().fetch(keys)

    def version(self, key: Key) -> int:
        return self._found[key].number if key in self._found else 0

    def found(self, key: Key) -> Record | None:
        return self._found.get(key)

    def has(self, key: Key) -> bool:
        return key in self._found and self._found[key].expires_at > time.time()

    def run(self, key: Key) -> Run | None:
        return self._value(key, partial(stored.read_run, self.challenge))

    def entry(self, key: Key) -> Entry | None:
        return self._value(key, partial(stored.read_entry, self.challenge))

    def is_barred(self, key: Key) -> bool:
        return key in self._found and stored.is_bar(self._found[key])

    def tally(self, key: Key) -> Tally:
        found = self._value(key, partial(stored.read_tally, self.challenge))
        return found or tally_of(self.challenge.size)

    def keep_unchanged(self, key: Key) -> None:
        """Makes the write fail if the record has changed since it was read."""
        if key not in self.written:
            self.unchanged[key] = self.version(key)

    def write_challenge(self, challenge: Challenge) -> None:
        self.found_challenge = challenge
        self.write(stored.challenge_key(challenge.id), stored.stored_challenge(challenge))

    def write_nameless(self, owner: str, run: Run) -> None:
        self.write(stored.run_key(self.id, owner), stored.stored_run(run._replace(name=None)))
        self.note_nameless(owner)

    def note_nameless(self, owner: str) -> None:
        """No entry leads to the run any more, so a note does. Its key must have been fetched."""
        self.write(stored.nameless_key(self.id, owner), {"owner": owner})

    def write(
        self,
        key: Key,
        body: Json,
        over_version: int | None = None,
        *,
        expires_at: int | None = None,
    ) -> None:
        """Unless told otherwise, a record expires with its challenge."""
        if self.found_challenge is None:
            raise no_challenge(self.id)
        version = 1 + (self.version(key) if over_version is None else over_version)
        expires_at = expires_at or self.found_challenge.expires_at
        self.written[key] = Record(version, expires_at, compact(body))

    def expire(self, key: Key) -> None:
        self.write(key, {}, expires_at=int(time.time()) - DAY_SECONDS)  # by anyone's clock

    def _value(self, key: Key, read: Callable[[Json], T]) -> T | None:
        record = self._found.get(key)
        return value_of(record, read) if record else None


def value_of(record: Record, read: Callable[[Json], T]) -> T | None:
    """None once it has expired, since TTL deletes days late."""
    if record.expires_at <= time.time():
        return None
    with or_damaged("Part of this challenge is damaged in storage. A new one can be made."):
        return read(body_of("This challenge", record))
