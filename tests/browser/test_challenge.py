"""The daily, through the calendar, and a class's own challenge with its board."""

import re
import time
from datetime import datetime
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from deucejack_local.server.lambdas import http_event, invoke
from tests.blackbox.client import Client
from tests.support.challenges import daily_id, take
from tests.support.players import ROUTES

PHONE = {"viewport": {"width": 320, "height": 640}}
MARKUP = "<img src=x onerror=f()>"
IS_ASKING = """words =>
  document.querySelector("#score")?.textContent === words
  && !!document.querySelector("#hit:enabled")"""


def answer(visitor, numbers, size=10, keys="hs"):
    for number in numbers:
        visitor.page.wait_for_function(IS_ASKING, arg=f"Question {number} of {size}")
        visitor.page.keyboard.press(keys[number % len(keys)])
    expect(visitor.page.locator("#score")).not_to_have_text(f"Question {number} of {size}")


def figure(visitor, name):
    return visitor.page.locator("#figures div", has_text=name).locator("dd")


def make(site, **fields):
    maker = Client(site)
    maker.ok("session")
    return maker.ok("challenge/create", size=5, **fields)["id"]


def test_the_daily_on_a_phone_by_keyboard_with_no_storage(new_visitor, site):
    take(Client(site), daily_id())
    visitor = new_visitor(
        **PHONE, timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"]
    )
    page = visitor.page
    visitor.block_cookies_and_storage()
    page.goto("/")
    visitor.follow("Daily challenge")
    visitor.settle()
    visitor.hold("h")
    expect(visitor.lesson).to_have_text(re.compile("^(Right: hit|Wrong: .* rather than hit. Cost)"))
    assert visitor.faults() == []
    expect(page.get_by_role("textbox")).to_have_count(0)  # the teacher's form is a press away
    page.reload()
    answer(visitor, range(2, 11))
    page.reload()

    session = visitor.posted("/answer")[0].headers["x-session-id"]
    run = Client(site, session).ok("challenge/state", id=daily_id())
    expect(figure(visitor, "Best moves")).to_have_text(f"{run['correct']} of 10")
    expect(figure(visitor, "Cost")).to_have_text(re.compile(r"^\d+\.\d\d bets$"))
    expect(figure(visitor, "Streak")).to_have_text("1 day")
    expect(page.locator("#standing")).to_contain_text(re.compile(r"Of \d+ other.*you beat \d+%"))
    expect(page.locator("#next")).to_contain_text("The next challenge is in")
    assert visitor.faults() == []
    visitor.button("Copy the result").press("Enter")
    expect(page.get_by_text("Copied.")).to_be_visible()
    marks = "".join("✗" if one["evLost"] else "✓" for one in run["answers"])
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        f"Deucejack daily {daily_id()[6:]}: {run['correct']} of 10",
        marks,
        f"{site}/challenge.html",
    ]
    assert (len(visitor.posted("/answer")), session in page.url) == (10, False)
    visitor.follow("Drill it")
    visitor.press(next(one for one in run["answers"] if one["evLost"])["best"].capitalize())
    expect(visitor.lesson).to_contain_text("Right")


def result_of(sent):
    address = urlsplit(sent.url)
    function, body = ROUTES[f"{sent.method} {address.path}"], sent.post_data_buffer or b""
    event = http_event(function.route, query=address.query, headers=sent.headers, body=body)
    return invoke(function, event)


def handled_here(route):
    result = result_of(route.request)
    route.fulfill(status=result["statusCode"], headers=result["headers"], body=result["body"])


@pytest.fixture
def traveller(data_file, set_clock, new_visitor):  # in this order, the page closes before its store
    """A visitor in a time zone, and a way to set the time for both the page and the handlers."""

    def arrive(zone):
        visitor = new_visitor(timezone_id=zone)
        visitor.page.route(re.compile(r"/(session|progress|challenge/[a-z]+)(\?|$)"), handled_here)

        def set_time(moment):
            set_clock(datetime.fromisoformat(moment).timestamp())
            visitor.page.clock.set_fixed_time(time.time())
            visitor.page.clock.run_for(1000)

        return visitor, set_time

    return arrive


def test_a_streak_through_midnight_summer_time_and_a_half_done_daily(traveller):
    visitor, set_time = traveller("America/New_York")
    page, next_one = visitor.page, visitor.page.locator("#next")
    set_time("2031-03-08T23:58-05:00")
    page.goto("challenge.html")
    answer(visitor, range(1, 5))
    set_time("2031-03-09T00:30-05:00")
    page.reload()
    answer(visitor, range(5, 11))
    expect(page.locator("#title")).to_have_text("Daily challenge, 8 March")

    visitor.follow("Play today’s challenge")
    answer(visitor, range(1, 11))
    expect(figure(visitor, "Streak")).to_have_text("2 days")
    expect(next_one).to_contain_text("in 22 hours and 30 minutes")  # the clocks go forward
    set_time("2031-03-09T23:59:30-04:00")
    expect(next_one).to_contain_text("in 1 minute.")
    set_time("2031-03-10T00:00-04:00")
    visitor.follow("Play today’s challenge")
    answer(visitor, range(1, 4))

    set_time("2031-03-11T12:00-04:00")
    page.goto("challenge.html?id=daily-2031-03-11")
    answer(visitor, range(1, 11))
    expect(figure(visitor, "Streak")).to_have_text("4 days")  # half a daily is study too
    expect(page.get_by_label("The result")).to_have_value(re.compile(" of 10, 4 days running"))
    expect(page.locator("#list")).to_contain_text("10 March, unfinished")
    visitor.follow("Daily challenge")
    answer(visitor, range(4, 11))
    expect(figure(visitor, "Streak")).to_have_text("4 days")
    page.goto("/")
    expect(page.locator("#streak")).to_have_text("4 days in a row")

    page.goto("challenge.html?id=daily-2031-03-09")
    expect(figure(visitor, "Streak")).to_have_text("4 days")
    set_time("2031-03-12T12:00-04:00")
    expect(next_one.get_by_role("link")).to_have_attribute("href", re.compile("daily-2031-03-12"))
    visitor.follow("Play today’s challenge")
    visitor.settle()
    set_time("2031-03-13T08:00-04:00")
    expect(visitor.status).to_contain_text("A new day has begun")


@pytest.mark.parametrize(
    ("zone", "day"),
    [("Pacific/Kiritimati", "2031-03-11"), ("Etc/GMT+12", "2031-03-09")],
)
def test_each_end_of_the_date_line_plays_its_own_date(traveller, zone, day):
    visitor, set_time = traveller(zone)
    set_time("2031-03-10T11:00Z")
    visitor.page.goto("challenge.html")
    answer(visitor, [1])
    assert visitor.posted("/answer")[0].post_data_json["id"] == f"daily-{day}"


def test_a_wrong_clock_and_a_wrong_link_are_explained(visitor):
    visitor.expects_failed_requests = True
    visitor.page.clock.set_fixed_time("2020-01-01T12:00")
    for address, words in [
        ("challenge.html", "Check this device’s date"),
        (f"challenge.html?id={MARKUP}", "link may be cut short"),
        (f"board.html?id={'0' * 24}", "link may be cut short"),
        ("board.html?drill=https://example.com/drill.html?a", "names no drill"),
        ("host.html", "names no private challenge"),
        (f"host.html?id={'0' * 24}#key={'0' * 32}", "link may be cut short"),
        ("house-hands.html?hands=TSTS_2C+KSQS5D_2C+XXYY_2C", "names no hands"),
        ("join.html?code=K7MX-4RT0", "A code never has"),
    ]:
        visitor.page.goto(address)
        expect(visitor.status).to_contain_text(words)
        assert not re.search("0{8}|onerror", visitor.page.get_by_role("main").inner_text())


def test_a_house_class_on_phones_by_keyboard_with_no_storage(new_visitor, site):
    teacher, pupil = new_visitor(**PHONE), new_visitor(**PHONE)
    for one in (teacher, pupil):
        one.expects_failed_requests = True
        one.block_cookies_and_storage()
    teacher.sit("challenge")
    teacher.follow("Make your own")
    teacher.page.get_by_label("House Blackjack").check()
    teacher.page.get_by_label("Title").fill(f"={MARKUP}")
    teacher.type_in("Questions", "4", "Enter")
    expect(teacher.page.locator("#make-problem")).to_contain_text("from 5 to 50")
    teacher.type_in("Questions", "5")
    for _ in range(3):
        teacher.page.keyboard.down("Enter")
    teacher.page.keyboard.up("Enter")
    link = teacher.page.get_by_label("The link").input_value()
    assert re.fullmatch(rf"{site}/challenge.html\?id=[0-9a-f]{{24}}", link)
    expect(teacher.page.locator("#list")).to_have_text(f"={MARKUP}Host’s page · Board")
    assert (len(teacher.posted("/create")), teacher.posted("/answer")) == (1, [])
    assert teacher.faults() == []
    teacher.page.clock.install()
    teacher.follow("Board")
    expect(teacher.page.get_by_role("heading")).to_have_text(f"={MARKUP}")
    expect(teacher.page.get_by_text("Nobody has joined")).to_be_visible()

    pupil.page.goto(link)
    expect(pupil.page.get_by_label("Your name")).to_be_focused()
    take(Client(site), link[-24:], name="=Zoë")
    pupil.page.keyboard.type("=ZOË\n")
    expect(pupil.page.locator("#name-problem")).to_contain_text("Choose another name")
    assert pupil.faults() == []
    pupil.page.get_by_label("Your name").fill(MARKUP)
    pupil.hold("Enter")
    pupil.page.reload()
    answer(pupil, range(1, 6), size=5)
    pupil.page.locator("#board").scroll_into_view_if_needed()
    pupil.page.get_by_text("Questions missed most").click()
    expect(pupil.page.locator("#board [aria-current] th")).to_have_text(MARKUP)
    assert pupil.faults() == []

    teacher.page.clock.fast_forward(6000)
    expect(teacher.page.get_by_role("rowheader")).to_have_text(["=Zoë", MARKUP])
    expect(teacher.page.get_by_role("columnheader").last).to_have_text("Cost in wins")
    assert teacher.faults() == []
    wrong = pupil.page.locator("#mistakes li").count()
    expect(pupil.page.locator("#board li")).to_have_text(
        [re.compile(r"against .*\): 1 of 2")] * wrong
    )
    for one in (teacher, pupil):
        assert "session" not in one.page.url
        assert not one.page.locator("main [href*=session][href*='id=']").count()
    with teacher.page.expect_download() as download:
        teacher.button("Download as CSV").press("Enter")
    assert (
        download.value.path()
        .read_bytes()
        .startswith("\ufeffrank,name,correct,evLost\r\n1,'=Zoë,5".encode())
    )


def test_a_lost_answer_a_slow_server_and_a_second_tab_answer_nothing_twice(new_visitor, site):
    address, ahead = f"challenge.html?id={make(site)}", new_visitor()
    ahead.page.goto(address)
    ahead.type_in("Your name", *"Ann", "Enter")
    ahead.settle()
    behind = new_visitor(beside=ahead)
    behind.expects_failed_requests = ahead.expects_failed_requests = True
    behind.page.goto(address)
    behind.settle()
    ahead.page.route("**/answer", lambda route: (route.fetch(), route.abort()), times=1)
    for key in "hhs":  # the second and third come while it waits
        ahead.page.keyboard.press(key)
    ahead.page.wait_for_function(IS_ASKING, arg="Question 2 of 5")
    behind.press("Stand")
    expect(behind.status).to_contain_text("Answered in another tab")
    for one in (ahead, behind):
        expect(one.page.locator("#score")).to_have_text("Question 2 of 5")
    assert behind.cards() == ahead.cards()
    behind.sit("challenge")
    expect(behind.page.locator("#list")).to_contain_text("Joined")
