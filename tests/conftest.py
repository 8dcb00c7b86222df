import uuid

import boto3
import pytest
from hypothesis import settings

from deucejack_local.table import create_table
from tests.support import servers
from tests.support.players import Player
from tests.support.sandbox import leave_aws_out_of_reach

leave_aws_out_of_reach()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def moto_url():
    with servers.moto() as url:
        yield url


@pytest.fixture(scope="session")
def dynamodb(moto_url):
    return boto3.client("dynamodb", endpoint_url=moto_url)


@pytest.fixture
def table(moto_url, dynamodb, monkeypatch):
    """An empty table, built from the template and chosen as the store."""
    name = f"test-{uuid.uuid4()}"
    create_table(dynamodb, name)
    monkeypatch.setenv("DEUCEJACK_TABLE", name)
    monkeypatch.setenv("AWS_ENDPOINT_URL_DYNAMODB", moto_url)
    yield name
    dynamodb.delete_table(TableName=name)


@pytest.fixture
def data_file(tmp_path, monkeypatch):
    """An SQLite file that does not exist yet, chosen as the store."""
    monkeypatch.setenv("DEUCEJACK_DB", str(tmp_path / "games.db"))
    return tmp_path / "games.db"


@pytest.fixture(params=["data_file", "table"], ids=["sqlite", "dynamodb"])
def either_store(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def player():
    return Player()
