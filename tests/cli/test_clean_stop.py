"""After a clean stop, the SQLite file alone holds every game."""

import os
import shutil
import signal
import socket
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.blackbox.client import Client
from tests.support.servers import DEUCEJACK, Server

# In a group of its own, as in a terminal, and quick to kill a worker that will not stop.
IN_A_TERMINAL = [
    sys.executable,
    "-c",
    "import os; from deucejack_local import cli; from deucejack_local.server import serve\n"
    "os.setpgrp(); serve.DRAIN_SECONDS = 1; cli.main()",
    "serve",
]


def files_beside(data_file):
    return [path.name for path in data_file.parent.glob(f"{data_file.name}*")]


def games_in_a_copy(data_file):
    with closing(sqlite3.connect(shutil.copy(data_file, data_file.with_name("copy.db")))) as copy:
        return copy.execute("SELECT value FROM counters WHERE name = 'gamesPlayed'").fetchall()


@pytest.mark.parametrize("options", [[], ["--reload"]], ids=["plain", "reload"])
def test_sigterm(data_file, options):
    with Server({}, [DEUCEJACK, "serve", *options]) as server:
        Client(server.url).ok("jack/start")
    assert (server.process.returncode, files_beside(data_file)) == (0, ["games.db"])
    assert games_in_a_copy(data_file) == [(1,)]


def test_ctrl_c_while_a_request_never_ends(data_file):
    with (
        Server({}, IN_A_TERMINAL) as server,
        socket.create_connection(("127.0.0.1", server.port)) as stuck,
    ):
        stuck.sendall(b"POST /acey/bet HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n")
        Client(server.url).ok("jack/start")
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(30) == 0
    assert (files_beside(data_file), games_in_a_copy(data_file)) == (["games.db"], [(1,)])


def test_while_another_program_has_the_file_open(data_file):
    with Server({}) as server, closing(sqlite3.connect(data_file)) as other:
        Client(server.url).ok("jack/start")
        other.execute("SELECT * FROM counters").fetchall()
        server.process.terminate()
        assert (server.process.wait(30), games_in_a_copy(data_file)) == (0, [(1,)])


def test_a_file_that_took_its_place_is_left_untouched(data_file):
    with Server({}) as server:
        backup = shutil.copy(data_file, data_file.with_name("backup.db"))
        Client(server.url).ok("jack/start")
        restored = backup.read_bytes()
        backup.replace(data_file)
    assert data_file.read_bytes() == restored


def test_invoke(deucejack_apart, data_file):
    assert deucejack_apart("invoke", "jack_start").returncode == 0
    assert (files_beside(data_file), games_in_a_copy(data_file)) == (["games.db"], [(1,)])
