import socket
import sqlite3
import subprocess
import sys
from itertools import takewhile
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import requests

from deucejack_local.server import serve
from deucejack_local.server.gateway import Throttle
from deucejack_local.template import default_of, route_limits
from tests.blackbox.client import Client
from tests.support.commands import assert_one_clear_line
from tests.support.sandbox import REPO
from tests.support.servers import DEUCEJACK, QuietHandler, Server, stub_server

BOT = REPO / "examples/bot.py"


def test_a_port_in_use(deucejack, data_file):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert_one_clear_line(deucejack("serve", "--port", taken.getsockname()[1]), "in use")


@pytest.mark.parametrize("port", ["eighty", "70000", "8_0"])
def test_a_port_that_is_no_port(deucejack, port):
    assert_one_clear_line(deucejack("serve", PORT=port), port)


def test_a_data_file_that_cannot_be_written(deucejack, tmp_path):
    (tmp_path / "file").touch()
    for path in (tmp_path, tmp_path / "file/games.db"):
        assert_one_clear_line(deucejack("serve", PORT="0", DEUCEJACK_DB=str(path)), str(path))


@pytest.mark.parametrize(
    ("script", "naming"),
    [
        (None, "not a database"),
        ("CREATE TABLE recipes (name)", "another program's"),
        ("PRAGMA user_version = 99", "upgrade Deucejack"),
    ],
)
def test_a_data_file_that_is_not_ours_is_left_untouched(deucejack, data_file, script, naming):
    if script:
        sqlite3.connect(data_file).executescript(script)
    else:
        data_file.write_text("A shopping list, long enough to have a header.\n" * 9)
    before = data_file.read_bytes()
    assert_one_clear_line(deucejack("serve", PORT="0"), naming)
    assert data_file.read_bytes() == before


def test_a_table_that_does_not_exist(deucejack_apart, table):
    assert_one_clear_line(deucejack_apart("serve", PORT="0", DEUCEJACK_TABLE="absent"), "absent")


def test_the_cookie_is_secure_behind_a_proxy_that_ends_tls():
    with Server({"DEUCEJACK_DB": "new/folder/games.db"}) as server:
        response = Client(server.url).send("session", headers={"X-Forwarded-Proto": "https"})
        assert f"http://localhost:{server.port} " in server.output()
    assert response.headers["Set-Cookie"].endswith("; Secure")


def test_the_throttle_is_the_templates_for_each_route(monkeypatch):
    now = 0
    monkeypatch.setattr(
        "deucejack_local.server.gateway.time", SimpleNamespace(monotonic=lambda: now)
    )
    throttle = Throttle(route_limits())
    routes = ["POST /jack/start", "POST /challenge/answer", "POST /challenge/create"]
    for now, admitted in [(0, [30, 30, 3]), (1, [10, 25, 1]), (60, [30, 30, 3])]:  # noqa: B007
        assert [sum(throttle.admits(route) for _ in range(50)) for route in routes] == admitted


@pytest.mark.parametrize(
    ("address", "flag", "throttles"),
    [
        ("127.0.0.1", [], False),
        ("::1", [], False),
        ("0.0.0.0", [], True),
        ("::", [], True),
        ("192.0.2.7", [], True),
        ("0.0.0.0", ["--no-throttle"], False),
        ("127.0.0.1", ["--throttle"], True),
    ],
)
def test_the_limits_hold_on_any_address_but_loopback(
    deucejack, monkeypatch, data_file, address, flag, throttles
):
    monkeypatch.setattr(serve, "_free_address", lambda *asked: asked)  # nothing is bound
    monkeypatch.setattr(serve, "Server", granian := Mock())
    assert deucejack("serve", "--host", address, *flag).returncode == 0
    loader = granian().serve.call_args.kwargs["target_loader"]
    assert bool(loader.keywords["throttle"]) == throttles


def test_throttle_turns_a_flood_away_and_the_example_bot_waits_it_out(data_file):
    with Server({}, [DEUCEJACK, "serve", "--throttle"]) as server, requests.Session() as flood:
        answers = (flood.post(f"{server.url}/session") for _ in range(2000))
        before = sum(1 for _ in takewhile(lambda answer: answer.status_code != 429, answers))
        assert default_of("BurstLimit") <= before < 2000

    turned_away = []

    class Busy(QuietHandler):
        def do_POST(self):
            turned_away.append(self.headers["Idempotency-Key"])
            self.reply(429 if len(turned_away) < 10 else 418, b"{}")

    with stub_server(Busy) as url:
        code = f"import runpy, time; time.sleep = print; runpy.run_path({str(BOT)!r})"
        bot = subprocess.run(
            [sys.executable, "-c", code, url], capture_output=True, text=True, check=False
        )
    assert (len(turned_away), len(set(turned_away)), "418" in bot.stderr) == (10, 1, True)
    assert len(set(bot.stdout.split())) == 9, "each wait should be of another length"
