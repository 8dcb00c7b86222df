"""`deucejack export` and `import`: their peak memory with few records, and with many."""

import hashlib
import os
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

import boto3

from benchmarks.report import Weighed, print_table, weigh
from deucejack.storage.store import Key
from deucejack_local.table import create_table
from deucejack_local.transfer.entries import KeyedRecord
from deucejack_local.transfer.export_file import read_entries, write_entries
from tests.support.sandbox import REPO, leave_aws_out_of_reach
from tests.support.servers import ministack

SQLITE_SIZES = (10_000, 1_000_000)
DYNAMODB_SIZES = (5_000, 50_000)  # ministack holds its table in memory, and is slow


def copies_of_the_sample() -> Iterator[KeyedRecord]:
    """The sample's sessions, deals and challenges without end, each copy under ids of its own."""
    with (REPO / "tests/samples/export-1.jsonl").open() as file:
        sample = [entry for entry in read_entries(file) if isinstance(entry, KeyedRecord)]
    tomorrow = int(time.time()) + 24 * 60 * 60
    for copy in count():
        for key, record in sample:
            kind, subject, *rest = key.partition.split("#")
            new_id = hashlib.sha256(f"{copy}{subject}".encode()).hexdigest()[:32]
            new_key = Key("#".join([kind, new_id, *rest]), key.name)
            yield KeyedRecord(new_key, replace(record, expires_at=tomorrow))


def fingerprint(export: Path) -> int:
    """The same for two exports that have the same entries in any order."""
    with export.open() as file:
        return sum(hash(entry) for entry in read_entries(file) if isinstance(entry, KeyedRecord))


def there_and_back(size: int, store: Mapping[str, str]) -> dict[str, Weighed]:
    with tempfile.TemporaryDirectory() as folder:
        given, taken = Path(folder, "given.jsonl"), Path(folder, "taken.jsonl")
        with given.open("wb") as file:
            write_entries(file, islice(copies_of_the_sample(), size))
        store = {"DEUCEJACK_DB": f"{folder}/games.db", **store}
        costs = {"import": weigh("import", given, env=store)}
        costs["export"] = weigh("export", taken, env=store)
        if fingerprint(taken) != fingerprint(given):
            sys.exit(f"Of {size:,} records, those exported are not those imported.")
    return costs


def rows(name: str, stores: Mapping[int, Mapping[str, str]]) -> Iterator[list[str]]:
    few, many = (there_and_back(size, store) for size, store in stores.items())
    for command in few:
        sizes = " and ".join(f"{size:,}" for size in stores)
        peaks = f"{few[command].megabytes:.1f} and {many[command].megabytes:.1f} MB"
        yield [name, f"`{command}`", sizes, peaks, f"{many[command].seconds:.0f} s"]


def main() -> None:
    leave_aws_out_of_reach()
    table = list(rows("SQLite", {size: {} for size in SQLITE_SIZES}))
    with ministack() as emulator:
        os.environ["AWS_ENDPOINT_URL"] = emulator.url
        stores = {size: {"DEUCEJACK_TABLE": f"of-{size}"} for size in DYNAMODB_SIZES}
        for store in stores.values():
            create_table(boto3.client("dynamodb"), store["DEUCEJACK_TABLE"])
        table += rows("ministack", stores)
    print_table(["Store", "Command", "Records", "Peak memory", "The larger took"], table)


if __name__ == "__main__":
    main()
