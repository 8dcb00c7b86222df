"""The interface that both stores keep. They hold opaque records and know no game."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

# docs/storage.md explains the formats, and how to raise one.
FIRST_FORMAT = 1
RECORD_FORMAT = 2
"""The newest format of a record that this release reads."""
COUNTER_FORMAT = 1
"""Every player shares the counters, so raising this would stop an earlier release for them all."""


@dataclass(frozen=True)
class Record:
    number: int
    """A deal's number, or any other record's version."""
    expires_at: int
    body: str = field(repr=False)
    format: int = FIRST_FORMAT


class Key(NamedTuple):
    """Names a record that lives outside the sessions."""

    partition: str
    name: str


@dataclass(frozen=True)
class Write:
    """A session's next version, with all else that its move produced."""

    owner: str
    session: Record
    game: str = ""
    counts: Counter[str] = field(default_factory=Counter)
    ended_deals: tuple[Record, ...] = ()
    records: Mapping[Key, Record] = field(default_factory=dict)


class Store(Protocol):
    def load(self, owner: str) -> Record | None:
        """The latest version of a session, expired or not."""

    def commit(self, write: Write) -> None:
        """Apply all of `write`, or else none of it and raise VersionConflict.

        The session and each of `records` must be stored at the version before, or be absent if
        theirs is 1.
        """

    def fetch(self, keys: Collection[Key]) -> dict[Key, Record]:
        """Those that exist, expired or not, in one call."""

    def partition(self, partition: str) -> list[Record]:
        """Every record whose key has this partition, expired or not, in no particular order."""

    def counters(self, game: str) -> Counter[str]:
        """The game's global counts, including every commit that has returned."""

    def history(self, owner: str, game: str, *, before: int, limit: int, now: int) -> list[Record]:
        """Up to `limit` unexpired deals numbered below `before`, newest first."""
