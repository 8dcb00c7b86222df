"""What a delete erases and what it keeps, however it is interrupted."""

import itertools
import json
import random
import re
import sqlite3
import subprocess
import time
from contextlib import closing
from unittest.mock import ANY

import pytest

from deucejack.challenges import stored
from deucejack.challenges.challenge import DAY_SECONDS as DAY
from deucejack.sessions.deleting import mark_key
from deucejack.sessions.stored import owner_of
from deucejack.storage.errors import Unavailable
from deucejack.storage.selection import current_store
from deucejack.storage.store import Key, Record, Write
from deucejack_local.server.lambdas import invoke
from tests.support import faults
from tests.support.challenges import daily_id, hosted, make, take
from tests.support.deleting import (
    DELETE,
    JOIN,
    cut_deletes_short,
    delete,
    finish_deletes,
    names_on,
    players_data,
    traces_of,
)
from tests.support.players import FUNCTIONS, Player
from tests.support.sandbox import REPO

READS = ("load", "fetch", "partition", "starting_with")
ERASURES = ("erase_session", "erase", "erase_some_deals")


def join_without_a_pointer(player, challenge_id, name):
    """As release 8651ee6 did."""
    player.ok(JOIN, id=challenge_id, name=name)
    store = current_store()
    store.erase(store.fetch([stored.pointer_key(challenge_id, owner_of(player.session))]))


def add_deals(player, count):
    store, owner = current_store(), owner_of(player.session)
    session = store.load(owner)
    deals = tuple(Record(100 + one, session.expires_at, "{}") for one in range(count))
    following = Record(session.number + 1, session.expires_at, session.body)
    store.commit(Write(owner, following, "acey", ended_deals=deals))


@pytest.fixture
def older(either_store, player):
    """Gives the player some of everything, and the id of the run that has no pointer."""
    player.ok("jack/start")
    player.ok("jack/move/stand")
    add_deals(player, 30)
    own, older = make(player), make()
    Player().ok(JOIN, id=own, name="Bob")
    player.ok(JOIN, id=own, name="Ann")
    player.ok(JOIN, id=daily_id())
    join_without_a_pointer(player, older, "Ann")
    return older


def test_it_erases_all_that_is_the_sessions_and_nothing_else(raw, player):
    made, other = make(player), Player()
    for one, name in ((player, "Ann"), (other, "Bob")):
        one.play_blackjack()
        take(one, made, name=name)
    take(player, daily_id(), wrong=[2])
    before, traces, daily = (
        raw.rows(),
        traces_of(player, raw),
        other.ok("challenge/board", id=daily_id()),
    )

    assert player.ok(DELETE) == {"done": True, "erased": len(traces)}
    assert players_data(raw.rows()) == players_data(before - traces)
    assert "Ann" not in "".join(raw.rows())
    assert (names_on(made), other.stats()["gamesPlayed"]) == (["Bob"], 2)
    assert (other.ok("challenge/board", id=daily_id()), daily["finished"]) == (daily, 1)
    assert player.ok(DELETE) == {"done": True, "erased": 0}


def fail_one_call(patch, number, *, once_it_has_landed):
    """Gives a list that gains the name of the call that failed."""
    store, calls, failed = current_store(), itertools.count(), []

    def failing(name, real):
        def call(*arguments, **options):
            if next(calls) != number:
                return real(*arguments, **options)
            if once_it_has_landed:
                real(*arguments, **options)
            failed.append(name)
            raise Unavailable("Injected.")

        return call

    for name in ERASURES if once_it_has_landed else READS + ERASURES:
        patch.setattr(store, name, failing(name, getattr(store, name)))
    return failed


@pytest.mark.parametrize("landed", [False, True], ids=["call lost", "answer lost"])
def test_a_retry_ends_what_a_failure_at_any_call_left(raw, player, older, landed):
    before, traces, met = raw.rows(), traces_of(player, raw), set()
    for number in itertools.count():
        with pytest.MonkeyPatch.context() as patch:
            failed = fail_one_call(patch, number, once_it_has_landed=landed)
            answer = player.send(DELETE, challenges=[older])
        if not failed:
            break
        met.update(failed)
        assert (answer.status, "cookies" in answer.result) == (503, False)
        if player.send("jack/state").status == 200:
            assert players_data(raw.rows()) == players_data(before), (
                "something was erased before the session had ended"
            )
        assert player.ok(DELETE, challenges=[older])["done"]
        assert players_data(raw.rows()) == players_data(before - traces), (
            f"after call {number}, {failed}"
        )
        raw.put(before)
    assert met == set(ERASURES if landed else READS + ERASURES)


def test_requests_with_time_for_one_step_each_make_progress(raw, player, older, monkeypatch):
    monkeypatch.setattr("deucejack.sessions.deleting.is_half_spent", lambda: True)

    def to_erase():
        return len([row for row in traces_of(player, raw) if "ERASING#" not in row])

    left = to_erase()
    while left:
        answer = player.send(DELETE, challenges=[older])
        assert (answer.body["done"], "cookies" in answer.result) == (False, False)
        assert player.send("jack/state").body["code"] == "no-session"
        before, left = left, to_erase()
        assert answer.body["erased"] == before - left > 0
    assert player.ok(DELETE, challenges=[older]) == {"done": True, "erased": 0}


def test_a_long_history_takes_several_requests_and_none_runs_out_of_time(
    data_file, player, monkeypatch
):
    player.ok("session")
    add_deals(player, 100_000)
    store, clock = current_store(), [time.monotonic()]
    erase = store.erase_some_deals

    def slowly(owner):
        clock[0] += 0.1
        return erase(owner)

    monkeypatch.setattr(store, "erase_some_deals", slowly)
    monkeypatch.setattr(time, "monotonic", lambda: clock[0])
    erased = delete(player)
    assert (sum(erased), len(erased)) == (100_001, 7)
    assert sqlite3.connect(data_file).execute("SELECT * FROM deals").fetchall() == []


def test_more_pointers_than_one_page_are_followed(raw, player, monkeypatch):
    monkeypatch.setattr("deucejack.challenges.deleting.MOST_KEYS", 1)
    for _ in range(3):
        player.ok(JOIN, id=make(), name="Ann")
    assert delete(player) == [10]
    assert not traces_of(player, raw)


def none_processed(call, deliver):
    return faults.answer(200, {"UnprocessedItems": call.body["RequestItems"]})


def through(call, deliver):
    return deliver()


@pytest.mark.parametrize("either_store", ["table"], indirect=True)
def test_dynamodbs_passing_troubles_are_ridden_out(wire, raw, player, older):
    of_the_session = [faults.conflict, faults.answer_lost(), through]
    of_a_run = [faults.conflict, faults.throttled_inside, faults.answer_lost(), through]
    wire.queue("write", *of_the_session, *of_a_run, through, through, none_processed, through)
    wire.queue("BatchGetItem", faults.unprocessed(1))
    assert player.ok(DELETE, challenges=[older])["done"]
    assert (traces_of(player, raw), list(wire.faults["write"])) == (set(), [])


def test_dynamodb_that_takes_no_write_is_never_reported_as_done(wire, player):
    player.play_blackjack()
    for trouble in ([faults.conflict] * 5, [through, *[none_processed] * 5]):
        wire.queue("write", *trouble)
        assert player.send(DELETE).status == 503
    assert player.ok(DELETE) == {"done": True, "erased": 1}


def test_naming_a_challenge_touches_only_the_sessions_own_run(raw, player):
    made = make()
    Player().ok(JOIN, id=made, name="Ann")
    Player().ok(JOIN, id=daily_id())
    before = raw.rows()
    player.ok("session")
    assert delete(player, challenges=[made, daily_id(), "0" * 24]) == [1]
    assert {row for row in raw.rows() if "DELETED#" not in row} == before


def test_an_older_run_is_erased_once_it_is_named_even_after_its_session_expired(data_file, player):
    made = make()
    take(Player(), made, name="Bob")
    take(player, made, name="Ann")
    join_without_a_pointer(player, made, "Ann")
    current_store().erase_session(owner_of(player.session), {})  # as TTL does
    assert (delete(player), names_on(made)) == ([0], ["Bob", "Ann"])
    assert (delete(player, challenges=made), names_on(made)) == ([2], ["Bob"])


def test_joining_again_gives_an_older_run_its_pointer(data_file, player):
    made = make()
    join_without_a_pointer(player, made, "Ann")
    take(player, made, name="Ann")
    delete(player)
    assert names_on(made) == []


def test_the_name_is_free_again(either_store, player):
    made = make()
    take(player, made, name="Ann")
    delete(player)
    take(Player(), made, name="ANN")
    assert (delete(player, challenges=[made]), names_on(made)) == ([0], ["ANN"])


def test_a_name_that_has_passed_to_someone_else_stays_theirs(data_file, player, set_clock):
    made = make()
    player.ok(JOIN, id=made, name="Ann")
    set_clock(time.time() + 31 * DAY)
    take(Player(), made, name="ANN")
    assert (delete(player), names_on(made)) == ([4], ["ANN"])


@pytest.mark.parametrize("either_store", ["data_file"], indirect=True)
def test_damage_keeps_nothing_from_being_erased(either_store, raw, player, older):
    with sqlite3.connect(either_store) as db:
        for table in ("sessions", "deals", "records"):
            db.execute(f"UPDATE {table} SET body = '[' || body")
    delete(player, challenges=[older])
    assert not traces_of(player, raw)


@pytest.mark.parametrize("either_store", ["data_file"], indirect=True)
def test_a_newer_run_is_left_alone(either_store, raw, player, older):
    with sqlite3.connect(either_store) as db:
        db.execute("UPDATE records SET format = 99")
    assert "upgrade Deucejack" in player.send(DELETE).body["detail"]
    assert "Ann" in "".join(traces_of(player, raw))


def on_disk(data_file):
    """By another process, since closing a file here would drop this one's locks on it."""
    return subprocess.check_output(["cat", *data_file.parent.iterdir()])


def test_no_name_stays_on_the_disk_while_the_server_runs(data_file, player):
    made, host = hosted(title="Annabel's class")
    take(player, made["id"], name="Annabel Lee")
    take(Player(), made["id"], name="Annabel Poe")
    delete(player)
    assert set(re.findall(rb"Annabel \w{3}", on_disk(data_file))) == {b"Annabel Poe"}
    assert host.ok("challenge/delete", id=made["id"])["done"]
    assert b"Annabel" not in on_disk(data_file)


def test_nor_does_a_copy_that_sqlite_made_as_it_moved_rows_about(data_file):
    store, chance = current_store(), random.Random(1)
    bodies = (f'{{"name":"<{at}>"}}' + " " * chance.randint(0, 600) for at in range(3000))
    names = {Key("BOARD#a", str(at)): Record(1, 2**40, body) for at, body in enumerate(bodies)}
    store.save(names)
    for _ in range(24):
        store.erase({key: names.pop(key) for key in chance.sample(list(names), 100)})
    assert len(set(re.findall(rb'"<\d+>"', on_disk(data_file)))) == len(names)


def test_it_is_not_done_while_a_reader_keeps_the_name_on_the_disk(data_file, player, monkeypatch):
    player.ok(JOIN, id=make(), name="Annabel Lee")
    monkeypatch.setattr("deucejack.sessions.deleting.is_half_spent", lambda: True)
    with closing(sqlite3.connect(data_file, isolation_level=None)) as export:
        export.executescript("BEGIN; SELECT * FROM records")
        assert not any(player.ok(DELETE)["done"] for _ in range(5))
        assert b"Annabel" in on_disk(data_file)
    assert player.ok(DELETE)["done"]
    assert b"Annabel" not in on_disk(data_file)


def test_deletes_that_were_cut_short_are_finished_with_no_retry(raw, player):
    made = cut_deletes_short(player)
    assert finish_deletes() == {"done": True, "erased": ANY}
    left = "".join(raw.rows())
    assert [one for one in (made, owner_of(player.session)[:8], "Secret") if one in left] == []
    assert finish_deletes() == {"done": True, "erased": 0}


def test_a_mark_outlives_whatever_a_backup_could_hold(either_store, player):
    made = player.ok(JOIN, id=make(), name="Ann")["id"]
    delete(player)
    (mark,) = current_store().fetch([mark_key(owner_of(player.session))]).values()
    (challenge,) = current_store().fetch([stored.challenge_key(made)]).values()
    assert (mark.body, mark.expires_at >= challenge.expires_at) == ("{}", True)


@pytest.mark.parametrize(
    ("challenges", "cause"),
    [
        (["0" * 24] * 101, "it has 101 ids, and the limit is 100"),
        (["0" * 23], "is not an id"),
        ([f"{'0' * 24}#{'0' * 32}"], "is not an id"),
        ("daily-\uff12026-01-01", "is not an id"),
        ([7], "a list of texts"),
        ({"id": "0" * 24}, "a list of texts"),
    ],
)
def test_bad_challenges_are_refused_before_anything_is_erased(data_file, player, challenges, cause):
    player.ok("jack/start")
    answer = player.send(DELETE, challenges=challenges)
    assert (answer.status, cause in answer.body["detail"]) == (400, True)
    player.ok("jack/state")


def test_the_sample_event_deletes_and_the_logs_keep_no_id(data_file, player, logs):
    player.ok("jack/start")
    text = (REPO / "events/session_delete.json").read_text()
    result = invoke(FUNCTIONS[DELETE], json.loads(text.replace("SESSION_ID", player.session)))
    assert json.loads(result["body"]) == {"done": True, "erased": 1}
    logged = logs()
    assert DELETE in logged
    assert [one for one in (player.session, owner_of(player.session)) if one in logged] == []
