"""Each way that DynamoDB can fail, one at a time."""

import pytest

from deucejack.sessions.stored import WRITES_KEPT
from deucejack.sessions.write_path import ATTEMPTS
from deucejack.storage import deadline
from tests.support import faults
from tests.support.players import LOW_CARDS

PASSING = {
    "throttled": faults.throttled,
    "throttled inside a transaction": faults.throttled_inside,
    "conflict": faults.conflict,
    "500": faults.server_error,
    "timeout": faults.timeout,
    "answer lost": faults.answer_lost(),
}
each_passing_fault = pytest.mark.parametrize("fault", PASSING.values(), ids=PASSING)


def cards_held(player):
    return len(player.ok("jack/state")["user"]["cards"])


@each_passing_fault
def test_a_hit_deals_one_card(wire, player, fault):
    player.ok("jack/start", cards=LOW_CARDS)
    wire.queue("write", fault)
    assert player.ok("jack/move/hit")["user"]["cards"] == ["AS", "AD", "AH"]
    assert cards_held(player) == 3


@each_passing_fault
def test_a_start_is_counted_once(wire, player, fault):
    for deal in (1, 2):  # the first also creates the session
        wire.queue("write", fault)
        assert player.ok("jack/start")["fairness"]["deal"] == deal
    assert (player.stats()["gamesPlayed"], len(player.history())) == (2, 1)


def test_a_conflict_is_retried_on_another_shard_under_a_new_token(wire, player):
    wire.queue("write", *[faults.conflict] * 4)
    player.ok("jack/start")
    assert len({call.body["ClientRequestToken"] for call in wire.calls}) == 5
    assert len({str(call.body["TransactItems"][-1]["Update"]["Key"]) for call in wire.calls}) == 5


@pytest.mark.parametrize(
    ("queued", "status", "code"),
    [
        ([faults.conflict] * 5, 409, "busy"),
        ([faults.timeout, *[faults.conflict] * 5], 503, "unavailable"),
        ([faults.throttled_inside] * 5, 503, "unavailable"),
        ([faults.throttled] * 3, 503, "unavailable"),
        ([faults.server_error] * 3, 503, "unavailable"),
        ([faults.timeout] * 3, 503, "unavailable"),
    ],
)
def test_a_lasting_fault_is_reported_and_the_retry_works(wire, player, queued, status, code):
    player.ok("session")
    wire.queue("write", *queued)
    answer = player.send("jack/start", key="k")
    assert (answer.status, answer.body["code"]) == (status, code)
    assert ("Retry-After" in answer.result["headers"]) == (status == 503)
    assert player.stats()["gamesPlayed"] == 0

    assert not player.send("jack/start", key="k").replayed
    assert player.stats()["gamesPlayed"] == 1


def test_a_write_that_landed_behind_a_503_is_not_repeated(wire, player):
    player.ok("jack/start", cards=LOW_CARDS)
    wire.queue("write", faults.answer_lost(), faults.timeout, faults.timeout)
    assert player.send("jack/move/hit", key="k").status == 503
    assert player.send("jack/move/hit", key="k").replayed
    assert cards_held(player) == 3


def test_a_lost_answer_is_recognised_after_another_write(wire, player):
    player.ok("jack/start", cards=LOW_CARDS)
    wire.queue("write", faults.answer_lost(lambda: player.ok("jack/move/hit")))
    assert player.ok("jack/move/hit")["user"]["cards"] == ["AS", "AD", "AH"]
    assert cards_held(player) == 4


@pytest.mark.parametrize(("others", "status"), [(WRITES_KEPT - 1, 200), (WRITES_KEPT, 503)])
def test_a_write_too_old_to_recognise_gets_503_and_no_second_card(wire, player, others, status):
    player.ok("jack/start", cards=LOW_CARDS)
    wire.queue(
        "write", faults.answer_lost(lambda: [player.ok("acey/start") for _ in range(others)])
    )
    assert player.send("jack/move/hit").status == status
    assert cards_held(player) == 3


def test_an_overtaken_hit_takes_the_next_card(wire, player):
    player.ok("jack/start", cards=LOW_CARDS)
    wire.queue("write", faults.overtaken_by(lambda: player.ok("jack/move/hit")))
    assert player.ok("jack/move/hit")["user"]["cards"] == ["AS", "AD", "AH", "AC"]


def test_a_move_overtaken_by_its_own_retry_is_a_replay(wire, player):
    player.ok("jack/start", cards=LOW_CARDS)
    wire.queue("write", faults.overtaken_by(lambda: player.ok("jack/move/hit", key="k")))
    assert player.send("jack/move/hit", key="k").replayed
    assert cards_held(player) == 3


def test_a_move_that_is_always_overtaken_gives_up_as_busy(wire, player):
    player.ok("jack/start", cards=LOW_CARDS)
    rivals = []

    def rival():
        rivals.append(player.ok("acey/start"))
        wire.queue("write", faults.overtaken_by(rival))

    wire.queue("write", faults.overtaken_by(rival))
    assert player.send("jack/move/hit").body["code"] == "busy"
    assert (len(rivals), cards_held(player)) == (ATTEMPTS, 2)


def test_a_failed_read_is_not_mistaken_for_a_missing_session(wire, player):
    player.ok("jack/start")
    wire.queue("GetItem", *[faults.server_error] * 3)
    assert player.send("jack/start").status == 503
    assert player.ok("jack/state")["fairness"]["deal"] == 1


def test_no_call_starts_after_the_deadline(wire, player, monkeypatch):
    monkeypatch.setattr(deadline, "SECONDS", -1)
    assert "took too long" in player.send("jack/start").body["detail"]
    assert wire.calls == []


def test_stats_are_whole_or_not_given(wire, player):
    for _ in range(20):
        player.ok("jack/start")
    wire.queue("BatchGetItem", faults.unprocessed(0), *[faults.unprocessed(2)] * 8)
    assert player.stats()["gamesPlayed"] == 20
    wire.queue("BatchGetItem", faults.unprocessed(8), *[faults.unprocessed(0)] * 5)
    assert player.send("jack/stats").status == 503


def test_history_follows_short_pages(wire, player):
    for _ in range(7):
        player.ok("jack/start")
    wire.queue("Query", *[faults.short_page] * 9)
    page = player.ok("history", game="jack", limit=4)
    assert [deal["fairness"]["deal"] for deal in page["deals"]] == [6, 5, 4, 3]
    assert page["next"]


def test_an_uncontended_move_is_one_read_and_one_write(wire, player):
    player.ok("session")
    for path, fields, writes in [
        ("jack/start", {}, ["TransactWriteItems"]),
        ("jack/move/hit", {}, ["PutItem"]),
        ("jack/move/stand", {}, ["TransactWriteItems"]),
        ("jack/won", {}, ["TransactWriteItems"]),
        ("jack/won", {}, []),
        ("jack/state", {}, []),
        ("acey/start", {}, ["TransactWriteItems"]),
        ("acey/bet", {"amount": 1}, ["TransactWriteItems"]),
        ("acey/deal", {}, ["PutItem"]),
        ("acey/quit", {}, ["TransactWriteItems"]),
    ]:
        wire.calls.clear()
        player.ok(path, **fields)
        assert [call.operation for call in wire.calls] == ["GetItem", *writes], path
        assert wire.calls[0].body["ConsistentRead"]


def test_a_write_that_was_sent_once_and_lost_its_race_is_never_in_doubt(wire, player):
    player.ok("jack/start", cards=LOW_CARDS)
    rivals = faults.overtaken_by(lambda: [player.ok("acey/start") for _ in range(WRITES_KEPT + 1)])
    wire.queue("write", rivals)
    assert player.send("jack/move/hit").status == 200
    assert cards_held(player) == 3
