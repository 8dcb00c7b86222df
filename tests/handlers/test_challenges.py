"""Challenges under races, faults and a moving clock, and what they cost."""

import calendar
import json
import sqlite3
from collections import Counter

import pytest

from deucejack.challenges import making, stored
from deucejack.challenges.challenge import DAY_SECONDS as DAY
from deucejack.storage.selection import current_store
from deucejack_local.server.lambdas import invoke
from tests.handlers.test_iam import key_in
from tests.support import faults
from tests.support.backstage import record_of
from tests.support.challenges import answer_all, daily_id, make, take
from tests.support.players import FUNCTIONS, Player
from tests.support.sandbox import REPO

NOON = calendar.timegm((2031, 3, 10, 12, 0, 0))
JOIN, ANSWER, STATE, BOARD = (f"challenge/{one}" for one in ("join", "answer", "state", "board"))


def board(challenge_id):
    return Player().ok(BOARD, id=challenge_id)


def places(challenge_id):
    shards = current_store().fetch(stored.shard_keys(challenge_id))
    return sum(shard.number for shard in shards.values())


def at_the_last_question(player, challenge_id, **name):
    run = player.ok(JOIN, id=challenge_id, **name)
    answer_all(player, run, upto=run["size"] - 1)
    return {"id": challenge_id, "question": run["size"], "move": "hit"}


@pytest.fixture
def one_shard(monkeypatch):
    """Makes every write meet the others."""
    keys = stored.shard_keys
    monkeypatch.setattr(stored, "shard_keys", lambda challenge_id: keys(challenge_id)[:1])


@pytest.mark.parametrize(
    "trouble",
    [
        [faults.answer_lost()],
        [faults.timeout, faults.conflict, faults.answer_lost()],
        [faults.throttled, faults.throttled_inside, faults.server_error],
        [faults.answer_lost(), faults.timeout, faults.timeout],
        [faults.conflict] * 5,
    ],
    ids=["lost", "mixed", "throttled", "503 after landing", "busy"],
)
def test_every_write_counts_once_under_faults_and_repeats(wire, dynamodb, table, player, trouble):
    def twice(path, **fields):
        wire.queue("write", *trouble)
        wire.queue("BatchGetItem", faults.unprocessed(1))
        key = f"{path} {fields}"
        first = player.send(path, key, **fields)
        assert not wire.faults["write"]
        again = player.ok(path, key, **fields)
        assert first.body == again or first.body["code"] in ("busy", "unavailable")
        return again

    player.ok("session")
    made = twice("challenge/create", game="jack", size=5)["id"]
    for challenge_id, name in ((made, {"name": "Ann"}), (daily_id(), {})):
        size = twice(JOIN, id=challenge_id, **name)["size"]
        answer_all(player, twice(ANSWER, id=challenge_id, question=1, move="hit"), upto=size - 1)
        assert len(twice(ANSWER, id=challenge_id, question=size, move="hit")["answers"]) == size
        assert board(challenge_id)["finished"] == 1
    kinds = Counter(item["sk"]["S"] for item in dynamodb.scan(TableName=table)["Items"])
    assert (kinds["CHALLENGE"], kinds["RUN"], places(made)) == (2, 2, 1)


@pytest.mark.parametrize("resent", [[], [faults.timeout]], ids=["sent once", "resent"])
def test_two_first_visitors_get_the_same_daily(wire, player, resent):
    def join_in_another_process():
        making._draft_for.cache_clear()
        rival.ok(JOIN, id=daily_id())

    rival = Player()
    wire.queue("write", *resent, faults.overtaken_by(join_in_another_process))
    ours = player.ok(JOIN, id=daily_id())
    assert ours["question"] == rival.ok(STATE, id=daily_id())["question"]
    assert player.ok(STATE, id=daily_id())["question"] == ours["question"]


def test_a_race_for_a_name_has_one_winner_and_two_tabs_take_one_place(wire, player):
    made = make()
    wire.queue("write", faults.overtaken_by(lambda: Player().ok(JOIN, id=made, name="ANN")))
    assert player.send(JOIN, id=made, name="Ann").body["code"] == "name-taken"
    player.ok("session")
    tab = Player(session=player.session)
    wire.queue("write", faults.overtaken_by(lambda: tab.ok(JOIN, id=made, name="Bob")))
    assert (player.ok(JOIN, id=made, name="Cy")["name"], places(made)) == ("Bob", 2)
    Player().ok(JOIN, id=made, name="Cy")


def test_a_read_that_straddles_ones_own_join_is_no_name_taken(wire, player):
    made = make(player)

    def without_the_run(call, deliver):
        Player(session=player.session).ok(JOIN, id=made, name="Ann")
        ((table, found),) = json.loads(deliver().content)["Responses"].items()
        return faults.answer(
            200, {"Responses": {table: [i for i in found if i["sk"]["S"] != "RUN"]}}
        )

    wire.queue("BatchGetItem", without_the_run)
    assert (player.ok(JOIN, id=made, name="Ann")["name"], places(made)) == ("Ann", 1)


def test_an_answer_that_its_own_repeat_overtakes_is_a_replay(wire, player):
    last = at_the_last_question(player, make(), name="Ann")
    twin = Player(session=player.session)
    wire.queue("BatchGetItem", faults.overtaken_by(lambda: twin.ok(ANSWER, "key", **last)))
    answer = player.send(ANSWER, "key", **last)
    assert (answer.status, answer.replayed, board(last["id"])["finished"]) == (200, True, 1)


def test_racing_last_answers_each_count_once(wire, player, one_shard):
    rival = Player()
    last = at_the_last_question(player, daily_id())
    at_the_last_question(rival, daily_id())
    tab = Player(session=player.session)
    wire.queue("write", faults.overtaken_by(lambda: rival.ok(ANSWER, **last)))
    wire.queue("write", lambda _, deliver: deliver())
    wire.queue("write", faults.overtaken_by(lambda: tab.ok(ANSWER, **last | {"move": "stand"})))
    assert player.send(ANSWER, **last).body["code"] == "stale-deal"
    assert player.ok(STATE, id=daily_id())["answers"][-1]["move"] == "stand"
    assert board(daily_id())["finished"] == 2


def test_the_last_place_goes_to_one_player(wire, player, one_shard, monkeypatch):
    monkeypatch.setattr("deucejack.challenges.places._PLACES_IN_A_SHARD", 1)
    made = make()
    wire.queue("write", faults.overtaken_by(lambda: Player().ok(JOIN, id=made, name="Ann")))
    assert player.send(JOIN, id=made, name="Bob").body["code"] == "challenge-full"


def test_it_takes_1000_players_and_no_more(data_file, player):
    made = make()
    for number in range(999):
        Player().ok(JOIN, id=made, name=f"Player {number}")
    player.ok(JOIN, id=made, name="Last")
    late = Player().send(JOIN, id=made, name="Late")
    assert (late.status, late.body["code"]) == (409, "challenge-full")
    assert take(player, made, name="Last")["finished"]


def test_a_join_reads_no_more_as_the_board_fills(data_file, monkeypatch):
    made, read = make(), []
    for method in ("fetch", "partition"):
        real = getattr(current_store(), method)
        monkeypatch.setattr(
            current_store(), method, lambda of, real=real: read.extend(found := real(of)) or found
        )
    for number in range(200):
        Player().ok(JOIN, id=made, name=f"Élève {number}")
    assert len(read) <= 200 * (1 + stored.SHARDS) + 200  # a hint may match by chance


def test_those_who_join_and_leave_do_not_fill_it(data_file, monkeypatch):
    monkeypatch.setattr("deucejack.challenges.places._PLACES_IN_A_SHARD", 1)
    made = make()
    for number in range(3 * stored.SHARDS):
        (visitor := Player()).ok(JOIN, id=made, name=f"Visitor {number}")
        visitor.ok("session/delete")
    Player().ok(JOIN, id=made, name="Pupil")


def test_a_board_comes_whole_however_it_is_paged(wire):
    made = make()
    for name in "ABC":
        take(Player(), made, name=name)
    whole = board(made)
    wire.queue("Query", *[faults.short_page] * 2)
    assert (board(made), whole["finished"], list(wire.faults["Query"])) == (whole, 3, [])
    wire.queue("Query", faults.short_page, *[faults.server_error] * 3)
    assert Player().send(BOARD, id=made).status == 503


def test_calls_are_few_and_no_item_of_a_daily_is_written_by_everyone(wire):
    def calls_of(work):
        wire.calls.clear()
        work()
        return list(wire.calls)

    written, boards = Counter(), []
    for challenge_id, name in [(make(), {"name": "Ann"}), *[(daily_id(), {})] * 6]:
        player = Player()
        calls = calls_of(lambda: player.ok(JOIN, id=challenge_id, **name))  # noqa: B023
        for number in range(1, 6 if name else 11):
            answer = {"id": challenge_id, "question": number, "move": "hit"}
            calls += (last := calls_of(lambda: player.ok(ANSWER, "k" * number, **answer)))  # noqa: B023
            assert [one.operation for one in last] == [
                "GetItem",
                "BatchGetItem",
                "TransactWriteItems",
            ]
        parts = [part for call in calls for part in call.body.get("TransactItems", ())]
        written.update({key_in(body) for part in parts for body in part.values()})
        boards.append([call.body for call in calls_of(lambda: board(daily_id()))])
    assert max(written.values()) < 6
    assert boards == [boards[0]] * 7
    assert len(boards[0]) == 1


@pytest.mark.parametrize(
    ("hours", "open_days"),
    [(-2.0003, [9, 10]), (-2, [9, 10, 11]), (-0.0003, [9, 10, 11]), (0, [10, 11]), (12, [10, 11])],
)
def test_a_daily_opens_at_one_end_of_the_date_line_and_shuts_at_the_other(
    data_file, set_clock, hours, open_days
):
    set_clock(NOON + hours * 3600)
    for day in range(8, 14):
        asked = {"id": f"daily-2031-03-{day:02d}"}
        found = Player().send(BOARD, **asked), Player().send(JOIN, **asked)
        assert [one.status for one in found] == [200 if day in open_days else 404] * 2
        assert day not in open_days or found[0].body["byCorrect"] == [0] * 11


def test_a_daily_that_was_begun_is_finished_later_on_its_own_board(either_store, set_clock, player):
    set_clock(NOON)
    begun = daily_id()
    player.ok("session")
    assert player.send(STATE, id=begun).body["code"] == "no-game"
    player.ok(JOIN, id=begun)
    set_clock(NOON + 20 * DAY)
    assert Player().send(JOIN, id=begun).body["code"] == "no-challenge"
    take(player, begun, wrong=[3])
    assert (board(begun)["finished"], board(daily_id())["finished"]) == (1, 0)
    assert player.ok(BOARD, id=begun)["missed"] == [0, 0, 1, *[0] * 7]


def test_a_finished_run_says_when_it_was_finished(data_file, set_clock, player):
    set_clock(NOON)
    last = at_the_last_question(player, daily_id())
    assert "finishedAt" not in player.ok(STATE, id=last["id"])
    set_clock(NOON + DAY)
    runs = [player.ok(ANSWER, **last)]
    set_clock(NOON + 2 * DAY)
    runs += [player.ok(path, id=last["id"]) for path in (JOIN, STATE)]
    assert [run["finishedAt"] for run in runs] == ["2031-03-11T12:00:00Z"] * 3


def test_a_run_left_for_30_days_frees_its_name_and_keeps_its_answers(
    either_store, set_clock, player
):
    set_clock(NOON)
    made, taker = make(), Player()
    take(Player(), made, name="Done")
    run = player.ok(JOIN, id=made, name="Ann")
    set_clock(NOON + 10 * DAY)
    answer_all(player, run, upto=2)
    set_clock(NOON + 40 * DAY - 1)
    assert taker.send(JOIN, id=made, name="ann").body["code"] == "name-taken"
    set_clock(NOON + 40 * DAY)
    assert taker.send(JOIN, id=made, name="Done").body["code"] == "name-taken"
    assert taker.ok(JOIN, id=made, name="ann")["answers"] == []
    assert player.send(ANSWER, id=made, question=3, move="hit").body["code"] == "name-taken"
    assert player.ok(JOIN, id=made, name="Ann 2")["question"]["number"] == 3
    take(taker, made, name="ann")
    take(player, made, name="Ann 2")
    assert [one["name"] for one in board(made)["players"]] == ["Done", "ann", "Ann 2"]


def test_a_name_is_not_taken_from_someone_who_comes_back_just_then(wire, set_clock, player):
    set_clock(NOON)
    made = make()
    last = at_the_last_question(player, made, name="Ann")
    set_clock(NOON + 31 * DAY)
    wire.queue("write", faults.overtaken_by(lambda: player.ok(ANSWER, **last)))
    assert Player().send(JOIN, id=made, name="ANN").body["code"] == "name-taken"
    assert [one["name"] for one in board(made)["players"]] == ["Ann"]


def test_expired_challenges_go_whole(either_store, dynamodb, set_clock, player):
    set_clock(NOON)
    made, daily = make(), daily_id()
    take(player, made, name="Ann")
    take(player, daily)
    set_clock(NOON + 90 * DAY - 1)
    assert board(made)["finished"] == board(daily)["finished"] == 1
    set_clock(NOON + 90 * DAY)
    player.ok("session")
    for gone in (made, daily):
        assert {player.send(path, id=gone).body["code"] for path in (JOIN, STATE, BOARD)} == {
            "no-challenge"
        }
    if isinstance(either_store, str):
        items = dynamodb.scan(TableName=either_store)["Items"]
        times = {item["expiresAt"]["N"] for item in items if item["sk"]["S"] != "SESSION"}
        assert times == {str(NOON + 90 * DAY), str(NOON + DAY)}  # the second is the code's
    else:
        assert sqlite3.connect(either_store).execute("SELECT * FROM records").fetchall() == []


def test_a_session_does_not_grow_with_its_challenges(data_file, player):
    sizes = []
    for _ in range(8):
        take(player, make(player), name="Ann")
        sizes.append(len(record_of(player).body))
    assert len(set(sizes[2:])) == 1  # once its list of writes is full


def test_questions_outlast_a_change_to_the_solver(data_file, player, monkeypatch):
    made = make()
    first = take(player, made, wrong=[1], name="Ann")
    monkeypatch.setattr("deucejack.games.jack.quiz.odds", None)
    assert take(Player(), made, wrong=[1], name="Bob")["answers"] == first["answers"]


def test_damage_anywhere_is_named_and_one_bad_entry_hides_no_other(data_file, player):
    made, db = make(), sqlite3.connect(data_file, isolation_level=None)
    take(Player(), made, name="Bob")
    take(player, made, wrong=[2], name="Ann")
    take(player, daily_id())
    looks = [(path, one) for path in (STATE, BOARD) for one in (made, daily_id())]
    statuses = set()
    for row, body in db.execute("SELECT rowid, body FROM records").fetchall():
        for name in json.loads(body):
            for wrong in (None, "x", [[]], [99], {"x": 1}, 1.5):
                broken = json.dumps(json.loads(body) | {name: wrong})
                db.execute("UPDATE records SET body = ? WHERE rowid = ?", (broken, row))
                statuses |= {player.send(path, id=one).status for path, one in looks}
        db.execute("UPDATE records SET body = ? WHERE rowid = ?", (body, row))
    assert statuses == {200, 410}
    db.execute("UPDATE records SET body = '{' WHERE body LIKE '%Ann%'")
    found = player.ok(BOARD, id=made)
    assert ([one["name"] for one in found["players"]], found["damaged"]) == (["Bob"], 1)
    db.execute("UPDATE records SET format = 99")
    assert "upgrade Deucejack" in player.send(BOARD, id=made).body["detail"]


def test_the_sample_events_play_and_the_logs_keep_no_name_or_id(table, player, logs):
    player.ok("session")
    made = ""
    for path in ("challenge/create", JOIN, ANSWER, STATE, BOARD):
        text = (REPO / f"events/{path.replace('/', '_')}.json").read_text()
        event = json.loads(text.replace("CHALLENGE_ID", made))
        event["headers"]["x-session-id"] = player.session
        result = invoke(FUNCTIONS[path], event)
        assert result["statusCode"] == 200, result["body"]
        made = json.loads(result["body"])["id"]
    logged = logs()
    assert "challenge/join" in logged
    assert [text for text in (made, "Team 4", "Week 3") if text in logged] == []
