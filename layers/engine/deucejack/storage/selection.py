"""Picks the store from the environment, and imports only the one that it picked."""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from deucejack.start_up import on_lambda
from deucejack.storage.errors import Misconfigured
from deucejack.storage.store import Store


def current_store() -> Store:
    if table := os.environ.get("DEUCEJACK_TABLE"):
        return _dynamodb(table)
    if on_lambda():
        raise Misconfigured(
            "DEUCEJACK_TABLE is not set, and a Lambda function has no lasting disk."
        )
    return _sqlite(data_file())


def data_file() -> Path:
    if chosen := os.environ.get("DEUCEJACK_DB"):
        return Path(chosen).expanduser()
    if sys.platform == "win32":
        folder = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local")
    elif sys.platform == "darwin":
        folder = Path.home() / "Library/Application Support"
    else:
        folder = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    return folder / "deucejack/deucejack.db"


def is_aws(url: str) -> bool:
    host = (urlsplit(url).hostname or "").rstrip(".")
    return host.endswith((".amazonaws.com", ".amazonaws.com.cn", ".amazonaws.eu", ".api.aws"))


def require_local_endpoint(url: str) -> None:
    """Refuse AWS's own DynamoDB, which is where boto3 goes when the endpoint is unset or empty."""
    if is_aws(url):
        raise Misconfigured(
            "A local run must not reach a real table: set AWS_ENDPOINT_URL_DYNAMODB to a local "
            "DynamoDB."
        )


@cache
def _dynamodb(table: str) -> Store:
    from deucejack.storage.dynamodb import DynamoDbStore, connect

    client = connect()
    if os.environ.get("AWS_SAM_LOCAL"):
        require_local_endpoint(client.meta.endpoint_url)
    return DynamoDbStore(table, client)


@cache
def _sqlite(path: Path) -> Store:
    from deucejack.storage.sqlite import SqliteStore

    return SqliteStore(path)


if on_lambda():
    # Connect while the function initialises. The first request reports any error, in our format.
    with suppress(Misconfigured):
        current_store()
