"""What moves between stores, and what each kind of store must do to move it."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from deucejack.storage.store import Key, Record


class KeyedRecord(NamedTuple):
    """A record of any kind, under the key that it has in DynamoDB."""

    key: Key
    record: Record


class Counters(NamedTuple):
    """One game's totals, however a store shards them."""

    game: str
    counts: dict[str, int]


Totals = dict[str, dict[str, int]]
"""Counters, by game."""


class Origins(NamedTuple):
    """Which store this is, and how much of its counters was played in each other store."""

    store: str
    imported: dict[str, Totals]


Entry = KeyedRecord | Counters | Origins


class Outcome(Enum):
    WRITTEN = auto()
    ALREADY_THERE = auto()
    KEPT_OTHER = auto()
    CLASH = auto()
    """The store uses the key for something else, so what depends on this must stay out too."""


class Source(Protocol):
    name: str
    id: str
    """Its own. One that an import has recorded goes before this, and outlasts a restore."""

    def estimated_records(self) -> int: ...

    def entries(self) -> Iterator[Entry]: ...

    def close(self) -> None: ...


class Target(Protocol):
    """Each check is atomic with its write, since a server may be using the store."""

    name: str

    def merge(self, records: Sequence[KeyedRecord]) -> list[Outcome]:
        """Writes the records that `precedence.judge` says to write."""

    def close(self) -> None: ...
