"""All that a browser kept under commit b51ec4d opens whole, and so does the file that it saved."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_challenge import handled_here
from tests.browser.visitor import API
from tests.support.frozen_browser import thaw
from tests.support.sandbox import REPO

SAMPLE = "browser-b51ec4d"
SAVED_FILE = REPO / "tests/samples" / SAMPLE / "deucejack-progress.json"


@pytest.fixture
def arrive(data_file, set_clock, site, new_visitor):
    """The handlers run in this process, so that they and the page keep to the sample's day."""
    frozen = thaw(SAMPLE, data_file)
    now = frozen["savedAt"] + 60
    set_clock(now)

    def arrive(with_storage=True):
        kept = [{"name": name, "value": text} for name, text in frozen["localStorage"].items()]
        state = {"origins": [{"origin": site, "localStorage": kept if with_storage else []}]}
        visitor = new_visitor(
            storage_state=state, timezone_id="UTC", reduced_motion="no-preference"
        )
        visitor.page.route(API, handled_here)
        visitor.page.clock.set_system_time(now)
        return visitor

    return arrive


def visit(visitor, address):
    visitor.page.goto(address)
    return visitor.page.get_by_role("main")


def box(visitor, name):
    return visitor.page.get_by_role("textbox", name=name, exact=True)


def parts_of(saved_file):
    """Less the drills' timetables, which a load moves to the clock of the browser that it joins."""

    def timeless(fields):
        return {name: value for name, value in fields.items() if name not in ("clock", "due")}

    return json.loads(saved_file.read_bytes(), object_hook=timeless)["parts"]


def load_the_file(visitor):
    main = visit(visitor, "progress.html")
    with visitor.page.expect_file_chooser() as chooser:
        visitor.button("Load a file").click()
    chooser.value.set_files(SAVED_FILE)
    expect(main).to_contain_text(f"Loaded {SAVED_FILE.name}")


def test_each_deal_in_play_is_verified_and_the_tables_choices_hold(arrive):
    visitor = arrive()
    page, verified = visitor.page, visitor.button("Verified fair")
    visit(visitor, "acey-deucey.html")
    expect(box(visitor, "Starting bank")).to_have_value("250")
    expect(box(visitor, "Stake")).to_have_value("35")
    visitor.button("Bet").click()
    expect(verified).to_be_visible()

    visit(visitor, "casino.html")
    expect(visitor.status).to_contain_text("14 against a 2")
    expect(page.get_by_role("switch", name="Coach")).not_to_be_checked()
    expect(page.get_by_role("checkbox", name="Ask me for the count")).to_be_checked()
    visitor.button("Stand").click()
    expect(verified).to_be_visible()
    expect(box(visitor, "Stake")).to_have_value("30")
    page.get_by_role("checkbox", name="Ask me for the count").uncheck()
    expect(page.get_by_text(re.compile("^Running"))).to_be_visible()
    page.get_by_text("Rules", exact=True).click()
    expect(page.get_by_role("radio", name="Britain")).to_be_checked()
    expect(box(visitor, "Starting bank")).to_have_value("5000")
    expect(page.get_by_role("checkbox", name="Use the letter keys")).not_to_be_checked()

    visit(visitor, "blackjack.html")
    expect(visitor.alert).to_contain_text("deal 1 failed its fairness check")
    visitor.button("See details").click()
    visitor.button("Forget this warning").click()
    page.keyboard.press("Escape")
    visitor.button("Stand").click()
    expect(verified).to_be_visible()


def test_the_drills_keep_their_settings_and_take_in_the_tables_mistakes(arrive):
    visitor = arrive()
    page = visitor.page
    for drill, name, chosen in [
        ("deck", "Show", "pairs"),
        ("deck", "Pace", "45"),
        ("tray", "Time to answer", "15"),
        ("true-count", "Time to answer", "5"),
        ("indices", "Time to answer", "10"),
    ]:
        main = visit(visitor, f"count.html?drill={drill}")
        expect(page.get_by_role("combobox", name=name)).to_have_value(chosen)
    expect(main).to_contain_text(re.compile("mastered [1-9]"))

    visit(visitor, "drill.html")
    expect(visitor.status).not_to_be_empty()
    main = visit(visitor, "progress.html")
    for fact in ("bring back 2 that you missed", "last 4 finished rounds", "1 deal, the last on"):
        expect(main).to_contain_text(fact)


@pytest.mark.parametrize("source", ["storage", "the saved file"])
def test_progress_challenges_host_keys_and_other_sessions(arrive, source):
    visitor = arrive(with_storage=source == "storage")
    page, visitor.expects_failed_requests = visitor.page, True
    if source == "the saved file":
        load_the_file(visitor)
    main = visit(visitor, "progress.html")
    for fact in ("1 of 9 lessons", "mastered 45 of", "10 of 10 right", "last 4 finished rounds"):
        expect(main).to_contain_text(fact)
    expect(main).to_contain_text("1 deal, the last on")
    with page.expect_download() as download:
        visitor.button("Save to a file").click()
    saved, frozen = parts_of(download.value.path()), parts_of(SAVED_FILE)
    assert {name: saved[name] for name in frozen} == frozen

    main = visit(visitor, "challenge.html")
    expect(main).to_contain_text(re.compile(r"5 of 10.*Streak\s*1 day", re.DOTALL))
    expect(box(visitor, "Questions")).to_have_value("5" if source == "storage" else "10")
    listed = page.get_by_role("region", name="Your challenges").get_by_role("listitem")
    for title in ("Señor’s class", "Week 4"):  # the second is hosted by its key alone
        listed.filter(has_text=title).get_by_role("link", name="Host’s page").click()
        expect(visitor.button("Close the challenge")).to_be_visible()
        page.go_back()
    page.get_by_role("link", name="Week 3").click()
    for name, question in [("Bob", 2), ("Ann", 3)]:
        visitor.button(f"Carry on as {name}").click()
        expect(main).to_contain_text(f"Question {question} of 5")
        visitor.button("Join as someone else").click()
