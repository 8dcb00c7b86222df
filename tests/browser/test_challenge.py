"""The daily, through the calendar, and a class's own challenge with its board."""

import json
import re
import time
from datetime import datetime
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from deucejack_local.server.lambdas import http_event, invoke
from tests.blackbox.client import Client
from tests.support.challenges import daily_id, take
from tests.support.players import FUNCTIONS, Player

PHONE = {"viewport": {"width": 360, "height": 640}}
MARKUP = "<img src=x onerror=f()>"


def answer(visitor, numbers, size=10, keys="hs"):
    for number in numbers:
        expect(visitor.page.locator("#score")).to_have_text(f"Question {number} of {size}")
        visitor.settle()
        visitor.page.keyboard.press(keys[number % len(keys)])
    expect(visitor.page.locator("#score")).not_to_have_text(f"Question {number} of {size}")


def figure(visitor, name):
    return visitor.page.locator("#figures div", has_text=name).locator("dd")


def make(site, **fields):
    maker = Client(site)
    maker.ok("session")
    return maker.ok("challenge/create", size=5, **fields)["id"]


@pytest.mark.parametrize("blocked", [False, True], ids=["storage", "no cookies or storage"])
def test_the_daily_on_a_phone_by_keyboard(new_visitor, site, blocked):
    take(Client(site), daily_id())
    visitor = new_visitor(
        **PHONE, timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"]
    )
    page = visitor.page
    if blocked:
        visitor.block_cookies_and_storage()
    page.goto("/")
    visitor.follow("Daily challenge")
    visitor.settle()
    visitor.hold("h")
    expect(visitor.lesson).to_have_text(re.compile("^(Right: hit|Wrong: .* rather than hit. Cost)"))
    page.reload()
    answer(visitor, range(2, 11))
    page.reload()

    session = visitor.posted("/answer")[0].headers["x-session-id"]
    run = Client(site, session).ok("challenge/state", id=daily_id())
    expect(figure(visitor, "Best moves")).to_have_text(f"{run['correct']} of 10")
    expect(figure(visitor, "Streak")).to_have_text("1 day")
    expect(page.locator("#standing")).to_contain_text(re.compile(r"Of \d+ other.*you beat \d+%"))
    expect(page.locator("#next")).to_contain_text("The next challenge is in")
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
    function, body = FUNCTIONS[address.path[1:]], sent.post_data_buffer or b""
    event = http_event(function.route, query=address.query, headers=sent.headers, body=body)
    return invoke(function, event)


def handled_here(route):
    result = result_of(route.request)
    route.fulfill(status=result["statusCode"], headers=result["headers"], body=result["body"])


@pytest.fixture
def traveller(new_visitor, data_file, set_clock):
    """A visitor in a time zone, and a way to set the time for both the page and the handlers."""

    def arrive(zone):
        visitor = new_visitor(timezone_id=zone)
        visitor.page.route(re.compile(r"/(session|challenge/[a-z]+)(\?|$)"), handled_here)

        def set_time(moment):
            set_clock(datetime.fromisoformat(moment).timestamp())
            visitor.page.clock.set_fixed_time(time.time())

        return visitor, set_time

    return arrive


def test_a_streak_through_midnight_summer_time_and_a_missed_day(traveller):
    visitor, set_time = traveller("America/New_York")
    page, next_one = visitor.page, visitor.page.locator("#next")
    set_time("2031-03-08T23:58-05:00")
    page.goto("challenge.html")
    answer(visitor, range(1, 5))
    set_time("2031-03-09T00:30-05:00")
    page.reload()
    answer(visitor, range(5, 11))
    expect(page.locator("#title")).to_have_text("Daily challenge 2031-03-08")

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
    page.goto("index.html")
    page.goto("challenge.html")
    answer(visitor, range(1, 11))
    expect(figure(visitor, "Streak")).to_have_text("1 day")
    expect(page.locator("#list")).to_contain_text("2031-03-10, unfinished")
    visitor.follow("Daily challenge")
    answer(visitor, range(4, 11))
    expect(figure(visitor, "Best moves")).to_be_visible()
    expect(figure(visitor, "Streak")).to_have_count(0)
    expect(page.get_by_text("too late for it to count")).to_be_visible()
    visitor.follow("Play today’s challenge")
    expect(figure(visitor, "Streak")).to_have_text("1 day")


def test_an_old_result_has_that_days_streak_and_a_link_to_today(traveller):
    visitor, set_time = traveller("UTC")
    page = visitor.page
    set_time("2031-03-02T12:00Z")
    page.goto("challenge.html")
    answer(visitor, range(1, 11))
    set_time("2031-03-04T12:00Z")
    days = [f"2031-03-0{date}" for date in range(1, 5)]
    kept = json.dumps({"format": 1, "days": days, "list": []})
    page.evaluate("kept => localStorage.setItem('deucejack.challenges', kept)", kept)
    page.goto("challenge.html?id=daily-2031-03-02")
    expect(page.get_by_label("The result")).to_have_value(re.compile(" of 10, 2 days running"))
    expect(figure(visitor, "Streak that day")).to_have_text("2 days")
    set_time("2031-03-05T12:00Z")
    expect(page.locator("#next a")).to_have_attribute("href", re.compile("daily-2031-03-05"))


@pytest.mark.parametrize("noted", [True, False], ids=["noted", "as the last release kept it"])
def test_a_finish_whose_reply_was_lost_counts(traveller, noted):
    visitor, set_time = traveller("UTC")
    page, visitor.expects_failed_requests = visitor.page, True
    set_time("2031-03-02T12:00Z")
    page.goto("challenge.html")
    answer(visitor, range(1, 10))
    page.route("**/answer", lost := lambda route: (result_of(route.request), route.abort()))
    with page.expect_event("requestfailed"):
        visitor.button("Hit").click()
    page.goto("index.html")
    page.unroute("**/answer", lost)
    if not noted:
        page.evaluate(
            """name => localStorage[name] = localStorage[name].replace(',"left":1', "")""",
            "deucejack.challenges",
        )
    set_time("2031-03-03T12:00Z")
    page.goto("challenge.html")
    answer(visitor, range(1, 11))
    expect(figure(visitor, "Streak")).to_have_text("2 days")
    expect(page.locator("#mine")).to_be_hidden()


def test_an_untouched_daily_gives_way_to_todays_and_a_begun_one_stays(traveller):
    visitor, set_time = traveller("UTC")
    page, title = visitor.page, visitor.page.locator("#title")
    set_time("2031-03-02T22:00Z")
    page.goto("challenge.html?id=daily-2031-03-02")
    visitor.settle()
    set_time("2031-03-03T08:00Z")
    expect(title).to_have_text("Daily challenge 2031-03-03")
    expect(visitor.status).to_contain_text("A new day has begun")

    # As on waking, when a press can come before the page has looked at the clock.
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    set_time("2031-03-04T08:00Z")
    visitor.press("Hit")
    expect(title).to_have_text("Daily challenge 2031-03-04")
    answer(visitor, [1])
    set_time("2031-03-05T08:00Z")
    answer(visitor, [2])
    answered = [sent.post_data_json["id"] for sent in visitor.posted("/answer")]
    assert answered == ["daily-2031-03-04"] * 2
    set_time("2031-03-06T08:00Z")
    page.reload()
    expect(title).to_have_text("Daily challenge 2031-03-06")


@pytest.mark.parametrize(
    ("zone", "day", "left"),
    [("Pacific/Kiritimati", "2031-03-11", "23 hours"), ("Etc/GMT+12", "2031-03-09", "1 hour")],
)
def test_each_end_of_the_date_line_plays_its_own_date(traveller, zone, day, left):
    visitor, set_time = traveller(zone)
    set_time("2031-03-10T11:00Z")
    visitor.page.goto("challenge.html")
    answer(visitor, range(1, 11))
    expect(visitor.page.locator("#next")).to_have_text(f"The next challenge is in {left}.")
    assert Player().ok("challenge/board", id=f"daily-{day}")["finished"] == 1


def test_a_wrong_clock_and_a_wrong_link_are_explained(visitor):
    visitor.expects_failed_requests = True
    visitor.page.clock.set_fixed_time("2020-01-01T12:00")
    for address, words in [
        ("challenge.html", "Check this device’s date"),
        (f"challenge.html?id={MARKUP}", "link may be cut short"),
        (f"board.html?id={'0' * 24}", "link may be cut short"),
        ("board.html", "names no private challenge"),
        ("board.html?drill=https://example.com/drill.html?a", "names no drill"),
        ("host.html", "names no private challenge"),
        (f"host.html?id={'0' * 24}#key={'0' * 32}", "link may be cut short"),
        ("house-hands.html?hands=TSTS_2C+KSQS5D_2C+XXYY_2C", "names no hands"),
        ("join.html?code=K7MX-4RT0", "A code never has"),
    ]:
        visitor.page.goto(address)
        expect(visitor.status).to_contain_text(words)


@pytest.mark.parametrize("blocked", [False, True], ids=["storage", "no cookies or storage"])
def test_a_class_on_phones_by_keyboard(new_visitor, site, blocked):
    teacher, pupil = new_visitor(**PHONE), new_visitor(**PHONE)
    for one in (teacher, pupil):
        one.expects_failed_requests = True
        if blocked:
            one.block_cookies_and_storage()
    teacher.sit("challenge")
    expect(teacher.page.get_by_label("Game")).to_be_visible()  # `press` would not wait for this
    teacher.page.get_by_label("Game").press("h")  # finds an option, and does not hit
    teacher.page.get_by_label("Game").select_option("jack" if blocked else "casino")
    teacher.type_in("Title", *f"={MARKUP}", "Tab", "Tab", *"4", "Enter")
    expect(teacher.page.locator("#make-problem")).to_contain_text("from 5 to 50")
    teacher.type_in("Questions", "5")
    teacher.hold("Enter")
    link = teacher.page.get_by_label("The link").input_value()
    assert re.fullmatch(rf"{site}/challenge.html\?id=[0-9a-f]{{24}}", link)
    expect(teacher.page.locator("#list")).to_have_text(f"={MARKUP}Host’s page · Board")
    assert (len(teacher.posted("/create")), teacher.posted("/answer")) == (1, [])
    teacher.follow("Board")
    expect(teacher.page.get_by_role("heading")).to_have_text(f"={MARKUP}")
    expect(teacher.page.get_by_text("Nobody has finished")).to_be_visible()

    pupil.page.goto(link)
    expect(pupil.page.get_by_label("Your name")).to_be_focused()
    take(Client(site), link[-24:], name="=Zoë")
    pupil.page.keyboard.type("=ZOË\n")
    expect(pupil.page.locator("#name-problem")).to_contain_text("Choose another name")
    pupil.type_in("Your name", *MARKUP)
    pupil.hold("Enter")
    pupil.page.reload()
    answer(pupil, range(1, 6), size=5)
    pupil.page.locator("#board").scroll_into_view_if_needed()
    pupil.page.get_by_text("Questions missed most").click()
    expect(pupil.page.locator("#board [aria-current] th")).to_have_text(MARKUP)

    expect(teacher.page.get_by_role("rowheader")).to_have_text(["=Zoë", MARKUP])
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
    ahead.settle()
    behind.press("Stand")
    expect(behind.status).to_contain_text("Answered in another tab")
    for one in (ahead, behind):
        expect(one.page.locator("#score")).to_have_text("Question 2 of 5")
    assert behind.cards() == ahead.cards()
    behind.sit("challenge")
    expect(behind.page.locator("#list")).to_contain_text("Joined")


def test_the_board_asks_only_while_it_is_in_view(new_visitor, site):
    def boards_in_a_minute():
        page.wait_for_timeout(300)
        asked.clear()
        page.clock.run_for(60_000)
        page.wait_for_timeout(300)
        return len(asked)

    def set_hidden(hidden):
        page.evaluate(
            """value => {
              Object.defineProperty(document, "hidden", {value, configurable: true});
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    page, asked = new_visitor(viewport={"width": 360, "height": 300}).page, []
    page.on("request", lambda sent: "/board?" in sent.url and asked.append(sent))
    page.clock.install()
    page.goto(f"challenge.html?id={make(site)}")
    expect(page.get_by_label("Your name")).to_be_focused()
    assert boards_in_a_minute() == 0
    page.locator("#board").scroll_into_view_if_needed()
    assert boards_in_a_minute() > 0
    set_hidden(True)
    assert boards_in_a_minute() == 0
    set_hidden(False)
    assert boards_in_a_minute() > 0
