"""Reads and fills a store with none of the engine's code."""

import json
import sqlite3
from contextlib import closing

_TABLES = ("sessions", "deals", "records", "counters")


class RawStore:
    """A row is one line of JSON. `where` is a table's name or a file's path."""

    def __init__(self, where, dynamodb):
        self._where, self._dynamodb = where, dynamodb

    def rows(self):
        if isinstance(self._where, str):
            found = self._dynamodb.scan(TableName=self._where)["Items"]
        else:
            with closing(sqlite3.connect(self._where)) as db:
                found = [
                    (one, *row) for one in _TABLES for row in db.execute(f"SELECT * FROM {one}")
                ]
        return {json.dumps(row, sort_keys=True).replace(" " * 4096, "") for row in found}

    def put(self, rows):
        self._put([json.loads(row) for row in rows])

    def load(self, sample):
        """Fills an empty store from a folder of tests/samples."""
        if isinstance(self._where, str):
            self._put(json.loads((sample / "dynamodb.json").read_text()))
        else:
            with closing(sqlite3.connect(self._where)) as db:
                db.executescript("PRAGMA synchronous = OFF;" + (sample / "sqlite.sql").read_text())

    def _put(self, parsed):
        if isinstance(self._where, str):
            puts = [{"PutRequest": {"Item": item}} for item in parsed]
            for at in range(0, len(puts), 25):
                self._dynamodb.batch_write_item(RequestItems={self._where: puts[at : at + 25]})
        else:
            with closing(sqlite3.connect(self._where)) as db, db:
                for table, *row in parsed:
                    db.execute(f"REPLACE INTO {table} VALUES ({','.join('?' * len(row))})", row)
