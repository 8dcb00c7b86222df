"""The interface that both stores keep. They hold opaque records and know no game."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

RECORD_FORMAT = 7
"""The format that records are written in. docs/storage.md has the earlier ones, which are read."""
COUNTER_FORMAT = 1
MOST_KEYS = 100
"""DynamoDB's limit for one read."""


@dataclass(frozen=True)
class Record:
    number: int
    """A deal's number, or any other record's version."""
    expires_at: int
    body: str = field(repr=False)
    format: int = RECORD_FORMAT


class Key(NamedTuple):
    """Names any record but a session or a deal."""

    partition: str
    name: str


def session_partition(owner: str) -> str:
    """For records kept under a session. The names SESSION and DEAL#... are DynamoDB's own."""
    return f"SESSION#{owner}"


@dataclass(frozen=True)
class Write:
    """A session's next version, with all else that its move produced."""

    owner: str
    session: Record
    game: str = ""
    stats: Counter[str] = field(default_factory=Counter)
    ended_deals: tuple[Record, ...] = ()
    records: Mapping[Key, Record] = field(default_factory=dict)
    unchanged: Mapping[Key, int] = field(default_factory=dict)
    """Records that it relies on and does not write, with their versions. 0 means absent."""


class Store(Protocol):
    def load(self, owner: str) -> Record | None:
        """The latest version of a session, expired or not."""

    def commit(self, write: Write) -> None:
        """Apply all of `write`, or else none of it and raise VersionConflict.

        The session and each of `records` must be stored at the version before, or be absent if
        theirs is 1. Each of `unchanged` must still be at its version.
        """

    def save(self, records: Mapping[Key, Record], stats: Mapping[str, Counter[str]] = {}) -> None:
        """As `commit`, for records, and stats by game, that are written with no session."""

    def fetch(self, keys: Collection[Key]) -> dict[Key, Record]:
        """Those that exist, expired or not, in one call for each MOST_KEYS of them."""

    def partition(self, partition: str) -> dict[Key, Record]:
        """Every record whose key has this partition, expired or not, in no particular order."""

    def starting_with(self, prefix: Key, *, limit: int) -> list[Key]:
        """Up to `limit` keys in the partition whose names begin so. Empty only if none does."""

    def counters(self, game: str) -> Counter[str]:
        """The game's global counts, including every commit that has returned."""

    def history(self, owner: str, game: str, *, before: int, limit: int, now: int) -> list[Record]:
        """Up to `limit` unexpired deals numbered below `before`, newest first."""

    def erase_session(self, owner: str, marks: Mapping[Key, Record]) -> None:
        """At once, remove the session's own record and write `marks`, whatever their versions."""

    def erase_some_deals(self, owner: str) -> int:
        """Remove a batch of the session's deals, and count them. 0 means that none is left."""

    def erase(self, records: Mapping[Key, Record], saving: Mapping[Key, Record] = {}) -> None:
        """Remove all and `save`, if each is still at its version. Else neither: VersionConflict."""

    def is_wiped(self) -> bool:
        """Whether what was erased has left the disk too, as far as the store can see to that."""
