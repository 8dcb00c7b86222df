"""What export and import do to each store. tests/cli has the file and the whole commands."""

import re
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import closing
from uuid import uuid4

import pytest

from deucejack.sessions.stored import owner_of
from deucejack.storage import dynamodb_items as items
from deucejack.storage.errors import Unavailable
from deucejack.storage.selection import current_store
from deucejack.storage.store import Key, Record, Write
from deucejack_local.failure import Failure
from deucejack_local.table import create_table
from deucejack_local.transfer import merging
from deucejack_local.transfer.dynamodb import DynamoDbTable
from deucejack_local.transfer.entries import Counters, KeyedRecord, Origins, Outcome
from deucejack_local.transfer.exporting import export_store
from deucejack_local.transfer.importing import import_file
from deucejack_local.transfer.sqlite import SqliteTarget
from deucejack_local.transfer.stores import open_source
from tests.handlers.test_stored_format import SAMPLES, assert_answers, facts_of
from tests.support import faults
from tests.support.challenges import answer_all, daily_id, hosted, take
from tests.support.deleting import cut_deletes_short, delete, names_on
from tests.support.players import USER_WINS, Player
from tests.support.raw_store import RawStore
from tests.support.sandbox import REPO
from tests.support.transfer import contents, in_data_file, lines_of, saved

LATER = int(time.time()) + 10_000
SESSION = Key("SESSION#a", "SESSION")
FROZEN = REPO / "tests/samples/export-1.jsonl"
FROZEN_FROM = REPO / "tests/samples/format-2-challenges"
WHOLE = REPO / "tests/samples/format-4-whole"


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup.jsonl"


@pytest.mark.parametrize("folder", SAMPLES, ids=lambda folder: folder.name)
def test_every_stored_format_moves_both_ways(
    folder, table, dynamodb, set_clock, tmp_path, monkeypatch
):
    monkeypatch.setattr("deucejack_local.transfer.dynamodb.PAGE_ITEMS", 7)
    facts = facts_of(folder, set_clock)
    RawStore(table, dynamodb).load(folder)
    export_store(str(tmp_path / "table.jsonl"))
    with in_data_file(tmp_path / "from-table.db"):
        import_file(str(tmp_path / "table.jsonl"))
        export_store(str(tmp_path / "again.jsonl"))
        assert_answers(facts)
    assert lines_of(tmp_path / "again.jsonl") == lines_of(tmp_path / "table.jsonl")

    dynamodb.delete_table(TableName=table)
    create_table(dynamodb, table)
    RawStore(tmp_path / "old.db", dynamodb).load(folder)
    with in_data_file(tmp_path / "old.db"):
        export_store(str(tmp_path / "file.jsonl"))
    import_file(str(tmp_path / "file.jsonl"))
    assert_answers(facts)


@pytest.mark.parametrize(
    ("file", "folder"),
    [
        (FROZEN, FROZEN_FROM),
        *((one, one.parent) for one in sorted(FROZEN.parent.glob("*/export.jsonl"))),
    ],
    ids=lambda path: path.name,
)
def test_a_released_export_still_imports(data_file, set_clock, file, folder):
    facts = facts_of(folder, set_clock)
    import_file(str(file))
    assert_answers(facts)


def test_kinds_and_formats_to_come_are_copied_as_they_are(either_store, backup):
    entries = [
        KeyedRecord(Key("LEAGUE#♠", "ROUND#1"), Record(7, LATER, 'not JSON\n"\u2028\0', 99)),
        KeyedRecord(Key("SESSION#a", "BADGE#first"), Record(1, LATER + 1, "{}", 3)),
        KeyedRecord(Key("SESSION#a", "DEAL#new#game#000000000004"), Record(4, LATER + 2, "{}")),
        KeyedRecord(Key("SESSION#a", "DEAL#unnumbered"), Record(2, LATER + 3, "{}")),
        Counters("new#game", {"net": -(2**62), "none": 0}),
    ]
    import_file(saved(backup, *entries))
    assert contents() == dict(entries)


@pytest.mark.parametrize(
    ("ours", "said"),
    [
        (Record(6, LATER, "ours", 2), "Imported 1 record into"),
        (Record(5, LATER, "theirs", 2), "1 record that the store already had"),
        (Record(5, LATER, "ours", 2), "1 record of which the store has a newer"),
        (Record(4, LATER + 1, "ours", 2), "1 record of which the store has a newer"),
        (Record(9, LATER - 1, "played more, but earlier", 2), "has a newer"),
        (Record(9, LATER, "in an earlier format", 1), "has a newer"),
    ],
)
def test_only_a_newer_record_replaces_one(either_store, backup, capsys, ours, said):
    theirs = Record(5, LATER, "theirs", 2)
    import_file(saved(backup, KeyedRecord(SESSION, theirs)))
    capsys.readouterr()
    import_file(saved(backup, KeyedRecord(SESSION, ours)))
    assert said in capsys.readouterr().out
    assert contents() == {SESSION: ours if said.startswith("Imported") else theirs}


def play(games, net=0):
    write = Write(uuid4().hex, Record(1, LATER, "{}"), "jack", Counter(gamesPlayed=games, net=net))
    current_store().commit(write)


def played():
    return current_store().counters("jack")["gamesPlayed"]


def test_counters_add_up_and_no_repeat_or_round_trip_doubles_them(either_store, tmp_path):
    old, new, third = (str(tmp_path / name) for name in ("old", "new", "third"))
    with in_data_file(tmp_path / "old.db"):
        play(375, net=20)
        export_store(old)
    play(1)
    for _ in range(2):
        import_file(old)
        assert played() == 376
    export_store(new)
    with in_data_file(tmp_path / "old.db"):
        play(10, net=-50)
        import_file(new)
        assert played() == 386
        export_store(old)
    with in_data_file(tmp_path / "third.db"):
        play(100)
        for file in (old, new):
            import_file(file)
        export_store(third)
    for file in (third, old, new):
        import_file(file)
        assert current_store().counters("jack") == {"gamesPlayed": 486, "net": -30}


def test_a_store_that_was_copied_with_no_record_of_it_is_not_counted_twice(either_store, tmp_path):
    """As by a point-in-time restore, or by an export that had no store id."""
    backup = str(tmp_path / "backup")
    with in_data_file(tmp_path / "first.db"):
        play(30)
        copied = [KeyedRecord(*one) for one in contents().items() if one[0] != "jack"]
        play(5)
        export_store(backup)
    import_file(saved(tmp_path / "copy", Counters("jack", {"gamesPlayed": 30, "net": 0}), *copied))
    import_file(backup)
    assert played() == 35
    play(1)
    with in_data_file(tmp_path / "first.db"):
        play(2)
        export_store(backup)
    import_file(backup)
    assert played() == 38


def test_a_file_of_format_1_keeps_its_id_through_its_upgrade(data_file, backup, set_clock):
    facts_of(WHOLE, set_clock)
    with closing(sqlite3.connect(data_file)) as db:
        db.executescript((WHOLE / "sqlite.sql").read_text())
    before = data_file.read_bytes()
    export_store(str(backup))
    assert data_file.read_bytes() == before
    play(1)
    export_store(str(backup))


def test_an_export_with_no_store_id_sets_counters_only_where_a_game_has_none(
    either_store, backup, capsys
):
    play(1)
    saved(backup, Counters("jack", {"gamesPlayed": 40}), Counters("acey", {"bets": 7}))
    for _ in range(2):
        import_file(str(backup))
        assert re.search(r"\bjack\b.* its own", capsys.readouterr().out)
        assert (played(), current_store().counters("acey")) == (1, {"bets": 7})


def test_an_export_replaces_only_a_backup_that_it_loses_nothing_of(either_store, backup, tmp_path):
    def refusal():
        before = backup.read_bytes()
        with pytest.raises(Failure, match="--force") as failure:
            export_store(str(backup))
        assert (backup.read_bytes(), list(tmp_path.glob("*.partial"))) == (before, [])
        return str(failure.value)

    with in_data_file(tmp_path / "other.db"):
        play(1)
        shutil.copy(tmp_path / "other.db", tmp_path / "earlier.db")
        play(1)
        export_store(str(backup))
    with in_data_file(tmp_path / "earlier.db"):
        assert "lacks" in refusal()
    current_store()
    assert "is empty" in refusal()
    play(500)
    assert "another store" in refusal()
    export_store(str(backup), force=True)
    play(1)
    export_store(str(backup))
    assert '"gamesPlayed": 501' in backup.read_text()


def test_a_backup_with_no_store_id_is_replaced_by_the_store_that_has_its_sessions(
    data_file, backup, set_clock
):
    facts_of(WHOLE, set_clock)
    shutil.copy(WHOLE / "export.jsonl", backup)
    play(500)
    with pytest.raises(Failure, match="another store"):
        export_store(str(backup))
    with in_data_file(backup.with_name("its.db")):
        import_file(str(backup))
        export_store(str(backup))


@pytest.mark.parametrize("shard", [0, items.SHARDS - 1])
def test_any_one_shard_means_that_a_game_has_counters(table, dynamodb, backup, shard):
    counts = {"format": items.number(1), "bets": items.number(2)}
    dynamodb.put_item(TableName=table, Item=items.shard_key("acey", shard) | counts)
    import_file(saved(backup, Counters("acey", {"bets": 7})))
    assert current_store().counters("acey") == {"bets": 2}


def test_expired_records_stay_behind(either_store, backup, set_clock, capsys):
    lasting = KeyedRecord(Key("SESSION#b", "SESSION"), Record(1, LATER + 1, "{}"))
    both = saved(backup.with_name("both"), KeyedRecord(SESSION, Record(1, LATER, "{}")), lasting)
    import_file(both)
    set_clock(LATER)
    export_store(str(backup))
    assert len(lines_of(backup)) == 1
    with in_data_file(backup.with_name("new.db")):
        import_file(both)
        assert contents() == dict([lasting])
    assert capsys.readouterr().out.count("1 record that had expired") == 2


def test_an_import_that_failed_partway_is_finished_by_a_repeat(
    either_store, monkeypatch, set_clock, tmp_path
):
    facts_of(FROZEN_FROM, set_clock)
    with in_data_file(tmp_path / "at-once.db"):
        import_file(str(FROZEN))
        whole = contents()
    kind = DynamoDbTable if isinstance(either_store, str) else SqliteTarget
    merge, batches = kind.merge, iter(range(4))

    def failing(target, records):
        if next(batches, None) is None:
            raise Unavailable("The disk is full.")
        return merge(target, records)

    with monkeypatch.context() as patch:
        patch.setattr(merging, "BATCH", 3)
        patch.setattr(kind, "merge", failing)
        with pytest.raises(Failure, match=r"The disk is full\. .* safe to repeat"):
            import_file(str(FROZEN))
    assert 0 < len(contents()) < len(whole)
    import_file(str(FROZEN))
    assert contents() == whole


def test_a_daily_with_other_questions_is_left_out_whole(data_file, backup, capsys):
    visitor = Player()
    with in_data_file(backup.with_name("source.db")):
        take(visitor, daily_id())
        visitor.ok("jack/start", cards=USER_WINS)
        export_store(str(backup))
    local = Player()
    take(local, daily_id(), wrong=[1])
    before = local.ok("challenge/board", id=daily_id())
    import_file(str(backup))
    assert f"other questions for '{daily_id()}'" in capsys.readouterr().out
    assert local.ok("challenge/board", id=daily_id()) == before
    assert visitor.ok("jack/state")["user"]["total"] == 19
    assert take(visitor, daily_id())["correct"] == 10
    assert local.ok("challenge/board", id=daily_id())["finished"] == 2


def test_deletes_stand_whichever_export_comes_last(either_store, tmp_path, player):
    before, after = str(tmp_path / "before"), str(tmp_path / "after")
    with in_data_file(tmp_path / "source.db"):
        (made, host), (other, _) = hosted(), hosted()
        player.play_blackjack()
        take(player, other["id"], name="Secret player")
        take(Player(), other["id"], name="Stays")
        take(Player(), made["id"], name="Secret pupil")
        export_store(before)
        delete(player)
        host.ok("challenge/delete", id=made["id"])
        export_store(after)
        expected = contents()
        import_file(before)
        assert contents() == expected
    for file in (before, after, before):
        import_file(file)
    assert contents().keys() == expected.keys()
    assert player.send("jack/state").body["code"] == "no-session"
    assert names_on(other["id"]) == ["Stays"]


def test_a_delete_that_overtakes_an_import_stands_too(data_file, backup, player, monkeypatch):
    player.play_blackjack()
    export_store(str(backup))
    merge = SqliteTarget.merge

    def overtaken(target, records):
        delete(player)
        return merge(target, records)

    monkeypatch.setattr(SqliteTarget, "merge", overtaken)
    import_file(str(backup))
    assert owner_of(player.session) not in str(contents())


def test_nothing_of_a_delete_that_was_cut_short_is_exported(either_store, backup, player):
    made = cut_deletes_short(player)
    export_store(str(backup))
    text = backup.read_text()
    assert [one for one in (made, owner_of(player.session), "Secret") if one in text] == []
    assert text.count("DELETED#") == 2


def test_nor_is_it_imported_from_a_released_export(data_file, set_clock):
    half_deleted = facts_of(WHOLE, set_clock)["challenges"]["half deleted"]["id"]
    import_file(str(WHOLE / "export.jsonl"))
    assert half_deleted not in str(contents())


def test_an_import_takes_no_name_from_another_holder(data_file, backup, capsys):
    made, visitor = hosted()[0]["id"], Player()
    export_store(str(backup))
    with in_data_file(backup.with_name("elsewhere.db")):
        import_file(str(backup))
        visitor.ok("challenge/join", id=made, name="Ann")
        export_store(str(backup), force=True)
    run = (holder := Player()).ok("challenge/join", id=made, name="Ann")
    import_file(str(backup))
    assert re.search(rf"\b1 .*names.*{made}", capsys.readouterr().out)
    assert visitor.send("challenge/state", id=made).body["code"] == "no-game"
    assert answer_all(holder, run)["finished"]


def test_an_export_of_a_live_file_shows_one_moment(data_file, player):
    player.play_blackjack()
    before = contents()
    with closing(open_source()) as source:
        entries = source.entries()
        first = next(entries)
        player.play_blackjack()
        assert dict([first, *entries]) == before != contents()


@pytest.fixture
def wired(table, monkeypatch):
    """The table as an import sees it, and the wire under its client."""
    with closing(DynamoDbTable(table)) as target:
        session = target._client._endpoint.http_session
        wire = faults.Wire(session.send)
        monkeypatch.setattr(session, "send", wire.send)
        yield target, wire


def test_a_move_made_during_an_import_is_not_overwritten(wired):
    target, wire = wired
    current_store().commit(Write("a", Record(1, LATER, "first")))
    move = Write("a", Record(2, LATER + 1, "the player's"))
    nothing, moving = (
        faults.overtaken_by(do) for do in (list, lambda: current_store().commit(move))
    )
    wire.queue("write", nothing, moving)
    assert target.merge([KeyedRecord(SESSION, Record(5, LATER, "ours"))]) == [Outcome.KEPT_OTHER]
    assert current_store().load("a") == move.session


def test_an_import_outlasts_conflicts_with_players(wired):
    target, wire = wired
    wire.queue("write", faults.conflict, faults.conflict)
    assert target.merge([KeyedRecord(SESSION, Record(1, LATER, "{}"))]) == [Outcome.WRITTEN]
    assert contents() == {SESSION: Record(1, LATER, "{}")}


@pytest.mark.parametrize(
    "trouble",
    [[faults.conflict, faults.throttled_inside], [faults.answer_lost()]],
    ids=["refused", "lost"],
)
def test_counters_are_added_once_under_faults(wire, backup, trouble):
    play(1)
    wire.queue("write", *trouble)
    import_file(saved(backup, Counters("jack", {"gamesPlayed": 3}), Origins("other", {})))
    assert (played(), list(wire.faults["write"])) == (4, [])


@pytest.mark.parametrize(
    "attributes",
    [
        {"format": items.number(99)},
        items.item_of({}, Record(1, LATER, "{}")) | {"more": {"S": "would be lost"}},
        items.item_of({}, Record(1, LATER, "{}")) | {"version": {"N": "1.5"}},
    ],
)
def test_an_item_of_another_shape_is_neither_dropped_nor_replaced(
    table, dynamodb, backup, attributes
):
    item = items.record_key(SESSION) | attributes
    dynamodb.put_item(TableName=table, Item=item)
    with pytest.raises(Failure, match=r"SESSION#a.*upgrade Deucejack"):
        export_store(str(backup))
    assert list(backup.parent.iterdir()) == []
    import_file(saved(backup, KeyedRecord(SESSION, Record(9, LATER, "{}"))))
    assert dynamodb.scan(TableName=table)["Items"] == [item]


def test_a_missing_or_foreign_table_is_named(table, dynamodb, monkeypatch):
    monkeypatch.setenv("DEUCEJACK_TABLE", f"{table}-other")
    with pytest.raises(Failure, match="other in us-east-1: it does not exist"):
        import_file(str(FROZEN))
    dynamodb.create_table(
        TableName=f"{table}-other",
        BillingMode="PAY_PER_REQUEST",
        AttributeDefinitions=[{"AttributeName": "pk", "AttributeType": "S"}],
        KeySchema=[{"AttributeName": "pk", "KeyType": "HASH"}],
    )
    with pytest.raises(Failure, match="its keys"):
        import_file(str(FROZEN))
    monkeypatch.setenv("AWS_DEFAULT_REGION", "us-east-1")  # so that it is put back
    monkeypatch.setenv("AWS_REGION", "eu-west-2")  # as `make deploy` reads it
    with pytest.raises(Failure, match="in eu-west-2: it does not exist"):
        import_file(str(FROZEN))


def test_an_import_carries_a_hosts_changes_over_and_undoes_none(data_file, tmp_path, player):
    before, after = str(tmp_path / "before.jsonl"), str(tmp_path / "after.jsonl")
    made, host = hosted()
    take(player, made["id"], name="Rude")
    export_store(before)
    host.ok("challenge/remove", id=made["id"], name="Rude")
    player.ok("challenge/join", id=made["id"], name="Polite")
    host.ok("challenge/close", id=made["id"])
    host.host_key = host.ok("challenge/key", id=made["id"], replace=True)["hostKey"]
    export_store(after)
    expected = contents()
    for number, files in enumerate([(before, after), (after, before)]):
        with in_data_file(tmp_path / f"{number}.db"):
            for file in files:
                import_file(file)
            assert contents() == expected
            assert host.ok("challenge/board", code=made["code"])["closed"]


def test_an_import_neither_reopens_a_challenge_nor_refills_one_that_is_being_deleted(
    data_file, tmp_path, backup, monkeypatch
):
    made, host = hosted()
    take(Player(), made["id"], name="Ann")
    export_store(str(backup))
    with in_data_file(tmp_path / "elsewhere.db"):
        import_file(str(backup))
        for _ in range(3):
            code = host.ok("challenge/code", id=made["id"])["code"]
            host.ok("challenge/code", id=made["id"], replaces=code)
        export_store(str(backup), force=True)
    host.ok("challenge/close", id=made["id"])
    import_file(str(backup))
    assert host.ok("challenge/board", id=made["id"])["closed"]

    monkeypatch.setattr("deucejack.sessions.deleting.is_half_spent", lambda: True)
    host.ok("challenge/delete", id=made["id"])
    half_erased = contents()
    import_file(str(backup))
    assert contents() == half_erased
