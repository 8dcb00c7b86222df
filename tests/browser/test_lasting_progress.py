"""Progress on the server: an erased browser, and a second device. tests/web has the merging."""

from playwright.sync_api import expect

from tests.browser.test_drill import answers_given
from tests.browser.test_rules_in_force import expect_rules, open_rules, pick
from tests.browser.visitor import SMALLEST_PHONE

PROGRESS = """() => ["drill", "reviews", "days", "casino.rules"]
  .map(key => JSON.parse(localStorage[`deucejack.${key}`] ?? null))"""


def test_with_its_storage_erased_and_its_cookie_kept_a_browser_gets_everything_back(new_visitor):
    visitor = new_visitor()
    page = visitor.page
    visitor.sit("drill")
    expect(page.locator("#where-kept")).to_contain_text("server")
    assert (visitor.posts, page.context.cookies()) == ([], [])
    open_rules(visitor)
    with page.expect_response(lambda got: "x-session-id" in got.request.headers):
        pick(visitor, "Britain")
    page.keyboard.press("Escape")
    visitor.press("Begin", "Hit")
    before = page.evaluate(PROGRESS)
    assert all(before)
    assert not visitor.posted("/progress")
    with page.expect_response(lambda got: got.request.method == "POST" and "progress" in got.url):
        page.evaluate("dispatchEvent(new Event('pagehide'))")

    erased = new_visitor(storage_state={"cookies": page.context.cookies(), "origins": []})
    erased.sit("casino")
    expect_rules(erased, "No hole card")
    assert (erased.page.evaluate(PROGRESS), answers_given(erased)) == (before, 1)
    assert not erased.posted("/progress")


def test_a_phone_joins_by_a_code(new_visitor):
    laptop, phone = new_visitor(), new_visitor(viewport=SMALLEST_PHONE)
    with laptop.page.expect_response("**/progress"):
        laptop.sit("drill")
    laptop.press("Begin", "Stand")
    laptop.page.goto("progress.html")
    expect(laptop.page.locator("#where-kept")).to_contain_text("up to date")
    laptop.follow("Add a device")
    expect(laptop.page.get_by_role("img", name="QR code")).to_be_visible()
    assert laptop.faults() == []

    phone.page.goto(f"device.html#code={laptop.page.locator('#shown-code').inner_text()}")
    expect(phone.button("Join")).to_be_visible()
    assert phone.faults() == []
    phone.button("Join").click()
    expect(phone.status).to_contain_text("Both devices")
    phone.page.goto("progress.html")
    phone.page.get_by_role("switch", name="Keep a copy on the server").uncheck()
    expect(phone.page.locator("#where-kept")).to_contain_text("this device only")
    assert (answers_given(phone), phone.faults()) == (1, [])
