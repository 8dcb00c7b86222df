"""Two pupils take turns at one browser. tests/views has every other way for them to meet."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_challenge import answer
from tests.browser.test_classroom import hosted


@pytest.mark.parametrize("blocked", [False, True], ids=["storage", "no storage"])
def test_a_code_and_going_back_ask_who_is_playing_and_a_reload_does_not(new_visitor, site, blocked):
    def play_as(name):
        expect(page.get_by_role("textbox", name="Your name")).to_be_focused()
        page.keyboard.type(f"{name}\n")
        answer(visitor, [1], size=5)

    def carry_on_as(name):
        expect(visitor.status).to_contain_text("Who is playing?")
        visitor.button(f"Carry on as {name}").click()
        answer(visitor, [2], size=5)

    made, host = hosted(site)
    visitor = new_visitor(reduced_motion="no-preference")
    page = visitor.page
    visitor.expects_failed_requests = True
    if blocked:
        visitor.block_cookies_and_storage()
    page.goto(f"challenge.html?id={made['id']}")
    play_as("Ann")
    visitor.button("Join as someone else").click()
    play_as("Bob")
    page.reload()
    expect(page.get_by_role("main")).to_contain_text("Already joined as Bob")

    page.goto("join.html")
    page.get_by_role("textbox", name="Code").fill(made["code"])
    page.keyboard.press("Enter")
    carry_on_as("Ann")
    page.get_by_role("link", name="Show it large").click()
    page.wait_for_url("**/board.html?*")
    page.go_back()
    carry_on_as("Bob")
    playing = host.ok("challenge/board", id=made["id"])["playing"]
    assert {one["name"]: one["answered"] for one in playing} == {"Ann": 2, "Bob": 2}
