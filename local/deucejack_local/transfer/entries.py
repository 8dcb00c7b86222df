"""What moves between stores, and what becomes of it."""

from enum import Enum, auto
from typing import NamedTuple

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
