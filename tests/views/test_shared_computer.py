"""Pupils take turns at one browser, and none of them ever plays on in another's run."""

import re

import pytest

from tests.pages.network import NEVER
from tests.support.challenges import hosted

SOMEONE_ELSE = "Join as someone else"
ASKED = "Who is playing?"


class Lesson:
    def __init__(self):
        self.made, self._host = hosted()

    def as_host(self, route, **fields):
        return self._host.ok(f"challenge/{route}", id=self.made["id"], **fields)

    def type_the_code(self, tab):
        tab.go_to("join.html").enter("Code", self.made["code"])

    def answered(self):
        board = self.as_host("board")
        playing = {one["name"]: one["answered"] for one in board["playing"]}
        return playing | {one["name"]: 5 for one in board["players"]}


@pytest.fixture
def lesson(tab):
    """Its code has just been typed."""
    (lesson := Lesson()).type_the_code(tab)
    return lesson


def play(tab, name, answers):
    tab.enter("Your name", name)
    assert f"Playing as {name}" in tab.text()
    tab.press(*["Stand"] * answers)


def seat_ann_and_then_bob(tab):
    play(tab, "Ann", answers=2)
    tab.press(SOMEONE_ELSE)
    play(tab, "Bob", answers=1)


def is_asked(tab):
    return ASKED in tab.status and "Stand" not in tab.buttons


def test_with_one_player_the_code_leads_to_the_question_and_the_link_does_not(tab, lesson):
    play(tab, "Ann", answers=1)
    tab.go_to(tab.address).press("Stand")
    lesson.type_the_code(tab)
    assert is_asked(tab)
    play(tab, "Bob", answers=1)
    assert lesson.answered() == {"Ann": 2, "Bob": 1}


def test_with_two_the_code_and_the_link_lead_to_the_question_and_a_reload_does_not(tab, lesson):
    seat_ann_and_then_bob(tab)
    tab.reload()
    assert "Already joined as Bob" in tab.text()
    lesson.type_the_code(tab)
    assert is_asked(tab)
    tab.press("Carry on as Bob", "Stand", "Stand")
    assert is_asked(tab.go_to(tab.address))
    tab.press("Carry on as Ann", "Stand", "Stand")
    assert lesson.answered() == {"Ann": 4, "Bob": 3}


def test_the_question_is_asked_in_the_next_challenge_too(tab, lesson):
    seat_ann_and_then_bob(tab)
    Lesson().type_the_code(tab)
    play(tab, "Bob", answers=1)
    assert is_asked(tab.go_to(tab.address))


def test_a_finishers_rank_and_best_moves_leave_with_them(tab, lesson, network):
    play(tab, "Ann", answers=5)
    assert "your rank is 1" in tab.text()
    network.meddle("challenge/board", lambda _: NEVER)  # it must not wait for a new board
    tab.press(SOMEONE_ELSE)
    assert not re.search("your rank|missed|against|Your result", tab.text())
    tab.reload()
    assert is_asked(tab)


def test_a_name_that_was_used_here_is_led_back_to_its_run(tab, lesson):
    seat_ann_and_then_bob(tab)
    lesson.type_the_code(tab)
    tab.enter("Your name", " bob")
    assert tab.text("#name-problem").startswith("Bob has already joined")
    assert "Choose another name" not in tab.text()
    assert tab.texts("#name[aria-describedby~=name-problem]")
    tab.press("Carry on as Bob", "Stand")
    assert lesson.answered() == {"Ann": 2, "Bob": 2}


@pytest.mark.parametrize("arrives", [True, False], ids=["by the code", "at the open page"])
def test_a_removed_players_answers_go_only_to_one_who_claims_them(tab, lesson, arrives):
    claim = "Choose a new name for my 2 answers"
    play(tab, "Rude", answers=2)
    lesson.as_host("remove", name="Rude")
    if arrives:
        lesson.type_the_code(tab)
    else:
        tab.press("Stand")
    assert (claim in tab.buttons, tab.texts("#name")) == (True, [])
    tab.press(SOMEONE_ELSE)
    play(tab, "Bob", answers=1)

    lesson.type_the_code(tab)
    tab.press(claim)
    tab.enter("Your name", "Polite")
    tab.press("Stand")
    assert lesson.answered() == {"Polite": 3, "Bob": 1}


@pytest.mark.parametrize("is_removed", [False, True], ids=["playing", "removed"])
def test_a_form_left_open_in_another_tab_starts_a_run_of_its_own(tab, lesson, is_removed):
    lesson.type_the_code(other := tab.beside())
    play(other, "Ann", answers=2)
    if is_removed:
        lesson.as_host("remove", name="Ann")
    play(tab, "Bob", answers=1)
    assert lesson.answered() == {"Bob": 1} | ({} if is_removed else {"Ann": 2})


def test_a_run_that_the_same_session_began_on_another_device_is_not_taken_over(tab, lesson, player):
    tab.beside().sit("blackjack")
    player.session = tab.kept["session"]
    player.ok("challenge/join", id=lesson.made["id"], name="Ann")
    play(tab, "Bob", answers=1)
    assert lesson.answered() == {"Ann": 0, "Bob": 1}


def test_one_who_joins_just_after_the_close_is_told_why_not(tab, lesson):
    play(tab, "Ann", answers=5)
    tab.press(SOMEONE_ELSE)
    lesson.as_host("close")
    tab.enter("Your name", "Bob")
    assert "closed this challenge, so nobody else can join" in tab.status
    assert "Your result" not in tab.text()
    tab.press("Carry on as Ann")
    assert "Your result" in tab.text()


def test_the_browsers_games_stay_with_the_first_player_and_a_delete_covers_both(
    tab, lesson, network
):
    seat_ann_and_then_bob(tab)
    tab.go_to("blackjack.html").press("New game")
    anns, start = network.sent_to("challenge/answer")[0], network.sent_to("jack/start")[0]
    assert start.headers["x-session-id"] == anns.headers["x-session-id"]
    tab.go_to("progress.html").press("Delete my data", "Delete it all")
    assert ("Your data is deleted." in tab.text(), lesson.answered()) == (True, {})


def test_an_answer_that_was_changed_on_its_way_is_pointed_out(tab, lesson, network):
    network.withhold("challenge/answer", move="hit")
    play(tab, "Ann", answers=1)
    tab.wait(1)
    assert "You chose to stand, but" in tab.alert
