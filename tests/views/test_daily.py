"""The daily through the calendar, and what any challenge does with bad links and lost answers."""

import re
from datetime import datetime

import pytest

from tests.support.challenges import make

MARKUP = "<img src=x onerror=f()>"


@pytest.fixture
def set_time(set_clock):
    """For both a page and the handlers."""

    def set_for(tab, moment):
        set_clock(now := datetime.fromisoformat(moment).timestamp())
        tab.set_time(now)

    return set_for


def answer(tab, first, last):
    for number in range(first, last + 1):
        assert tab.text("#score") == f"Question {number} of 10"
        tab.press("Hit" if number % 2 else "Stand")


def streak_on(tab):
    return dict(zip(tab.texts("#figures dt"), tab.texts("#figures dd"), strict=True))["Streak"]


def test_a_streak_through_midnight_summer_time_and_a_half_done_daily(new_computer, set_time):
    tab = new_computer(zone="America/New_York")
    set_time(tab, "2031-03-08T23:58-05:00")
    answer(tab.go_to("challenge.html"), 1, 4)
    set_time(tab, "2031-03-09T00:30-05:00")
    tab.reload()
    answer(tab, 5, 10)
    assert tab.text("#title") == "Daily challenge, 8 March"

    tab.press("Play today’s challenge")
    answer(tab, 1, 10)
    assert streak_on(tab) == "2 days"
    assert "in 22 hours and 30 minutes" in tab.text("#next")  # the clocks go forward
    set_time(tab, "2031-03-09T23:59:30-04:00")
    assert "in 1 minute." in tab.text("#next")
    set_time(tab, "2031-03-10T00:00-04:00")
    tab.press("Play today’s challenge")
    answer(tab, 1, 3)

    set_time(tab, "2031-03-11T12:00-04:00")
    answer(tab.go_to("challenge.html?id=daily-2031-03-11"), 1, 10)
    assert streak_on(tab) == "4 days"  # half a daily is study too
    assert " of 10, 4 days running" in tab.texts("textarea", of="value")[0]
    assert "10 March, unfinished" in tab.text("#list")
    tab.press("Daily challenge")
    answer(tab, 4, 10)
    assert streak_on(tab) == "4 days"
    assert tab.go_to("index.html").text("#streak") == "4 days in a row"

    assert streak_on(tab.go_to("challenge.html?id=daily-2031-03-09")) == "4 days"
    set_time(tab, "2031-03-12T12:00-04:00")
    assert "daily-2031-03-12" in tab.texts("#next a", of="href")[0]
    tab.press("Play today’s challenge")
    set_time(tab, "2031-03-13T08:00-04:00")
    assert "A new day has begun" in tab.status


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Kiritimati", "2031-03-11"), ("Etc/GMT+12", "2031-03-09")]
)
def test_each_end_of_the_date_line_plays_its_own_date(new_computer, set_time, network, zone, day):
    set_time(tab := new_computer(zone=zone), "2031-03-10T11:00Z")
    answer(tab.go_to("challenge.html"), 1, 1)
    assert network.sent_to("challenge/answer")[0].fields["id"] == f"daily-{day}"


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("challenge.html", "Check this device’s date"),
        (f"challenge.html?id={MARKUP}", "link may be cut short"),
        (f"board.html?id={'0' * 24}", "link may be cut short"),
        ("board.html?drill=https://example.com/drill.html?a", "names no drill"),
        ("host.html", "names no private challenge"),
        (f"host.html?id={'0' * 24}#key={'0' * 32}", "link may be cut short"),
        ("house-hands.html?hands=TSTS_2C+KSQS5D_2C+XXYY_2C", "names no hands"),
        ("join.html?code=K7MX-4RT0", "A code never has"),
    ],
)
def test_a_wrong_clock_and_a_wrong_link_are_explained(tab, address, words):
    tab.set_time(datetime.fromisoformat("2020-01-01T12:00Z").timestamp())
    assert words in tab.go_to(address).status
    assert not re.search("0{8}|onerror", tab.text())


def test_a_lost_answer_a_slow_server_and_a_second_tab_answer_nothing_twice(tab, network):
    tab.go_to("challenge.html", id=make()).enter("Your name", "Ann")
    behind = tab.beside().go_to(tab.address)
    network.withhold("challenge/answer")
    tab.press_keys("hhs")  # the second and third come while it waits
    tab.wait(1)
    behind.press("Stand")
    assert "Answered in another tab" in behind.status
    assert tab.text("#score") == behind.text("#score") == "Question 2 of 5"
    assert behind.cards == tab.cards
    assert "Joined" in behind.go_to("challenge.html").text("#list")
