"""An entry as a line of JSON. Both ways refuse an entry that either store could not hold."""

import json

from deucejack.storage.store import Key, Record
from deucejack_local.transfer.entries import Counters, Entry, KeyedRecord, Origins

# DynamoDB's limits on keys and items, and SQLite's on numbers.
_PARTITION_BYTES, _NAME_BYTES, _BODY_BYTES = 2048, 1024, 396 * 1024
_NUMBERS = range(-(2**63), 2**63)
_SHARD_ATTRIBUTES = {"pk", "sk", "format"}


def line_of(entry: Entry) -> str:
    _require_storable(entry)
    if isinstance(entry, Counters):
        return json.dumps({"game": entry.game, "counters": entry.counts})
    if isinstance(entry, Origins):
        return json.dumps(entry._asdict())
    key, record = entry
    return json.dumps(
        {
            "pk": key.partition,
            "sk": key.name,
            "format": record.format,
            "version": record.number,
            "expiresAt": record.expires_at,
            "body": record.body,
        }
    )


def entry_of(fields: object) -> Entry:
    entry: Entry
    match fields:
        case {"pk": pk, "sk": sk, "format": found, "version": n, "expiresAt": ends, "body": body}:
            entry = KeyedRecord(Key(pk, sk), Record(n, ends, body, found))
        case {"game": game, "counters": dict(counts)}:
            entry = Counters(game, counts)
        case {"store": store, "imported": dict(imported)}:
            entry = Origins(store, imported)
        case _:
            raise ValueError("it is neither a record nor a game's counters")
    _require_storable(entry)
    return entry


def _require_storable(entry: Entry) -> None:
    if isinstance(entry, Origins):
        _require_text("store", entry.store, 1, _NAME_BYTES)
        for totals in entry.imported.values():
            if not (type(totals) is dict and all(type(one) is dict for one in totals.values())):
                raise ValueError("its imported counters are not listed by store and game")
            for game, counts in totals.items():
                _require_storable(Counters(game, counts))
        return
    if isinstance(entry, Counters):
        _require_text("game", entry.game, 1, _NAME_BYTES)
        if not entry.game.isprintable():
            raise ValueError("its game's name is not printable")
        if not entry.counts or entry.counts.keys() & _SHARD_ATTRIBUTES:
            raise ValueError("its counters are missing, or have a name that DynamoDB's items use")
        for name, count in entry.counts.items():
            _require_text("counter's name", name, 1, _NAME_BYTES)
            _require_number("counter", count)
        return
    key, record = entry
    _require_text("pk", key.partition, 1, _PARTITION_BYTES)
    _require_text("sk", key.name, 1, _NAME_BYTES)
    _require_text("body", record.body, 0, _BODY_BYTES)
    _require_number("format", record.format)
    _require_number("version", record.number)
    _require_number("expiresAt", record.expires_at)


def _require_text(what: str, value: object, least: int, most: int) -> None:
    if not (isinstance(value, str) and least <= len(value.encode()) <= most):
        raise ValueError(f"its {what} is not text of {least} to {most:,} bytes")


def _require_number(what: str, value: object) -> None:
    if not (type(value) is int and value in _NUMBERS):
        raise ValueError(f"its {what} is not a whole number of up to 64 bits")
