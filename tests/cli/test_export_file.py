"""The export's file: what is refused, and that no failure costs anything."""

import gzip
import os
import sqlite3
import stat
from contextlib import closing

import pytest

from deucejack.storage.errors import NewerFormat
from deucejack.storage.store import Key, Record
from deucejack_local.failure import Failure
from deucejack_local.transfer.entries import KeyedRecord
from deucejack_local.transfer.export_file import read_entries
from deucejack_local.transfer.exporting import export_store
from deucejack_local.transfer.importing import import_file
from tests.support.sandbox import REPO
from tests.support.transfer import contents, lines_of, saved

WHOLE = (REPO / "tests/samples/export-1.jsonl").read_bytes()
LINES = WHOLE.splitlines(keepends=True)
REFUSED = {
    "empty": (b"", "is empty"),
    "cut in a line": (WHOLE[:-500], "is cut short"),
    "cut between lines": (b"".join(LINES[:-1]), "is cut short"),
    "a line lost": (b"".join(LINES[:9] + LINES[10:]), "checksum does not match"),
    "a digit changed": (WHOLE.replace(b'"version": 28', b'"version": 29'), "checksum does not"),
    "a bad byte": (WHOLE.replace(b"Woche", b"W\xffche"), "is damaged or is not an export"),
    "a broken line": (b"".join([*LINES[:4], b"{\n", *LINES[4:]]), "line 5: it is not JSON"),
    "deep nesting": (b"".join([LINES[0], b"[" * 10**5, b"\n", *LINES[1:]]), "line 2: it is not"),
    "a foreign line": (b"".join([LINES[0], b"[]\n", *LINES[1:]]), "line 2: it is neither"),
    "a wrong type": (WHOLE.replace(b'"version": 28', b'"version": "28"'), "its version is not"),
    "a huge number": (WHOLE.replace(b'"net": -1', b'"net": ' + b"9" * 20), "up to 64 bits"),
    "a huge body": (WHOLE.replace(b"Woche", b"W" * 410_000), "its body is not text of"),
    "a counter named pk": (WHOLE.replace(b'"net"', b'"pk"'), "a name that DynamoDB's items use"),
    "two in one": (WHOLE * 2, f"past the export's end, at line {len(LINES) + 1}"),
    "newer": (WHOLE.replace(b'"format": 1', b'"format": 3', 1), "format 3.*Upgrade Deucejack"),
    "no format": (WHOLE.replace(b'"format": 1', b'"format": "1"', 1), "not a whole number"),
    "bad origins": (
        b"".join([LINES[0], b'{"store": "a", "imported": {"b": 1}}\n', *LINES[1:]]),
        "line 2: its imported",
    ),
    "a drill": (b'{"file": "deucejack-drill", "format": 1}', "not a Deucejack export"),
    "compressed": (gzip.compress(WHOLE), "If it is compressed, unpack it"),
    "a data file": (b"SQLite format 3\0\x10\0\xff", "If it is an SQLite file, name it"),
}


@pytest.fixture
def backup(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups/backup.jsonl"


@pytest.mark.parametrize(("data", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_bad_file_is_refused_before_the_store_is_opened(data_file, backup, data, cause):
    backup.write_bytes(data)
    with pytest.raises(Failure, match=cause):
        import_file(str(backup))
    assert not data_file.exists()


def test_no_part_of_a_file_passes_for_the_whole(backup):
    saved(backup, KeyedRecord(Key("A#1", "A"), Record(1, 2, "{}")))
    for size in reversed(range(backup.stat().st_size - 1)):
        os.truncate(backup, size)
        with backup.open() as file, pytest.raises(Failure):
            list(read_entries(file))


def test_a_copy_made_as_windows_text_imports(data_file, backup, set_clock):
    set_clock(0)
    backup.write_bytes(b"\xef\xbb\xbf" + WHOLE.replace(b"\n", b"\r\n") + b"\r\n")
    import_file(str(backup))
    export_store(str(backup), force=True)
    assert lines_of(backup) == sorted(WHOLE.decode().splitlines()[1:-1])


def test_an_export_is_private_even_in_place_of_a_public_one(data_file, backup, player):
    player.play_blackjack()
    backup.write_bytes(WHOLE)
    backup.chmod(0o644)
    export_store(str(backup), force=True)
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert len(lines_of(backup)) == len(contents()) == 3
    assert backup.read_text().startswith('{"file": "deucejack-export", "format": 2, ')


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE deals SET expires_at = 'soon'", r"damaged at .*DEAL#jack.*its expiresAt"),
        ("UPDATE counters SET format = 2", "counter is stored in format 2"),
        ("PRAGMA user_version = 3", "data file is stored in format 3"),
        ("PRAGMA application_id = 7", "not Deucejack's database"),
        ("CREATE TABLE leagues (name)", "leave out its table 'leagues'"),
    ],
)
def test_a_failed_export_keeps_the_older_backup(data_file, backup, player, change, cause):
    player.play_blackjack()
    with closing(sqlite3.connect(data_file, isolation_level=None)) as db:
        db.execute(change)
    backup.write_bytes(WHOLE)
    with pytest.raises((Failure, NewerFormat), match=cause):
        export_store(str(backup))
    assert {file: file.read_bytes() for file in backup.parent.iterdir()} == {backup: WHOLE}


def test_an_export_makes_no_store(data_file, backup):
    with pytest.raises(Failure, match="There is no data file"):
        export_store(str(backup))
    assert (data_file.exists(), backup.exists()) == (False, False)


def test_an_export_replaces_nothing_but_an_export(data_file, backup, player):
    player.play_blackjack()
    before = contents()
    for name, cause in [
        (data_file, "is not an export that can be read, so it was kept"),
        (backup.parent, "needs a file's name"),
        ("-", "needs a file's name"),
        (backup / "inside", "Cannot write .*No such file"),
    ]:
        with pytest.raises(Failure, match=cause):
            export_store(str(name), force=True)
    assert contents() == before
