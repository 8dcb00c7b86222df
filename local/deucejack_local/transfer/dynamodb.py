"""Reads a whole DynamoDB table, and merges into one."""

import hashlib
import random
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from deucejack.storage import dynamodb_items as items
from deucejack.storage.dynamodb_items import Item
from deucejack.storage.store import Record
from deucejack_local.failure import Failure
from deucejack_local.template import properties
from deucejack_local.transfer.entries import Counters, Entry, KeyedRecord, Outcome
from deucejack_local.transfer.precedence import judge

WRITERS = 16  # BatchWriteItem takes no conditions, so each record is a call of its own
ATTEMPTS = 8
PAGE_ITEMS = 1000  # a full megabyte of small items takes over ten times that once it is parsed

_ADVICE = {
    "NoCredentialsError": "no AWS credentials were found. Run `aws configure`, or set AWS_PROFILE.",
    "NoRegionError": "no AWS region is set. Run `aws configure`, or set AWS_REGION.",
    "ResourceNotFoundException": "it does not exist. A stack's table is named STACK-games.",
}


class DynamoDbTable:
    def __init__(self, table: str) -> None:
        self._table, self.name = table, f"the table {table}"
        config = Config(
            connect_timeout=5,
            retries={"mode": "adaptive", "total_max_attempts": ATTEMPTS},
            max_pool_connections=WRITERS,
        )
        with self._failures_told():
            aws = boto3.Session()
            self._client = aws.client("dynamodb", config=config)
            self.name += f" in {aws.region_name}"
            self._description = self._client.describe_table(TableName=table)["Table"]
        if not _has_our_keys(self._description):
            raise Failure(f"Cannot use {self.name}: its keys are not Deucejack's.")
        born = (
            f"{self._description['TableArn']} {self._description['CreationDateTime'].timestamp()}"
        )
        self.id = hashlib.sha256(born.encode()).hexdigest()[:16]
        self._writers = ThreadPoolExecutor(WRITERS)

    def estimated_records(self) -> int:
        return self._description["ItemCount"]  # up to about six hours old

    def entries(self) -> Iterator[Entry]:
        pages = self._client.get_paginator("scan").paginate(
            TableName=self._table, ConsistentRead=True, PaginationConfig={"PageSize": PAGE_ITEMS}
        )
        with self._failures_told():
            yield from entries_of(item for page in pages for item in page["Items"])

    def merge(self, records: Sequence[KeyedRecord]) -> list[Outcome]:
        with self._failures_told():
            return list(self._writers.map(lambda one: _retried(partial(self._put, one)), records))

    def close(self) -> None:
        self._writers.shutdown(cancel_futures=True)

    def _put(self, keyed: KeyedRecord) -> Outcome:
        """Expects a free key. A refusal shows what is there, and the next try expects that."""
        key, record = keyed
        item = items.item_of(items.record_key(key), record)
        stored: Record | None = None
        for _ in range(ATTEMPTS):
            if (outcome := judge(key, record, stored)) is not Outcome.WRITTEN:
                return outcome
            try:
                self._client.put_item(Item=item, **self._if_still(stored))
                return outcome
            except self._client.exceptions.ConditionalCheckFailedException as refusal:
                found: Any = refusal.response.get("Item")
            if found and not is_a_record(found):
                return Outcome.KEPT_OTHER  # a later release's, or damaged
            stored = record_of(found) if found else None
        raise Failure(f"The record {tuple(key)!r} kept changing in {self.name}.")

    def _if_still(self, stored: Record | None) -> Item:
        """Options for a write that is refused, and shown the item, unless `stored` is there."""
        options = {"TableName": self._table, "ReturnValuesOnConditionCheckFailure": "ALL_OLD"}
        if stored is None:
            return options | {"ConditionExpression": "attribute_not_exists(pk)"}
        values = {":version": items.number(stored.number), ":body": {"S": stored.body}}
        return {
            **options,
            "ConditionExpression": "version = :version AND body = :body",
            "ExpressionAttributeValues": values,
        }

    @contextmanager
    def _failures_told(self) -> Iterator[None]:
        try:
            yield
        except (BotoCoreError, ClientError, ValueError) as error:
            cause = _ADVICE.get(type(error).__name__, str(error))
            raise Failure(f"Cannot use {self.name}: {cause}") from None


def _has_our_keys(description: Mapping[str, Any]) -> bool:
    ours = properties("Table")
    parts = ("KeySchema", "AttributeDefinitions")
    return all(one in description[part] for part in parts for one in ours[part])


def _retried(write: Callable[[], Outcome]) -> Outcome:
    """The SDK does not retry when a player's transaction was in the way."""
    for attempt in range(1, ATTEMPTS):
        try:
            return write()
        except ClientError as error:
            if type(error).__name__ != "TransactionConflictException":
                raise
            time.sleep(random.uniform(0, 0.01 * 2**attempt))
    return write()


_NUMBERS = ("version", "expiresAt", "format")
_SHARD = re.compile(r"STATS#(?P<game>.+)#\d\d")


def entries_of(scanned: Iterable[Item]) -> Iterator[Entry]:
    """The counters come last, since a scan meets their shards in no order."""
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for item in scanned:
        if shard := _SHARD.fullmatch(item["pk"]["S"]):
            totals[shard["game"]].update(_counts_of(item))
        elif is_a_record(item):
            yield KeyedRecord(items.key_of(item), record_of(item))
        else:
            raise _unknown_item(item)
    for game, counts in sorted(totals.items()):
        yield Counters(game, dict(sorted(counts.items())))


def is_a_record(item: Item) -> bool:
    """Of any format, so long as a copy would lose nothing."""
    numbers = (item.get(name, {}).get("N", "") for name in _NUMBERS)
    return (
        item.keys() == {"pk", "sk", "body", *_NUMBERS}
        and "S" in item["body"]
        and all(number.removeprefix("-").isdecimal() for number in numbers)
    )


def record_of(item: Item) -> Record:
    version, expires_at, found = (int(item[name]["N"]) for name in _NUMBERS)
    return Record(version, expires_at, item["body"]["S"], found)


def _counts_of(shard: Item) -> Counter[str]:
    try:
        return items.counts_of(shard)
    except (KeyError, ValueError):
        raise _unknown_item(shard) from None


def _unknown_item(item: Item) -> Failure:
    return Failure(
        f"The item {tuple(items.key_of(item))!r} does not have the attributes that this release "
        "can copy. If a later release wrote it, upgrade Deucejack. Otherwise mend or delete it."
    )
