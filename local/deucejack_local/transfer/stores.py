"""Opens the store that the environment names, as a server would choose it."""

import os

from deucejack_local.data_file import data_file
from deucejack_local.transfer.dynamodb import DynamoDbTable
from deucejack_local.transfer.sqlite import SqliteSource, SqliteTarget

Source = DynamoDbTable | SqliteSource
"""Its `id` is its own. One that an import has recorded goes before that, and outlasts a restore."""
Target = DynamoDbTable | SqliteTarget
"""It merges as `judge` says. Each check is atomic with its write, since a server may be running."""


def open_source() -> Source:
    table = os.environ.get("DEUCEJACK_TABLE")
    return DynamoDbTable(table) if table else SqliteSource(data_file())


def open_target() -> Target:
    table = os.environ.get("DEUCEJACK_TABLE")
    return DynamoDbTable(table) if table else SqliteTarget(data_file())
