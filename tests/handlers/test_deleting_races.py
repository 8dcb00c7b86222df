"""Requests that race with a delete bring back neither the session nor a name."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from deucejack.challenges.challenge import DAY_SECONDS as DAY
from tests.support import faults
from tests.support.challenges import answer_all, make, take
from tests.support.deleting import JOIN, delete, names_on, players_data, traces_of
from tests.support.players import Player


def a_move(player):
    return "jack/move/stand", {}


def a_start(player):
    return "jack/start", {}


def a_join(player):
    return JOIN, {"id": make(), "name": "Ann"}


def a_last_answer(player):
    run = answer_all(player, player.ok(JOIN, id=make(), name="Ann"), upto=4)
    return "challenge/answer", {"id": run["id"], "question": 5, "move": "hit"}


@pytest.mark.parametrize("prepare", [a_move, a_start, a_join, a_last_answer])
def test_a_write_that_a_delete_overtakes_is_refused(raw, just_before, player, prepare):
    player.ok("jack/start")
    path, fields = prepare(player)
    expected = raw.rows() - traces_of(player, raw)
    just_before("commit", lambda: delete(player))
    assert player.send(path, **fields).body["code"] == "no-session"
    assert players_data(raw.rows()) == players_data(expected)


@pytest.mark.parametrize("prepare", [a_move, a_join, a_last_answer])
def test_a_write_that_overtakes_a_delete_is_erased_too(raw, just_before, player, prepare):
    player.ok("jack/start")
    path, fields = prepare(player)
    just_before("erase_session", lambda: player.ok(path, **fields))
    delete(player)
    assert not traces_of(player, raw)


@pytest.mark.parametrize("either_store", ["table"], indirect=True)
def test_a_join_that_the_sdk_resends_after_a_delete_is_refused(wire, raw, player):
    made = make(player)
    wire.queue("write", faults.answer_lost(meanwhile=lambda: delete(player)))
    assert player.send(JOIN, id=made, name="Ann").body["code"] == "no-session"
    assert not traces_of(player, raw)


@pytest.mark.parametrize("is_delete_first", [True, False])
def test_a_left_name_that_is_taken_during_a_delete_goes_to_the_taker(
    raw, just_before, player, set_clock, is_delete_first
):
    made, taker = make(), Player()
    player.ok(JOIN, id=made, name="Ann")
    set_clock(time.time() + 31 * DAY)
    steps = [lambda: delete(player), lambda: taker.ok(JOIN, id=made, name="ANN")]
    first, second = steps if is_delete_first else reversed(steps)
    just_before("commit" if is_delete_first else "erase", first)
    second()
    take(taker, made, name="ANN")
    assert (names_on(made), traces_of(player, raw)) == (["ANN"], set())


def test_the_slower_of_two_deletes_spares_the_names_next_holder(just_before, player):
    made, next_holder = make(), Player()
    player.ok(JOIN, id=made, name="Ann")

    def delete_and_take_the_name():
        delete(player)
        next_holder.ok(JOIN, id=made, name="ANN")  # its entry is at version 1, as Ann's was

    just_before("erase", delete_and_take_the_name)
    delete(player)
    take(next_holder, made, name="ANN")
    assert names_on(made) == ["ANN"]


@pytest.mark.parametrize("either_store", ["data_file"], indirect=True)
def test_many_tabs_at_once_leave_nothing(raw):
    challenges = [make() for _ in range(4)]
    with ThreadPoolExecutor(8) as pool:
        for round_number in range(10):
            player = Player()
            player.ok("jack/start")
            asks = [(JOIN, {"id": one, "name": f"Ann {round_number}"}) for one in challenges]
            asks += [("jack/start", {})] * 4
            asks.insert(round_number, ("session/delete", {}))
            sent = [
                pool.submit(Player(session=player.session).send, path, f"key {at}", **fields)
                for at, (path, fields) in enumerate(asks)
            ]
            assert {one.result().status for one in sent} <= {200, 404, 409}
            assert not traces_of(player, raw)
    assert "Ann" not in "".join(raw.rows())
