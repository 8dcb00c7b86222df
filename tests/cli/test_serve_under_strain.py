"""The local server acknowledges only what it keeps, and stays within reach."""

import asyncio
import resource
import socket
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import pytest
import requests

from deucejack_local.server import gateway
from tests.blackbox.client import Client, refused, succeeded
from tests.support.project import copy_project, edit
from tests.support.servers import Server


@pytest.fixture
def server(data_file):
    with Server({}) as started:
        yield started


@pytest.fixture
def locked(server, data_file):
    """Another process's write lock."""
    with closing(sqlite3.connect(data_file, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield other


def eventually(holds):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        with suppress(requests.ConnectionError):
            if holds():
                return True
        time.sleep(0.1)
    return False


@pytest.mark.parametrize("part", ["", "-wal", "-shm"])
@pytest.mark.parametrize("replaced", [False, True], ids=["deleted", "replaced"])
def test_no_move_is_acknowledged_into_a_file_that_has_gone(server, data_file, part, replaced):
    client, path = Client(server.url), Path(f"{data_file}{part}")
    client.ok("jack/start")
    content = path.read_bytes()
    path.unlink()
    if replaced:
        path.write_bytes(content)
    for route in ("jack/move/stand", "jack/start", "jack/state"):
        refused(client.call(route), 503, "unavailable", "deleted or replaced")


def test_under_a_write_lock_reads_answer_and_writes_give_up_together(server, locked):
    with ThreadPoolExecutor(7) as pool:
        posts = [pool.submit(Client(server.url).call, "jack/start") for _ in range(7)]
        time.sleep(0.5)
        assert Client(server.url).stats()["gamesPlayed"] == 0
        assert not any(post.done() for post in posts)
        # Had they queued for a deadline each, the later ones would now get the file.
        wait(posts, return_when="FIRST_COMPLETED")
        wait(posts, timeout=4)
        locked.execute("ROLLBACK")
    for post in posts:
        refused(post.result(), 503, "unavailable")
    Client(server.url).ok("jack/start")
    assert Client(server.url).stats()["gamesPlayed"] == 1


def test_racing_starts_are_made_or_refused_and_never_left_in_doubt(server):
    client = Client(server.url)
    client.ok("session")
    with ThreadPoolExecutor(16) as pool:
        statuses = list(pool.map(lambda _: client.call("jack/start").status_code, range(96)))
    assert set(statuses) <= {200, 409}
    assert client.ok("jack/state")["fairness"]["deal"] == statuses.count(200)


def test_sigterm_answers_the_requests_in_flight(server, locked):
    with ThreadPoolExecutor(4) as pool, socket.create_connection(("127.0.0.1", server.port)):
        posts = [pool.submit(Client(server.url).call, "jack/start") for _ in range(4)]
        time.sleep(1)
        server.process.terminate()
        time.sleep(1)
        locked.execute("ROLLBACK")
        assert [succeeded(post.result())["fairness"]["deal"] for post in posts] == [1] * 4
        assert server.process.wait(30) == 0


def test_a_thousand_idle_connections_lock_nobody_out(server):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2048), hard))
    with ExitStack() as idle:
        for _ in range(1100):
            idle.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=10))
        assert Client(server.url).ok("jack/start")["moves"] == []


@pytest.mark.parametrize(
    "rest", ["Content-Length: 9\r\n\r\n{", "Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n"]
)
def test_stalled_uploads_lock_nobody_out(server, rest):
    with ExitStack() as stalled:
        for _ in range(300):
            one = stalled.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            one.sendall(f"POST /jack/start HTTP/1.1\r\nHost: a\r\n{rest}".encode())
        assert requests.get(server.url, timeout=10).ok
        assert Client(server.url).ok("jack/start")["moves"] == []


def test_a_stalled_upload_times_out(monkeypatch):
    monkeypatch.setattr(gateway, "UPLOAD_SECONDS", 0)
    scope = {"method": "POST", "path": "/jack/start", "query_string": b""}
    scope |= {"headers": [(b"content-length", b"9")], "scheme": "http", "client": ("127.0.0.1", 1)}
    uploaded, answered = asyncio.Queue(), asyncio.Queue()
    uploaded.put_nowait({"type": "http.request", "body": b"{", "more_body": True})
    asyncio.run(gateway.Gateway()(scope, uploaded.get, answered.put))
    assert answered.get_nowait()["status"] == 408


def test_half_a_body_is_not_taken_for_the_whole(server):
    client = Client(server.url)
    client.ok("acey/start")
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        head = f"POST /acey/bet?session={client.session} HTTP/1.1\r\nHost: a\r\nContent-Length: 9"
        connection.sendall(f"{head}\r\n\r\namount=1".encode())
        time.sleep(0.3)
    time.sleep(0.3)
    assert client.ok("acey/state")["bet"] is None


def test_a_second_server_cannot_share_the_port(server, deucejack):
    assert "in use" in deucejack("serve", "--port", server.port).stderr


def test_reload_takes_up_a_changed_handler_or_layer_and_outlives_a_mistake(tmp_path, data_file):
    env = copy_project(tmp_path)
    view = tmp_path / "layers/engine/deucejack/games/jack/stats_view.py"
    handler = tmp_path / "functions/jack_stats/app.py"
    with Server(env, [sys.executable, "-m", "deucejack_local", "serve", "--reload"]) as server:
        client = Client(server.url)
        client.ok("acey/start")
        edit(view, "Games played", "Hands dealt")
        assert eventually(lambda: client.ok("jack/stats").startswith("Hands dealt: 0"))
        edit(handler, '("jack")', '(("acey")')
        assert eventually(lambda: "SyntaxError" in server.output())
        edit(handler, '(("acey")', '("acey")')
        assert eventually(lambda: client.ok("jack/stats").startswith("Hands dealt: 1"))
