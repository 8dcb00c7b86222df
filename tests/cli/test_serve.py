import socket
import sqlite3

import pytest

from tests.blackbox.client import Client
from tests.support.commands import assert_one_clear_line
from tests.support.servers import Server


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
        ("PRAGMA user_version = 2", "upgrade Deucejack"),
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


def test_a_table_that_does_not_exist(deucejack, table):
    assert_one_clear_line(deucejack("serve", PORT="0", DEUCEJACK_TABLE="absent"), "absent")


def test_the_cookie_is_secure_behind_a_proxy_that_ends_tls():
    with Server({"DEUCEJACK_DB": "new/folder/games.db"}) as server:
        response = Client(server.url).send("session", headers={"X-Forwarded-Proto": "https"})
        assert f"http://localhost:{server.port} " in server.output()
    assert response.headers["Set-Cookie"].endswith("; Secure")
