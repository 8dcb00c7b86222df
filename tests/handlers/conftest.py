import time
from types import SimpleNamespace

import pytest

from deucejack.storage.selection import current_store
from tests.handlers.faults import Wire


@pytest.fixture
def wire(table, monkeypatch):
    session = current_store()._client._endpoint.http_session
    wire = Wire(session.send)
    monkeypatch.setattr(session, "send", wire.send)
    for module in ("botocore.endpoint", "deucejack.storage.dynamodb"):
        monkeypatch.setattr(f"{module}.time", SimpleNamespace(sleep=lambda _: None))
    return wire


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(now):
        monkeypatch.setattr(time, "time", lambda: now)

    return set_to
