"""How records and counters are laid out in the DynamoDB table."""

from collections import Counter
from typing import Any

from deucejack.storage.errors import NewerFormat
from deucejack.storage.store import COUNTER_FORMAT, RECORD_FORMAT, Key, Record, session_partition

Item = dict[str, Any]

SHARDS = 16
"""Part of the stored format, never a setting: a reader that summed fewer would hide counts."""


def session_key(owner: str) -> Item:
    return record_key(Key(session_partition(owner), "SESSION"))


def deal_key(owner: str, game: str, number: int) -> Item:
    return record_key(Key(session_partition(owner), f"DEAL#{game}#{number:012d}"))


def deals_prefix(owner: str) -> Key:
    return Key(session_partition(owner), "DEAL#")


def shard_key(game: str, shard: int) -> Item:
    return record_key(Key(f"STATS#{game}#{shard:02d}", "STATS"))


def record_key(key: Key) -> Item:
    return {"pk": {"S": key.partition}, "sk": {"S": key.name}}


def key_of(item: Item) -> Key:
    return Key(item["pk"]["S"], item["sk"]["S"])


def item_of(key: Item, record: Record) -> Item:
    return {
        **key,
        "format": number(record.format),
        "version": number(record.number),
        "expiresAt": number(record.expires_at),
        "body": {"S": record.body},
    }


def record_of(item: Item) -> Record:
    require_known_format("A record", item, RECORD_FORMAT)
    version, expires_at, found = (
        int(item[name]["N"]) for name in ("version", "expiresAt", "format")
    )
    return Record(version, expires_at, item["body"]["S"], found)


def counts_of(shard: Item) -> Counter[str]:
    require_known_format("A stats counter", shard, COUNTER_FORMAT)
    names = shard.keys() - {"pk", "sk", "format"}
    return Counter({name: int(shard[name]["N"]) for name in names})


def require_known_format(what: str, item: Item, known: int) -> None:
    # Checked first, because a later format need not keep any other attribute.
    if (found := int(item["format"]["N"])) > known:
        raise NewerFormat(what, found, known)


def number(value: int) -> Item:
    return {"N": str(value)}
