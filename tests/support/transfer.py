"""Runs export and import in this process, on the store that the test has chosen."""

import os
from contextlib import closing
from unittest.mock import patch

from deucejack_local.transfer.export_file import write_entries
from deucejack_local.transfer.stats import ORIGINS
from deucejack_local.transfer.stores import open_source


def in_data_file(path):
    """Within this, the store is another SQLite file."""
    return patch.dict(os.environ, DEUCEJACK_DB=str(path), DEUCEJACK_TABLE="")


def contents():
    """Each record by its key, and each game's counters by its name."""
    with closing(open_source()) as source:
        return {key: value for key, value in source.entries() if key != ORIGINS}


def saved(path, *entries):
    with path.open("wb") as file:
        write_entries(file, entries)
    return str(path)


def lines_of(path):
    """An export's records and counters, apart from their order."""
    lines = path.read_text().splitlines()[1:-1]
    return sorted(line for line in lines if not line.startswith('{"store"'))
