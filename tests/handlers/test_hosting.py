"""Who the host is, codes, and what removing, closing and deleting do."""

import time

import pytest

from deucejack.challenges import codes
from deucejack.challenges.challenge import DAY_SECONDS as DAY
from tests.support.challenges import answer_all, daily_id, hosted, take
from tests.support.deleting import delete, names_on, traces_of
from tests.support.players import Player

JOIN, ANSWER, STATE, BOARD = (f"challenge/{one}" for one in ("join", "answer", "state", "board"))
CREATE, KEY, CODE = (f"challenge/{one}" for one in ("create", "key", "code"))
REMOVE, CLOSE, DELETE = (f"challenge/{one}" for one in ("remove", "close", "delete"))
on_sqlite = pytest.mark.parametrize("either_store", ["data_file"], indirect=True)


def refusal(answer):
    return answer.status, answer.body["code"]


@on_sqlite
def test_nobody_else_is_the_host(raw, player):
    (made, _), (_, host_of_another), maker = hosted(), hosted(), Player()
    take(player, made["id"], name="Ann")
    maker.ok("session")
    orphan = maker.ok(CREATE, game="jack", size=5)
    delete(maker)
    before = raw.rows()
    cut_short = Player(host_key=made["hostKey"][:-1])
    tries = [(one, made["id"]) for one in (Player(), player, host_of_another, cut_short)]
    for other, challenge_id in [*tries, (maker, orphan["id"]), (player, daily_id())]:
        for path in (KEY, CODE, REMOVE, CLOSE, DELETE):
            name = {"name": "Ann"} if path == REMOVE else {}
            assert refusal(other.send(path, id=challenge_id, **name)) == (403, "not-host")
    assert "cut short" in cut_short.send(BOARD, id=made["id"]).body["detail"]
    assert "questions" not in maker.ok(BOARD, id=orphan["id"])
    assert raw.rows() == before
    assert Player(host_key=f" {orphan['hostKey'].upper()} ").ok(CLOSE, id=orphan["id"])["closed"]


def test_the_key_can_be_had_again_and_is_never_stored_or_logged(raw, player, logs):
    player.ok("session")
    made = player.ok(CREATE, "once", game="jack", size=5)
    host = Player(host_key=made["hostKey"])
    assert player.ok(CREATE, "once", game="jack", size=5) == made
    assert {one.ok(KEY, id=made["id"])["hostKey"] for one in (player, host)} == {made["hostKey"]}
    assert player.ok(CREATE, game="jack", size=5)["hostKey"] != made["hostKey"]
    shown = str(host.ok(BOARD, id=made["id"]))
    logged = logs()
    assert made["hostKey"] not in "".join([*raw.rows(), logged, shown])
    assert made["code"] not in logged


def test_a_code_is_taken_as_people_type_it(data_file):
    made, _ = hosted(title="Week 3")
    code = made["code"]
    wide = "".join(chr(ord(one) + 0xFEE0) for one in code)
    for at, typed in enumerate([code.lower(), f" {code[:4]}-{code[4:]}\n", " ".join(code), wide]):
        assert Player().ok(JOIN, code=typed, name=f"P{at}")["id"] == made["id"]
    found = Player().ok(BOARD, code=code.lower())
    assert (found["id"], found["title"], found["game"]) == (made["id"], "Week 3", "jack")
    for typed, naming in [(code[:7], "not 7"), (f"o{code[1:]}", "has 'O'"), ("X" * 8, "a day")]:
        answer = Player().send(JOIN, code=typed, name="Ann")
        assert (refusal(answer), naming in answer.body["detail"]) == ((404, "no-challenge"), True)
    for fields in ({}, {"id": made["id"], "code": code}):
        assert refusal(Player().send(JOIN, name="Ann", **fields)) == (400, "bad-input")


def test_a_code_lasts_a_day_and_the_host_can_make_another(either_store, set_clock, player):
    set_clock(start := int(time.time()))
    made, host = hosted()
    set_clock(start + DAY - 1)
    assert host.ok(CODE, id=made["id"])["code"] == made["code"]
    player.ok(JOIN, code=made["code"], name="Ann")
    set_clock(start + DAY)
    assert Player().send(JOIN, code=made["code"], name="Bob").status == 404
    assert host.ok(BOARD, id=made["id"])["code"] is None
    assert take(player, made["id"], name="Ann")["finished"]

    second = host.ok(CODE, id=made["id"])["code"]
    third, again = (host.ok(CODE, id=made["id"], replaces=second.lower())["code"] for _ in "12")
    assert third == again == Player().ok(BOARD, id=made["id"])["code"]
    tried = [Player().send(JOIN, code=one, name="Bob") for one in (made["code"], second, third)]
    assert [one.status for one in tried] == [404, 404, 200]


def test_a_code_in_use_is_not_given_again_and_one_that_passed_on_is_left_alone(
    either_store, set_clock, monkeypatch
):
    letters = iter("".join(one * 8 for one in "XXYXC"))
    monkeypatch.setattr(codes.secrets, "choice", lambda _: next(letters))
    set_clock(start := int(time.time()))
    (first, host), (second, _) = hosted(), hosted()
    assert (first["code"], second["code"]) == ("X" * 8, "Y" * 8)
    set_clock(start + DAY)
    heir, _ = hosted()
    assert host.ok(CODE, id=first["id"])["code"] == "C" * 8
    assert Player().ok(BOARD, code="X" * 8)["id"] == heir["id"]


@on_sqlite
def test_joining_again_says_so_but_a_retry_does_not(raw, player):
    made, host = hosted()
    player.ok("session")
    for _ in range(2):
        assert "alreadyJoined" not in player.ok(JOIN, "first", code=made["code"], name="Ann")
    host.ok(CLOSE, id=made["id"])
    before = raw.rows()
    again = [player.ok(JOIN, code=made["code"], name="Bob")]
    assert raw.rows() == before
    again += [player.ok(JOIN, "second", code=made["code"], name="Bob") for _ in range(2)]
    assert {(run["name"], run["alreadyJoined"]) for run in again} == {("Ann", True)}


def test_a_removed_player_carries_on_under_another_name(raw, player):
    made, host = hosted()
    answer_all(player, player.ok(JOIN, id=made["id"], name="Rude"), upto=2)
    assert refusal(host.send(REMOVE, id=made["id"], name="Rood")) == (404, "no-player")
    first, stored = host.ok(REMOVE, id=made["id"], name="Rude"), raw.rows()
    assert "Rude" not in "".join(stored)
    assert (host.ok(REMOVE, id=made["id"], name="RUDE"), raw.rows()) == (first, stored)

    run = player.ok(STATE, id=made["id"])
    assert (run["name"], run["removed"], len(run["answers"])) == (None, True, 2)
    stopped = player.send(ANSWER, id=made["id"], question=3, move="hit")
    assert (refusal(stopped), "removed" in stopped.body["detail"]) == ((409, "name-taken"), True)
    for anyone in (player, Player()):
        assert "barred" in anyone.send(JOIN, id=made["id"], name="r u d e").body["detail"]
    run = player.ok(JOIN, id=made["id"], name="Polite")
    assert (run["question"]["number"], run.keys() & {"removed", "alreadyJoined"}) == (3, set())
    answer_all(player, run)
    host.ok(REMOVE, id=made["id"], name="Rude")
    assert names_on(made["id"]) == ["Polite"]

    delete(player)
    assert not traces_of(player, raw)
    assert "barred" in Player().send(JOIN, id=made["id"], name="Rude").body["detail"]


@pytest.fixture
def one_place(monkeypatch):
    monkeypatch.setattr("deucejack.challenges.stored.SHARDS", 1)
    monkeypatch.setattr("deucejack.challenges.places._PLACES_IN_A_SHARD", 1)


@pytest.mark.parametrize("ending", ["removed", "deleted"])
def test_a_place_is_freed_when_its_player_goes(either_store, one_place, ending):
    made, host = hosted()
    for name in ("Ann", "Bob", "Cy"):
        (pupil := Player()).ok(JOIN, id=made["id"], name=name)
        assert Player().send(JOIN, id=made["id"], name="Late").body["code"] == "challenge-full"
        delete(pupil) if ending == "deleted" else host.ok(REMOVE, id=made["id"], name=name)


@on_sqlite
def test_only_so_many_names_are_barred(raw, player, monkeypatch):
    monkeypatch.setattr("deucejack.challenges.hosting.MOST_BARS", 2)
    made, host = hosted()
    for name in ("Rude 1", "Rude 2", "Rude 3", "Rude 3", "Rude 4"):
        player.ok(JOIN, id=made["id"], name=name)
        host.ok(REMOVE, id=made["id"], name=name)
    stored = "".join(raw.rows())
    assert (stored.count("barred"), "Rude" in stored) == (2, False)
    assert "barred" in player.send(JOIN, id=made["id"], name="Rude 2").body["detail"]


@pytest.mark.parametrize("by", ["key", "session"])
def test_a_host_replaces_the_key_and_a_retry_gets_the_same_one(either_store, player, by):
    player.ok("session")
    made = player.ok(CREATE, "once", game="jack", size=5)
    leaked = Player(host_key=made["hostKey"])
    host = leaked if by == "key" else player
    new, again = (host.ok(KEY, "random", id=made["id"], replace=True)["hostKey"] for _ in "12")
    assert new == again != made["hostKey"]
    makers = player.ok(KEY, id=made["id"])["hostKey"]
    assert player.ok(CREATE, "once", game="jack", size=5)["hostKey"] == makers
    for key in (new, makers):
        assert "playing" in Player(host_key=key).ok(BOARD, id=made["id"])
    for refused in (
        leaked.send(BOARD, id=made["id"]),
        leaked.send(KEY, id=made["id"]),
        leaked.send(KEY, "a guess", id=made["id"], replace=True),
        Player().send(KEY, "random", id=made["id"], replace=True),
    ):
        assert refusal(refused) == (403, "not-host")


def test_closing_stops_joins_and_answers_and_keeps_the_board(raw, player):
    made, host = hosted()
    take(Player(), made["id"], name="Done")
    player.ok(JOIN, id=made["id"], name="Ann")
    first_answer = {"id": made["id"], "question": 1, "move": "hit"}
    player.ok(ANSWER, "in time", **first_answer)
    first, stored = host.ok(CLOSE, id=made["id"]), raw.rows()
    for refused in (
        player.send(ANSWER, **first_answer | {"question": 2}),
        Player().send(JOIN, code=made["code"], name="Late"),
        host.send(CODE, id=made["id"]),
    ):
        assert refusal(refused) == (409, "challenge-closed")
    assert player.ok(ANSWER, "in time", **first_answer)["closed"]
    assert (host.ok(CLOSE, id=made["id"]), raw.rows()) == (first, stored)
    assert (names_on(made["id"]), Player().ok(BOARD, id=made["id"])["code"]) == (["Done"], None)
    host.ok(REMOVE, id=made["id"], name="Done")
    assert names_on(made["id"]) == []


def test_a_delete_ends_it_at_once_and_erases_all_of_it_in_steps(
    raw, player, set_clock, monkeypatch
):
    (made, host), (other, _) = hosted(), hosted()
    for name in ("Left", "Rude", "Renamed"):
        (renamed := Player()).ok(JOIN, id=made["id"], name=name)
    for name in ("Rude", "Renamed"):
        host.ok(REMOVE, id=made["id"], name=name)
    renamed.ok(JOIN, id=made["id"], name="Polite")
    set_clock(time.time() + 31 * DAY)
    code = host.ok(CODE, id=made["id"])["code"]
    for challenge in (made, other):
        take(player, challenge["id"], name="Left")
    others = {row for row in raw.rows() if made["id"] not in row and "CODE#" not in row}

    monkeypatch.setattr("deucejack.sessions.deleting.is_half_spent", lambda: True)
    monkeypatch.setattr("deucejack.challenges.deleting.PLAYERS_AT_ONCE", 2)
    assert not host.ok(DELETE, id=made["id"])["done"]
    for refused in (
        player.send(STATE, id=made["id"]),
        renamed.send(ANSWER, id=made["id"], question=1, move="hit"),
        Player().send(JOIN, code=code, name="Late"),
        host.send(BOARD, id=made["id"]),
        host.send(CLOSE, id=made["id"]),
    ):
        assert refusal(refused) == (404, "no-challenge")
    assert player.send(DELETE, id=made["id"]).status == 403
    steps = [host.ok(DELETE, id=made["id"]) for _ in range(7)]
    assert (steps[1]["done"], steps[-1]) == (False, {"done": True, "erased": 0})
    assert not [row for row in raw.rows() if made["id"] in row or code in row]
    assert others <= raw.rows()


def test_a_repeated_create_does_not_bring_a_deleted_challenge_back(data_file, player):
    player.ok("session")
    player.ok(DELETE, id=player.ok(CREATE, "once", game="jack", size=5)["id"])
    assert refusal(player.send(CREATE, "once", game="jack", size=5)) == (404, "no-challenge")


def test_a_key_that_is_used_again_later_gets_no_deleted_challenges_id(data_file, player):
    player.ok("session")
    deleted = player.ok(
        DELETE, id=(first := player.ok(CREATE, "weekly", game="jack", size=5)["id"])
    )
    for other in range(16):
        player.ok("session", f"key {other}")
    made, repeated = (player.ok(CREATE, "weekly", game="jack", size=5)["id"] for _ in "12")
    assert (deleted["done"], made == repeated != first) == (True, True)


def test_a_host_reads_and_deletes_more_players_than_one_call_can_hold(raw, monkeypatch):
    monkeypatch.setattr("deucejack.storage.dynamodb.MOST_KEYS", 7)
    made, host = hosted()
    for number in range(30):
        (pupil := Player()).ok(JOIN, code=made["code"], name=f"Pupil {number}")
        pupil.ok(ANSWER, id=made["id"], question=1, move="hit")
    assert host.ok(BOARD, id=made["id"])["questions"][0]["answers"]["hit"] == 30
    assert host.ok(DELETE, id=made["id"])["done"]
    assert made["id"] not in "".join(raw.rows())
