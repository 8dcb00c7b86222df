"""The rules go from page to page with no storage. tests/views has the rest of their life."""

import json
import re

from playwright.sync_api import expect

BLACKJACKS = "AS 5H KD 7C " * 3


def play_a_round(visitor):
    visitor.sit("casino", BLACKJACKS)
    visitor.press("Deal")


def open_rules(visitor):
    visitor.page.locator("#rules summary").first.click()


def pick(visitor, place):
    visitor.page.locator("#rule-choice").get_by_label(place).check()


def started_with(visitor):
    with visitor.page.expect_request("**/casino/start") as start:
        visitor.button("Deal").click()
    visitor.settle()
    return start.value.post_data_json


def expect_rules(visitor, words):
    printed = visitor.page.locator("#print, #rules-words")
    expect(printed).to_contain_text(re.compile(words.replace(" ", r"\s")))


def test_confirmed_rules_and_bank_outlast_a_reload_and_go_to_every_page(new_visitor):
    player = new_visitor()
    page = player.page
    player.block_cookies_and_storage()
    play_a_round(player)
    open_rules(player)
    pick(player, "Britain")
    player.type_in("Starting bank", *"500", "Enter")
    expect(player.status).to_contain_text("press Deal")
    page.reload()
    expect(player.status).to_contain_text("press Deal")
    address = page.get_by_role("link", name="Strategy").get_attribute("href")
    player.follow("Counting")
    player.follow("your index plays")
    expect_rules(player, "No hole card")
    expect(page.get_by_text("Any hand vs A")).to_be_in_viewport()
    pick(player, "Reno")
    page.evaluate("history.go(-2)")
    page.wait_for_url(re.compile("casino"))
    sent = started_with(player)
    assert (sent["decks"], sent["bank"]) == (1, 500)

    other_tab = new_visitor(beside=player)
    other_tab.block_cookies_and_storage()
    other_tab.page.goto(address)
    expect_rules(other_tab, "No hole card")


def test_another_site_cannot_plant_a_session_in_the_windows_name(new_visitor):
    owner, player = new_visitor(), new_visitor()
    owner.page.request.post("casino/start")
    session = owner.page.context.cookies()[0]["value"]
    planted = json.dumps({"deucejack": {"session": session, "casino.rules": 7}})
    player.page.add_init_script(f"window.name = {json.dumps(planted)}")
    player.sit("casino")
    assert player.cards() == []
    assert started_with(player)["decks"] == 6
