import io

import pytest

from deucejack.api.telemetry import logger
from deucejack_local.server.readable_log import ReadableLines


@pytest.fixture
def lines(monkeypatch, logs):
    stream, handler = io.StringIO(), logger().registered_handler
    monkeypatch.setattr(handler, "formatter", ReadableLines())
    monkeypatch.setattr(handler, "stream", stream)
    return lambda: stream.getvalue().splitlines()


def test_a_request_is_one_line(data_file, player, lines):
    player.send("jack/stats")
    player.send("jack/state")
    answered, refused = lines()
    assert "GET /jack/stats  200  " in answered
    assert "1 storage call in " in answered
    assert "GET /jack/state  404 no-session  " in refused


def test_a_traceback_is_a_traceback(data_file, player, lines, monkeypatch):
    monkeypatch.setattr("deucejack.api.endpoint.parse_request", lambda *_: 1 / 0)
    player.send("jack/stats")
    _, first, *_, last, summary = lines()
    assert first.startswith("Traceback")
    assert last.startswith("ZeroDivisionError")
    assert "500 internal" in summary
