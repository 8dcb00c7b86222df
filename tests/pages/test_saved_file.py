"""Saving a player's progress and loading it elsewhere. The samples are never regenerated."""

import json
import re
from functools import partial

import pytest

from tests.pages.node import Thrown
from tests.support.challenges import make, take
from tests.support.players import Player
from tests.support.sandbox import REPO

SAMPLE = (REPO / "tests/samples/progress-1.json").read_text("utf-8")
DRILL_SAMPLE = (REPO / "tests/samples/drill-1.json").read_text("utf-8")
HOST_SAMPLE = (REPO / "tests/samples/progress-1-host-keys.json").read_text("utf-8")
COUNTING_SAMPLE = (REPO / "tests/samples/progress-1-counting.json").read_text("utf-8")
COUNTING = json.loads(COUNTING_SAMPLE)["parts"]
PARTS = json.loads(SAMPLE)["parts"]
CELL = {"streak": 1, "due": 4, "at": 1000}
RUN = {"drill": "tray", "at": 1, "right": 10, "asked": 10, "seconds": 3}
SCORE = {"right": 3, "asked": 4}


@pytest.fixture
def browser(node):
    return partial(node.call, "saved_file.js")


def file_of(**parts):
    return json.dumps({"file": "deucejack-progress", "format": 1, "parts": parts})


def sessions(current, *others):
    return {"format": 1, "current": current, "others": others}


def challenges(*entries, days=()):
    return {"format": 1, "days": list(days), "list": list(entries)}


def entry(challenge, **fields):
    usual = {"title": "Week 3", "expiresAt": "2099-01-01T00:00:00Z", "made": False, "joined": True}
    return {"id": challenge} | usual | fields


def session_with(games):
    player = Player().newcomer()
    for _ in range(games):
        player.play_blackjack()
    return player.session


def test_format_1_loads_whole_and_is_saved_again_as_it_was(browser, network):
    network.server = lambda _: None  # its sessions are on no server, so none must say so
    browser("load", SAMPLE)
    # A cell is due as many answers from now as it was, by a clock that here is still at 0.
    clock, cells = PARTS["drill"]["clock"], PARTS["drill"]["cells"]
    cells = {key: cell | {"due": cell["due"] - clock} for key, cell in cells.items()}
    drill = {"format": 1, "clock": 0, "cells": cells}
    saved = browser("progressToSave")["contents"]["parts"]
    assert {name: saved[name] for name in PARTS} == PARTS | {"drill": drill}
    assert set(PARTS) == {"sessions", "course", "drill", "rules", "standard", "challenges"}

    once = browser("stored")
    assert browser("load", SAMPLE)["questions"] == []
    assert browser("stored") == once


@pytest.mark.parametrize(("worked_at", "stays"), [(1, "a"), (3, "b")])
def test_of_two_keys_to_a_challenge_the_one_that_worked_later_stays(browser, worked_at, stays):
    [entry, *_] = json.loads(HOST_SAMPLE)["parts"]["hostKeys"]["list"]
    ours = entry | {"hostKey": "a" * 32, "workedAt": 2}
    theirs = entry | {"hostKey": "b" * 32, "workedAt": worked_at}
    browser("arrive", {"hostKeys": {"format": 1, "list": [ours]}})
    browser("load", file_of(hostKeys={"format": 1, "list": [theirs]}))
    [kept] = browser("progressToSave")["contents"]["parts"]["hostKeys"]["list"]
    assert kept["hostKey"] == stays * 32


def test_host_keys_load_beside_those_here_and_go_with_a_delete(browser):
    theirs = json.loads(HOST_SAMPLE)["parts"]["hostKeys"]["list"]
    ours = [theirs[0] | {"hostKey": "f" * 32}, theirs[0] | {"id": "e" * 24}]
    expired = theirs[0] | {"id": "d" * 24, "expiresAt": "2020-01-01T00:00:00Z"}
    browser("arrive", {"hostKeys": {"format": 1, "list": [*ours, expired]}})
    assert (
        "Hosting: this browser can control 3 challenges." in browser("load", HOST_SAMPLE)["lines"]
    )
    saved = browser("progressToSave")["contents"]["parts"]["hostKeys"]
    assert saved == {"format": 1, "list": [*ours, theirs[1]]}

    for wrong in ({"hostKey": "a\r\nb"}, {"id": ["a" * 24]}, {"expiresAt": "soon"}):
        with pytest.raises(Thrown, match="host keys is damaged"):
            browser("load", file_of(hostKeys={"format": 1, "list": [theirs[0] | wrong]}))
    browser("deleteEverything")
    assert browser("stored") == {}


def test_the_counting_drills_format_1_loads_whole_however_often(browser):
    for _ in range(2):
        browser("load", COUNTING_SAMPLE)
        saved = browser("progressToSave")["contents"]["parts"]
        assert {name: saved[name] for name in COUNTING} == COUNTING


def test_a_counting_drill_keeps_its_last_ten_runs_and_its_fastest_with_no_mistake(browser):
    def scores(*runs):
        return {"format": 1, "runs": list(runs)}

    fastest = RUN | {"at": 1, "seconds": 2}
    hasty = RUN | {"at": 2, "seconds": 1, "right": 9}
    unknown = RUN | {"at": 3, "drill": "of-a-later-release"}
    later = [RUN | {"at": at} for at in range(10, 22)]
    browser("arrive", {"counting": scores(hasty, {"damaged": True}, *later[::2])})
    browser("load", file_of(counting=scores(fastest, unknown, *later[1::2])))
    assert browser("stored")["counting"] == scores(fastest, unknown, *later[2:])


def test_a_drill_file_of_the_second_release_loads_and_touches_nothing_else(browser):
    browser("arrive", {"session": "a" * 32})
    browser("load", DRILL_SAMPLE)
    stored = browser("stored")
    streaks = {key: cell["streak"] for key, cell in stored.pop("drill")["cells"].items()}
    assert streaks == {key: one["streak"] for key, one in json.loads(DRILL_SAMPLE)["cells"].items()}
    assert (len(streaks), stored) == (3, {"session": "a" * 32})


def test_a_merge_keeps_what_either_side_has(browser):
    both, ours, theirs = ("a" * 24, "b" * 24, "c" * 24)
    browser(
        "arrive",
        {
            "course": {"format": 1, "lessons": {"values": SCORE, "soft": SCORE}},
            "drill": {"format": 1, "clock": 0, "cells": {"8,8|T|P": CELL, "9,9|7|S": CELL}},
            "casino.standard": "chart",
            "challenges": challenges(
                entry(both, made=True, joined=False),
                entry(ours),
                entry("daily-2031-03-02", left=4),
                entry("daily-2031-03-04", left=4),
                days=["2031-03-01", "2031-03-03"],
            ),
        },
    )
    later, earlier = CELL | {"streak": 0, "at": 2000}, CELL | {"streak": 3, "at": 1}
    text = file_of(
        course={"format": 1, "lessons": {"values": SCORE | {"right": 1}, "dealer": SCORE}},
        drill={"format": 1, "clock": 0, "cells": {"8,8|T|P": later, "9,9|7|S": earlier}},
        standard="exact",
        challenges=challenges(
            entry(both),
            entry(theirs),
            entry("daily-2031-03-04", left=1),
            days=["2031-03-02", "2031-03-03"],
        ),
    )
    assert browser("load", text)["questions"] == []
    stored = browser("stored")
    assert stored["course"]["lessons"] == dict.fromkeys(["values", "soft", "dealer"], SCORE)
    assert stored["drill"]["cells"] == {"8,8|T|P": later, "9,9|7|S": CELL}
    assert stored["casino.standard"] == "chart"
    assert stored["challenges"] == challenges(
        entry(both, made=True),
        entry(ours),
        entry("daily-2031-03-04", left=1),
        entry(theirs),
        days=["2031-03-01", "2031-03-02", "2031-03-03"],
    )


@pytest.mark.parametrize(("prefers_the_file", "decks"), [(True, 2), (False, 8)])
def test_the_player_settles_rules_that_differ(browser, prefers_the_file, decks):
    browser("arrive", {"casino.rules": {"decks": 8}})
    assert browser("load", file_of(rules={"decks": 8, "maxHands": 4}))["questions"] == []
    [question] = browser("load", file_of(rules={"decks": 2}), prefers_the_file)["questions"]
    assert "This browser: 8\xa0decks.\n\nThe file: 2\xa0decks." in question
    assert browser("stored")["casino.rules"]["decks"] == decks


@pytest.mark.parametrize("prefers_the_file", [True, False])
def test_of_two_played_sessions_one_is_chosen_and_the_other_kept(browser, prefers_the_file):
    ours, theirs = session_with(games=1), session_with(games=2)
    browser("arrive", {"session": ours})
    [question] = browser("load", file_of(sessions=sessions(theirs)), prefers_the_file)["questions"]
    assert "browser’s has 1 deal, the last on" in question
    assert "file’s has 2 deals, the last on" in question
    used, other = (theirs, ours) if prefers_the_file else (ours, theirs)
    assert (browser("stored")["session"], browser("otherSessions")) == (used, [other])

    browser("switchTo", other)
    saved = browser("progressToSave")["contents"]["parts"]["sessions"]
    assert (saved["current"], saved["others"]) == (other, [used])


def test_only_a_browser_that_has_played_is_asked(browser):
    theirs = session_with(games=1)
    text = file_of(sessions=sessions(theirs), challenges=challenges(days=["2031-03-01"]))
    mid_game = Player()
    mid_game.ok("casino/start")
    for values, is_asked in [
        ({}, False),
        ({"session": session_with(games=0)}, False),
        ({"session": "e" * 32}, False),  # expired
        ({"session": theirs}, False),
        ({"session": mid_game.session}, True),
        ({"session": session_with(games=0), "challenges": challenges(entry("a" * 24))}, True),
    ]:
        browser("arrive", values)
        assert bool(browser("load", text, True)["questions"]) == is_asked, values
        assert browser("stored")["session"] == theirs
        assert browser("otherSessions") == ([values["session"]] if is_asked else [])


def test_a_session_that_has_gone_replaces_nothing_and_the_rest_loads(browser):
    ours = session_with(games=1)
    browser("arrive", {"session": ours})
    loaded = browser("load", SAMPLE, True)
    assert loaded["questions"] == []
    assert loaded["lines"][0].startswith("Games: not loaded. They have expired")
    stored = browser("stored")
    assert (stored["session"], stored["course"]) == (ours, PARTS["course"])


def test_with_no_network_neither_session_is_lost(browser, network):
    network.server = lambda _: None
    browser("arrive", {"session": "a" * 32})
    assert len(browser("load", file_of(sessions=sessions("b" * 32)), True)["questions"]) == 1
    assert (browser("stored")["session"], browser("otherSessions")) == ("b" * 32, ["a" * 32])


def test_a_bad_file_names_its_cause_and_changes_nothing(browser):
    def but(**parts):
        return file_of(**PARTS | parts)

    browser("arrive", {"session": session_with(games=1)})
    before = browser("stored")
    for text, cause in [
        (" \n", "it is empty"),
        ("null", "not a file of Deucejack progress"),
        ("name,score", "not a file of Deucejack progress"),
        ('{"deals": [], "next": null}', "a download of History"),
        (SAMPLE[:-40], "cut short"),
        (json.dumps(json.loads(SAMPLE) | {"format": 2}), "later release"),
        (json.dumps(json.loads(SAMPLE) | {"parts": []}), "damaged"),
        (json.dumps(json.loads(DRILL_SAMPLE) | {"format": 2}), "later release"),
        (DRILL_SAMPLE.replace('"streak": 0', '"streak": "0"'), "damaged"),
        (but(drill={"format": 1, "clock": 0, "cells": {"__proto__": CELL}}), "damaged"),
        *((but(**{name: {"format": 2}}), "later release") for name in COUNTING),
        *((but(**{name: wrong}), "damaged") for name in COUNTING for wrong in (None, 7, [])),
        *(
            (but(counting={"format": 1, "runs": [RUN | wrong]}), "counting scores are damaged")
            for wrong in ({"right": 11}, {"seconds": "3"}, {"drill": "<b>"}, {"at": None})
        ),
        (but(rules={"decks": 3}), r"does not offer \(decks: 3\)"),
        (but(rules={"charlie": True}), r"does not offer \(charlie: true\)"),
        (but(sessions=sessions("a\r\nb")), "session is damaged"),
        (but(sessions=sessions(None, *(f"{n:032x}" for n in range(51)))), "over 50 other"),
        (but(challenges=challenges(entry("../x"))), "challenges is damaged"),
        (but(challenges=challenges(days=["1 March"])), "challenges is damaged"),
        *((but(**{name: wrong}), "damaged") for name in PARTS for wrong in (None, 7, [])),
        *(
            (but(**{name: PARTS[name] | {"format": 2}}), "later release")
            for name in ("sessions", "course", "drill", "challenges")
        ),
    ]:
        with pytest.raises(Thrown, match=cause):
            browser("load", text, True)
        assert browser("stored") == before, text


def test_what_a_later_release_wrote_is_left_alone_and_the_player_is_told(browser):
    later = {"format": 2, "anything": "else"}
    browser("arrive", {"challenges": later})
    text = file_of(course=PARTS["course"], challenges=PARTS["challenges"], juggling=[3])
    _, ours, theirs = browser("load", text)["lines"]
    assert re.search("^Left out.*challenges.*later release", ours)
    assert "later release" in theirs
    assert browser("stored") == {"challenges": later, "course": PARTS["course"]}
    saved = browser("progressToSave")
    assert (saved["notes"], "challenges" in saved["contents"]["parts"]) == ([ours], False)


def test_a_delete_erases_every_kept_session_and_can_be_repeated(browser, network):
    challenge = make()
    players = [Player().newcomer() for _ in range(3)]
    for number, player in enumerate(players):
        take(player, challenge, name=f"Player {number}")
    current, *others = (player.session for player in players)
    kept = {"session": current, "sessions": {"format": 1, "ids": ["e" * 32, *others]}}
    browser("arrive", kept)

    def refuse_the_last(request):
        is_last = request.headers["x-session-id"] == others[-1]
        return request.forward(**({"unknown": 1} if is_last else {}))

    network.server = refuse_the_last
    with pytest.raises(Thrown):
        browser("deleteEverything")
    assert browser("stored") == kept

    network.server = lambda request: request.forward()
    browser("deleteEverything")
    assert browser("stored") == {}
    assert [player.send("history", game="jack").status for player in players] == [404] * 3
    assert Player().ok("challenge/board", id=challenge)["players"] == []
