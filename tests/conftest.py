import gc
import logging
import os
import random
import signal
import sqlite3
import time
import uuid
from functools import cache
from types import SimpleNamespace

import boto3
import botocore.session
import pytest
from botocore.hooks import EventAliaser
from hypothesis import settings

from deucejack.api.telemetry import logger
from deucejack.storage.selection import current_store
from deucejack_local.table import create_table
from tests.support.faults import Wire
from tests.support.players import Player
from tests.support.raw_store import RawStore
from tests.support.sandbox import SHORTCUTS, leave_aws_out_of_reach

leave_aws_out_of_reach()
gc.set_threshold(50_000)  # moto and Hypothesis make many objects, so collecting often is slow
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [SHORTCUTS, os.environ.get("PYTHONPATH")]))
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Each new session would read AWS's models again, which takes longer than most tests.
botocore.session.create_loader = cache(botocore.session.create_loader)
# It would also work out again what each of its events is called.
EventAliaser._alias_event_name = EventAliaser(None)._alias_event_name

# A background job ignores SIGINT, and nohup SIGHUP. A child inherits that, but not a handler.
for number in (signal.SIGINT, signal.SIGHUP, signal.SIGTERM):
    if signal.getsignal(number) is signal.SIG_IGN:
        signal.signal(number, lambda *_: None)

UNREAD_LOGS = "WARNING"  # only `logs` reads each request's line, and there are 30,000 of them
logger().setLevel(UNREAD_LOGS)

LONGEST_FIRST = (
    *("deploy/test_deploy", "browser", "handlers/test_openapi", "cli/", "deploy", "contract"),
    *("clients", "views", "pages", "unit", "handlers", "blackbox"),
)


def pytest_collection_modifyitems(items):
    """Workers take whole files in this order, so with the short ones last they end together."""

    def place(item):
        matches = [item.nodeid.startswith(f"tests/{start}") for start in LONGEST_FIRST]
        return [*matches, True].index(True)

    items.sort(key=place)


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests, which last to the end


def pytest_sessionfinish():
    gc.freeze()  # or pytest goes through all that is left five times over


@pytest.fixture(scope="session")
def moto_url():
    from tests.support.moto_server import moto  # slow, and the quick tests have no need of it

    with moto() as url:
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


def without_waiting_for_the_disk(*arguments, connect=sqlite3.connect, **options):
    """A scratch file need not outlast a power cut. A server in its own process still waits."""

    class Unsynced(sqlite3.Connection):
        def execute(self, statement, *values):
            unsynced = statement.replace("synchronous = FULL", "synchronous = OFF")
            return super().execute(unsynced, *values)

    return connect(*arguments, **{"factory": Unsynced} | options)


@pytest.fixture
def data_file(tmp_path, monkeypatch):
    """An SQLite file that does not exist yet, chosen as the store."""
    monkeypatch.setattr(sqlite3, "connect", without_waiting_for_the_disk)
    monkeypatch.setenv("DEUCEJACK_DB", str(tmp_path / "games.db"))
    return tmp_path / "games.db"


@pytest.fixture(params=["data_file", "table"], ids=["sqlite", "dynamodb"])
def either_store(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def raw(either_store, dynamodb):
    return RawStore(either_store, dynamodb)


@pytest.fixture
def player():
    return Player()


@pytest.fixture
def wire(table, monkeypatch):
    session = current_store()._client._endpoint.http_session
    wire = Wire(session.send)
    monkeypatch.setattr(session, "send", wire.send)
    for module in ("botocore.endpoint", "deucejack.storage.dynamodb"):
        monkeypatch.setattr(f"{module}.time", SimpleNamespace(sleep=lambda _: None))
    return wire


@pytest.fixture
def just_before(either_store, monkeypatch):
    """Makes `rival` happen between a request's reads and its next call of the store's `method`."""

    def arrange(method, rival):
        store = current_store()
        real = getattr(store, method)

        def overtaken(*arguments):
            monkeypatch.setattr(store, method, real)
            rival()
            return real(*arguments)

        monkeypatch.setattr(store, method, overtaken)

    return arrange


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(now):
        monkeypatch.setattr(time, "time", lambda: now)

    return set_to


@pytest.fixture
def fixed_seeds(monkeypatch):
    """Makes server seeds repeatable. Seed the generator that this gives to start them again."""
    source = random.Random(0)
    for module in ("opening", "play"):
        monkeypatch.setattr(f"deucejack.sessions.{module}.fresh_seed", lambda: source.randbytes(32))
    return source


@pytest.fixture
def logs(capsys, caplog):
    """Gives what was logged since the last call: metrics, our log lines and any library's."""
    lines = []
    handler = logging.Handler()
    handler.emit = lambda record: lines.append(logger().registered_formatter.format(record))
    logger().addHandler(handler)
    logger().setLevel("INFO")

    def new_lines():
        text = "\n".join([*lines, *capsys.readouterr(), caplog.text])
        lines.clear()
        caplog.clear()
        return text

    yield new_lines
    logger().setLevel(UNREAD_LOGS)
    logger().removeHandler(handler)
