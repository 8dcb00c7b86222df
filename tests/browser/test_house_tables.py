"""House Blackjack and Acey Deucey, played through. Their words are tested in tests/web."""

import re

import pytest
from playwright.sync_api import expect

from tests.blackbox.client import Client
from tests.browser.visitor import SMALLEST_PHONE
from tests.support.players import LOW_CARDS


def test_house_blackjack_from_an_empty_table_to_its_review(new_visitor, site):
    visitor = new_visitor(viewport=SMALLEST_PHONE)
    page, played = visitor.page, Client(site).stats()["gamesPlayed"]
    coach = page.get_by_role("region", name="The coach says")
    visitor.sit("blackjack")
    expect(page.locator("#everyone")).to_contain_text(re.compile(f"All players.*played: {played}"))
    assert (visitor.enabled_moves(), visitor.posted("/start")) == (["New game"], [])

    visitor.open_menu("Stack the cards")
    visitor.type_in("Cards to stack for the next game", *"9 7", "Enter")
    expect(page.get_by_text("'9' is not a card")).to_be_visible()
    assert visitor.faults() == []
    page.keyboard.press("Escape")
    visitor.stack("9s 7h 7d 2c kd")
    assert visitor.cards() == ["7 of hearts", "Face-down card", "9 of spades", "7 of diamonds"]
    expect(page.get_by_text("Practice game", exact=True)).to_be_visible()
    expect(page.get_by_role("switch", name="Coach")).not_to_be_checked()

    page.get_by_role("switch").check()
    expect(coach).to_contain_text("busts 50% of the time, so standing on 16 averages +0.008")
    expect(visitor.lesson).to_contain_text("Stand: your risk of a bust is 59%")
    expect(page.locator(".actions .best")).to_have_text("Stand")
    bar, part = (coach.locator(one).last.bounding_box()["width"] for one in (".bars", ".win"))
    assert part / bar == pytest.approx(0.504, abs=0.005)
    assert visitor.faults() == []

    visitor.press("Hit")
    expect(visitor.status).to_contain_text("Dealer wins")
    expect(visitor.lesson).to_contain_text("standing was better than hitting by 0.41")
    expect(coach).to_be_hidden()
    expect(page.get_by_role("region", name="Review")).to_contain_text("better by 0.411 a game")
    expect(visitor.mark).to_have_text("Stacked deck")
    assert visitor.faults() == []

    visitor.press("New game", "Stand")  # a stack is for one game
    expect(visitor.mark).to_have_text("Verified fair")
    expect(page.locator("#stats")).to_contain_text(f"played: {played + 1}")
    visitor.mark.click()
    expect(page.get_by_text("Server seed", exact=True)).to_be_visible()
    assert visitor.faults() == []


def test_house_blackjack_needs_only_its_seven_routes(visitor):
    visitor.expects_failed_requests = True
    others = re.compile(r"/(session|history|jack/odds|acey/\w+)(\?|$)|/portraits/")
    visitor.page.route(others, lambda route: route.abort())
    visitor.deal("blackjack", "2S KH 3D 9C 4H")
    visitor.page.get_by_role("switch").check()
    expect(visitor.lesson).to_contain_text("The coach is out of reach")
    expect(visitor.page.get_by_role("img", name="King of hearts")).to_contain_text("K")
    visitor.page.reload()
    visitor.press("Hit", "Stand")
    expect(visitor.status).to_have_text("Dealer wins, 19 to 9.")
    visitor.press("New game", "Stand")
    expect(visitor.mark).to_have_text("Verified fair")


def test_house_blackjack_by_keyboard_alone(visitor):
    page = visitor.page
    visitor.sit("blackjack", LOW_CARDS)
    before_it = page.locator("header a:visible").count() + len(["Rules", "Coach", "Fair", "More"])
    for _ in range(before_it + 1):
        page.keyboard.press("Tab")
    for name in ("New game", "Hit"):
        expect(visitor.button(name)).to_be_focused()
        expect(visitor.button(name)).to_have_css("outline-style", "solid")
        visitor.hold("Enter", repeats=3)
    page.locator("body").dispatch_event("keydown", {"key": "\u0440", "code": "KeyH"})  # Cyrillic
    expect(page.locator("#user-cards .card")).to_have_count(4)

    for answer in ("Enter", "Escape"):
        page.keyboard.press("n")
        expect(page.get_by_role("dialog")).to_contain_text("still in play")
        for key in ("h", "n", answer):
            page.keyboard.press(key)
        expect(page.get_by_role("dialog")).to_have_count(0)
    visitor.type_keys("rhrs")  # an open sheet takes the keys
    expect(visitor.button("New game")).to_be_focused()

    hint = "one => getComputedStyle(one, '::after').content"
    assert "N" in visitor.button("New game").evaluate(hint)
    visitor.type_keys("r")
    page.get_by_label("Use the letter keys").uncheck()
    visitor.type_keys(["Escape", "n"])
    assert visitor.button("New game").evaluate(hint) == "none"
    assert [len(visitor.posted(path)) for path in ("/start", "/hit", "/stand")] == [1, 2, 1]


def test_acey_deucey_from_its_bank_to_its_results(new_visitor):
    visitor = new_visitor(viewport=SMALLEST_PHONE, has_touch=True)
    page, stats = visitor.page, []
    page.request.post("acey/start")
    page.request.post("acey/bet", data={"amount": 5})  # an earlier game, which is not charted
    page.request.post("acey/quit")
    page.on("request", lambda sent: sent.url.endswith("/stats") and stats.append(sent))
    visitor.sit("acey-deucey", "JS 3H 7D  7S 8H 2D  5S 9H 9D  2S 3S 4S")
    visitor.type_in("Starting bank", "0", "Enter")
    expect(visitor.status).to_contain_text("from 1 to 1,000,000")
    assert visitor.posted("/start") == []
    visitor.type_in("Starting bank", *"100", "Enter")

    page.get_by_role("switch").check()
    expect(visitor.lesson).to_contain_text("Stake 27 chips")
    expect(page.get_by_role("region", name="The coach says")).to_contain_text("win 56%")
    assert visitor.faults() == []
    visitor.press("Use this stake")
    place = visitor.button("Quit").bounding_box()
    visitor.press("Bet")
    expect(page.locator("#bank")).to_have_text("127")
    assert visitor.button("Quit").bounding_box() == place, "though the coach below it has gone"
    visitor.button("Quit").tap()
    expect(page.get_by_role("dialog")).to_contain_text("127 chips")
    assert visitor.faults() == []
    visitor.press("Keep playing", "Deal")
    expect(page.locator(".actions .best")).to_have_text("Pass")
    visitor.bet(50)
    expect(visitor.lesson).to_contain_text("Passing was better")
    visitor.press("Deal", "Bet", "Deal")

    with page.expect_response("**/stats"):
        visitor.quit()
    results = page.get_by_role("region", name="Results")
    expect(results.get_by_role("heading", name="Results")).to_be_focused()
    expect(results.locator("dd")).to_have_text(["1", "1", "1", "0", "3", "100", "77", "−23"])
    chart = re.compile("100 to 77, with a high of 127")
    expect(results.get_by_role("img")).to_have_accessible_name(chart)
    assert visitor.faults() == []
    assert len(stats) == 3  # on arriving, for the earlier game, and for this one


def test_a_player_who_is_broke_at_acey_deucey_can_only_quit(new_visitor):
    visitor = new_visitor(viewport=SMALLEST_PHONE)
    page, visitor.expects_failed_requests = visitor.page, True
    visitor.sit("acey-deucey", "4S 4H 5D")
    visitor.type_in("Starting bank", *"1000000", "Enter")
    visitor.press("Max", "Bet")
    visitor.sit("acey-deucey", "ZZ")
    expect(visitor.alert).to_contain_text("'ZZ' is not a card")
    visitor.sit("acey-deucey", "2S KH 7D")
    expect(visitor.status).to_contain_text("You are broke")
    expect(page.get_by_role("note")).to_contain_text("Quit this game")
    assert visitor.faults() == []
    visitor.press("Cancel")
    expect(page.get_by_role("main").get_by_role("button")).to_have_text(["Stacked deck", "Quit"])

    page.route("**/history?*", lambda route: route.abort())
    visitor.press("Quit")
    expect(visitor.status).to_contain_text("You leave broke")
    is_whole = "all => all.map(one => one.scrollWidth <= one.clientWidth && one.clientHeight < 30)"
    assert page.locator("#tally dd").evaluate_all(is_whole) == [True] * 8
    expect(visitor.button("New game")).to_be_in_viewport(ratio=1)
    expect(visitor.button("Try again")).to_be_visible()
    page.unroute("**/history?*")
    visitor.press("Try again")
    expect(page.locator("#bank-chart svg")).to_be_visible()
    visitor.press("New game")
    expect(visitor.mark).to_have_text("Sealed")
