"""The daily, and a class's own challenge with its board."""

import re

from playwright.sync_api import expect

from tests.blackbox.client import Client
from tests.support.challenges import daily_id, take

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
