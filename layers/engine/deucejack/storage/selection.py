"""Picks the store from the environment, and imports only the one that it picked."""

import os
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from deucejack.storage.errors import Misconfigured
from deucejack.storage.store import Store


def on_lambda() -> bool:
    return "AWS_LAMBDA_FUNCTION_NAME" in os.environ


def current_store() -> Store:
    if table := os.environ.get("DEUCEJACK_TABLE"):
        return _dynamodb(table)
    if on_lambda():
        raise Misconfigured(
            "DEUCEJACK_TABLE is not set, and a Lambda function has no lasting disk."
        )
    if file := os.environ.get("DEUCEJACK_DB"):
        return _sqlite(file)
    raise Misconfigured("Set DEUCEJACK_TABLE or DEUCEJACK_DB, to say where games are kept.")


@cache
def _dynamodb(table: str) -> Store:
    from deucejack.storage.dynamodb import DynamoDbStore, connect

    client = connect()
    if os.environ.get("AWS_SAM_LOCAL"):
        require_local_endpoint(client.meta.endpoint_url)
    return DynamoDbStore(table, client)


@cache
def _sqlite(file: str) -> Store:
    from deucejack.storage.sqlite import SqliteStore

    return SqliteStore(Path(file).expanduser())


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
