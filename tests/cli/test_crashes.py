"""After a kill, the SQLite file alone has every game, and a log never damages another file."""

import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from deucejack.storage.errors import Misconfigured
from deucejack.storage.sqlite import SqliteStore
from deucejack_local.failure import Failure
from deucejack_local.transfer.exporting import export_store
from tests.blackbox.client import Client, refused
from tests.cli.test_serve_under_strain import eventually
from tests.support.deleting import cut_deletes_short
from tests.support.players import Player
from tests.support.raw_store import RawStore
from tests.support.sandbox import REPO
from tests.support.servers import Server
from tests.support.transfer import in_data_file


def play(url, games):
    for _ in range(games):
        Client(url).ok("jack/start")


def games_in(path):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return db.execute("SELECT value FROM counters WHERE name = 'gamesPlayed'").fetchone()[0]


def copy(source, target):
    """By another process, since closing a file here would drop this one's locks on it."""
    subprocess.run(["cp", source, target], check=True)
    return target


def test_after_a_kill_a_copy_has_every_game_and_a_backup_opens_as_it_was(data_file, tmp_path):
    with Server({}) as server:
        play(server.url, 10)
        with (
            closing(sqlite3.connect(data_file)) as live,
            closing(sqlite3.connect(tmp_path / "backup")) as backup,
        ):
            live.backup(backup)
        play(server.url, 20)
        server.kill()
    assert games_in(copy(data_file, tmp_path / "copy")) == 30
    copy(tmp_path / "backup", data_file)
    with Server({}) as server:
        assert Client(server.url).stats()["gamesPlayed"] == 10
        play(server.url, 1)
    assert games_in(data_file) == 11


def test_a_backup_that_is_written_over_a_live_file_is_left_as_it_was(data_file, tmp_path):
    with Server({}) as server:
        play(server.url, 3)
        backup = copy(data_file, tmp_path / "backup")
        play(server.url, 3)
        copy(backup, data_file)
        refused(Client(server.url).call("jack/start"), 503, "unavailable", "deleted or replaced")
    assert data_file.read_bytes() == backup.read_bytes()


@pytest.fixture
def crashed(data_file, tmp_path):
    """A file and a log with its last 3 games, as a kill leaves them while an export is reading."""
    Player().ok("jack/start")
    copy(data_file, tmp_path / "earlier.db")
    Player().ok("jack/start")
    with closing(sqlite3.connect(data_file, isolation_level=None)) as export:
        export.executescript("BEGIN; SELECT * FROM counters")
        for _ in range(3):
            Player().ok("jack/start")
        copy(f"{data_file}-wal", tmp_path / "crashed.db-wal")
        return copy(data_file, tmp_path / "crashed.db")


def test_a_files_own_log_is_applied(crashed):
    assert SqliteStore(crashed).counters("jack")["gamesPlayed"] == 5


def assert_refused_untouched(path):
    files = [path, path.with_name(f"{path.name}-wal")]
    before = [file.read_bytes() for file in files]
    with pytest.raises(Misconfigured, match="left by another version of the file"):
        SqliteStore(path)
    with in_data_file(path), pytest.raises(Failure, match="left by another version of the file"):
        export_store(str(path.with_name("export")))
    assert [file.read_bytes() for file in files] == before


@pytest.mark.parametrize("other", ["an earlier copy", "another store", "a file of format 1"])
def test_any_other_file_is_refused_untouched(crashed, tmp_path, other):
    source = tmp_path / "earlier.db" if other == "an earlier copy" else tmp_path / "other.db"
    if other == "another store":
        with in_data_file(source):
            Player().ok("jack/start")
    elif other == "a file of format 1":
        in_format_1(source).close()
    assert_refused_untouched(copy(source, crashed))


def in_format_1(path):
    db = sqlite3.connect(path, isolation_level=None)
    db.executescript((REPO / "tests/samples/format-4-whole/sqlite.sql").read_text())
    db.execute("PRAGMA journal_mode = WAL")
    return db


def test_a_log_of_format_1_is_applied_to_its_own_file_alone(tmp_path):
    own, restored, old = (tmp_path / name for name in ("own.db", "restored.db", "old.db"))
    add_sessions = "INSERT INTO sessions SELECT hex(randomblob(16)), 1, 2, body, 1 FROM sessions;"
    with closing(in_format_1(old)) as db:
        copy(old, restored)
        db.executescript(f"{add_sessions * 5} PRAGMA wal_checkpoint(TRUNCATE)")
        db.executescript(f"{add_sessions} UPDATE counters SET value = 700")
        copy(old, own)
        for path in (own, restored):
            shutil.copy(f"{old}-wal", f"{path}-wal")
    assert SqliteStore(own).counters("jack")["gamesPlayed"] == 700
    assert_refused_untouched(restored)


def test_a_server_finishes_the_deletes_that_were_cut_short(data_file, player):
    made = cut_deletes_short(player)
    with Server({}):
        assert eventually(lambda: "ERASING" not in "".join(RawStore(data_file, None).rows()))
    left = "".join(RawStore(data_file, None).rows())
    assert (made in left, "Secret" in left) == (False, False)
