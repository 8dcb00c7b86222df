"""A browser's storage as an earlier release left it, with the store that it played against."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from tests.support.sandbox import REPO


def thaw(sample: str, data_file: Path) -> dict[str, Any]:
    """Fills `data_file`. Gives the browser's `localStorage`, and the time that it was `savedAt`."""
    folder = REPO / "tests/samples" / sample
    with closing(sqlite3.connect(data_file)) as store:
        store.executescript((folder / "sqlite.sql").read_text("utf-8"))
    return dict(json.loads((folder / "local-storage.json").read_text("utf-8")))
