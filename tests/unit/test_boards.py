"""Boards of challenges whose questions are fixed, so that every score is known beforehand."""

import sqlite3
from contextlib import closing
from urllib.parse import quote

import pytest

from deucejack.challenges.questions import Question
from deucejack.challenges.spreadsheet import board_csv
from tests.support.challenges import daily_id
from tests.support.players import Player

# Standing is always best, and this is what hitting costs in each question.
COSTS = (0.1, 0.2, 0.3, 0.7, 0.123456789049, *[0.5] * 5)


@pytest.fixture(autouse=True)
def fixed_questions(data_file, monkeypatch):
    questions = tuple(Question(("TS", "6H"), "7D", {"hit": -cost, "stand": 0.0}) for cost in COSTS)
    monkeypatch.setattr(
        "deucejack.challenges.making.choose_questions", lambda _, size: questions[:size]
    )


@pytest.fixture
def made(player):
    """The id of a challenge that `player` made."""
    player.ok("session")
    return player.ok("challenge/create", game="jack", size=5, title="Week 3")["id"]


def take(challenge_id, name=None, wrong=(), upto=None):
    taker = Player()
    size = taker.ok("challenge/join", id=challenge_id, name=name)["size"]
    for number in range(1, (upto or size) + 1):
        move = "hit" if number in wrong else "stand"
        taker.ok("challenge/answer", id=challenge_id, question=number, move=move)
    return taker


def board(challenge_id, reader=None):
    return (reader or Player()).ok("challenge/board", id=challenge_id)


def rows(challenge_id):
    players = board(challenge_id)["players"]
    return [(one["rank"], one["name"], one["correct"], one["evLost"]) for one in players]


def damage(data_file, containing):
    with closing(sqlite3.connect(data_file, isolation_level=None)) as db:
        db.execute("UPDATE records SET body = '{' WHERE instr(body, ?)", (containing,))


def test_three_cheap_mistakes_beat_one_dear_one(made):
    take(made, "One dear", wrong=[4])
    take(made, "Three cheap", wrong=[1, 2, 3])
    assert rows(made) == [(1, "Three cheap", 2, 0.6), (2, "One dear", 4, 0.7)]


def test_equal_losses_share_a_rank_in_the_order_of_finishing(made):
    take(made, "Zed", wrong=[1, 2])  # as floats, 0.1 + 0.2 is more than 0.3
    take(made, "Last", wrong=[4])
    take(made, "Abe", wrong=[3])
    take(made, "Moe", wrong=[3])
    take(made, "Top", wrong=[5])
    assert rows(made) == [
        (1, "Top", 4, 0.123456789),
        (2, "Zed", 3, 0.3),
        (2, "Abe", 4, 0.3),
        (2, "Moe", 4, 0.3),
        (5, "Last", 4, 0.7),
    ]


def test_only_finishers_count_and_only_they_and_the_maker_see_what_was_missed(made, player):
    midway = take(made, "Midway", wrong=[1], upto=4)
    take(made, "Ann", wrong=[2])
    take(made, "Bob", wrong=[2])
    finisher = take(made, "Cy", wrong=[2, 5])
    public = board(made)
    assert (public["id"], public["title"], public["size"]) == (made, "Week 3", 5)
    assert (public["joined"], public["finished"], public["byCorrect"]) == (4, 3, [0, 0, 0, 1, 2, 0])
    assert not public.keys() & {"missed", "playing", "questions", "hostKey"}
    stranger = Player()
    stranger.ok("session")
    assert board(made, midway) == board(made, stranger) == public
    assert board(made, finisher) == public | {"missed": [0, 3, 0, 0, 1]}
    assert board(made, player).items() > board(made, finisher).items()
    assert player.ok("challenge/board", id=made, public=True) == public


def test_a_daily_adds_up_its_finishers_and_names_nobody():
    empty = {"id": daily_id(), "title": "Daily challenge", "size": 10, "finished": 0}
    assert board(daily_id()) == empty | {"byCorrect": [0] * 11}
    take(daily_id(), wrong=[1])
    take(daily_id(), wrong=[1])
    finisher = take(daily_id(), wrong=[1, 10])
    public = empty | {"finished": 3, "byCorrect": [*[0] * 8, 1, 2, 0]}
    assert board(daily_id()) == public
    assert board(daily_id(), finisher) == public | {"missed": [3, *[0] * 8, 1]}


def test_damaged_entries_are_counted_and_a_damaged_run_hides_only_what_was_missed(made, data_file):
    take(made, "Gone 1")
    take(made, "Gone 2")
    finisher = take(made, "Ann")
    damage(data_file, "Gone")
    assert (rows(made), board(made)["damaged"]) == ([(1, "Ann", 5, 0)], 2)
    damage(data_file, '"moves"')
    assert board(made, finisher) == board(made)


def test_a_board_lasts_90_days(player, set_clock):
    set_clock(start := 2_000_000_000)
    player.ok("session")
    made = player.ok("challenge/create", game="jack", size=5)["id"]
    set_clock(start + 90 * 24 * 3600 - 1)
    assert board(made)["finished"] == 0
    set_clock(start + 90 * 24 * 3600)
    assert player.send("challenge/board", id=made).body["code"] == "no-challenge"


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("Ann-Marie X", "Ann-Marie X"),
        ("Xena", "Xena"),
        *((f"{sign}1", f"'{sign}1") for sign in "-=+@\uff0d\uff1d\uff0b\uff20"),
        ("a; =1;b", "a;' =1;b"),
        ('a;"=1', '"a;\'""=1"'),
    ],
)
def test_no_name_becomes_a_formula_in_the_csv(name, cell):
    players = [{"rank": 1, "name": name, "correct": 4, "evLost": 0.25}]
    text = board_csv({"title": "Week 3", "players": players})
    assert text == f"\ufeffrank,name,correct,evLost\r\n1,{cell},4,0.25\r\n"


@pytest.mark.parametrize("form", ["csv", "full-csv"])
def test_a_daily_has_no_csv(form):
    assert "no names" in Player().send("challenge/board", id=daily_id(), format=form).body["detail"]


def test_the_host_sees_who_is_stuck_and_what_everyone_chose(made, player):
    take(made, "Done", wrong=[1])
    take(made, "Midway", wrong=[1, 3], upto=3)
    take(made, "Begun", upto=1)
    Player().ok("challenge/join", id=made, name="Stuck")
    seen = board(made, player)
    assert [tuple(one.values()) for one in seen["playing"]] == [
        ("Stuck", 0),
        ("Begun", 1),
        ("Midway", 3),
    ]
    assert seen["questions"][0] == {
        "number": 1,
        "hand": ["TS", "6H"],
        "dealer": "7D",
        "best": "stand",
        "ev": {"hit": -0.1, "stand": 0.0},
        "answers": {"hit": 2, "stand": 1},
        "missed": 2,
    }
    assert [one["missed"] for one in seen["questions"]] == [2, 0, 1, 0, 0]
    assert [one["answers"]["stand"] for one in seen["questions"]] == [1, 2, 1, 1, 1]


def test_the_full_csv_has_everyone_and_every_move(made, player):
    take(made, "=Midway", wrong=[2], upto=3)
    take(made, "Done", wrong=[1])
    headings = ",".join(f"Q{number}: TS 6H v 7D (best: stand)" for number in range(1, 6))
    assert player.ok("challenge/board", id=made, format="full-csv").split("\r\n") == [
        f"\ufeffrank,name,correct,evLost,answered,{headings}",
        "1,Done,4,0.1,5,hit,stand,stand,stand,stand",
        ",'=Midway,2,0.2,3,stand,hit,stand,,",
        "",
    ]
    assert Player().send("challenge/board", id=made, format="full-csv").body["code"] == "not-host"


@pytest.mark.parametrize(
    ("title", "plain", "real"),
    [
        ("Week 3", "Week 3", "Week 3"),
        ('../7B: "odds"?', "7B odds", "7B odds"),
        ("Übung; 50%", "_bung_ 50_", "Übung; 50%"),
        ("???", "Challenge", "Challenge"),
        ("😀" * 60, "_" * 50, "😀" * 50),
    ],
)
def test_files_are_named_after_the_challenge(player, title, plain, real):
    player.ok("session")
    made = player.ok("challenge/create", game="jack", size=5, title=title)["id"]
    for form, ending in (("csv", ".csv"), ("full-csv", " answers.csv")):
        headers = player.send("challenge/board", id=made, format=form).result["headers"]
        assert headers["Content-Disposition"] == (
            f"attachment; filename=\"{plain}{ending}\"; filename*=UTF-8''{quote(real + ending)}"
        )


def test_a_removed_finisher_leaves_every_figure_and_comes_back_with_the_same_score(made, player):
    take(made, "Ann", wrong=[4])
    without = board(made, player)
    rude = take(made, "Rude", wrong=[1, 2])
    finished_at = rude.ok("challenge/state", id=made)["finishedAt"]
    player.ok("challenge/remove", id=made, name=" rUDE ")
    assert board(made, player) == without | {"waiting": 1}
    assert rude.ok("challenge/join", id=made, name="Polite")["finishedAt"] == finished_at
    assert rows(made) == [(1, "Polite", 3, 0.3), (2, "Ann", 4, 0.7)]
    assert board(made, player)["waiting"] == 0


def test_a_player_with_no_new_name_at_the_close_is_in_the_full_file(made, player):
    take(made, "Ann")
    take(made, "Rude", wrong=[1, 2])
    Player().ok("challenge/join", id=made, name="Never began")
    for name in ("Rude", "Never began"):
        player.ok("challenge/remove", id=made, name=name)
    player.ok("challenge/close", id=made)
    _, _, nameless = player.ok("challenge/board", id=made, format="full-csv").splitlines()
    assert nameless.startswith(",,3,0.3,5,")
    assert board(made, player)["waiting"] == 1


def test_the_host_can_see_and_remove_a_player_whose_run_is_damaged(made, player, data_file):
    take(made, "Rude", upto=2)
    damage(data_file, '"moves"')
    seen = board(made, player)
    assert (seen["playing"], seen["damaged"]) == ([{"name": "Rude", "answered": 0}], 1)
    player.ok("challenge/remove", id=made, name="Rude")
    assert board(made, player)["joined"] == 0


def test_held_answers_show_no_score_to_anyone_but_the_host_until_it_closes(player):
    player.ok("session")
    made = player.ok("challenge/create", game="jack", size=5, holdAnswers=True)["id"]
    worse = take(made, "Worse", wrong=[1])
    take(made, "Better")
    midway = take(made, "Midway", upto=1)
    for run in (
        worse.ok("challenge/state", id=made),
        worse.ok("challenge/join", id=made, name="Worse"),
        midway.ok("challenge/answer", id=made, question=2, move="hit"),
    ):
        assert (run["correct"], run["evLost"], run["holdAnswers"]) == (None, None, True)
        assert {(one["best"], one["evLost"], one["ev"]) for one in run["answers"]} == {(None,) * 3}
    assert rows(made) == [(None, "Worse", None, None), (None, "Better", None, None)]
    assert board(made, worse) == board(made) == player.ok("challenge/board", id=made, public=True)
    assert (board(made)["byCorrect"], "missed" in board(made)) == (None, False)
    assert worse.ok("challenge/board", id=made, format="csv").endswith(",Worse,,\r\n,Better,,\r\n")
    assert [one["correct"] for one in board(made, player)["players"]] == [5, 4]

    player.ok("challenge/close", id=made)
    assert rows(made) == [(1, "Better", 5, 0), (2, "Worse", 4, 0.1)]
    run = midway.ok("challenge/state", id=made)
    assert (run["correct"], run["evLost"], run["answers"][1]["best"]) == (1, 0.2, "stand")
