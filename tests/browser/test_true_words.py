"""What the pages say is true, and clear."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.players import LOW_CARDS


def test_a_mistyped_stack_stays_open_and_spoils_no_game(visitor):
    visitor.sit("blackjack")
    visitor.page.get_by_text("Practice", exact=True).click()
    visitor.type_in("Cards to stack for the next game", *"9 7 7", "Enter")
    expect(visitor.page.get_by_text("'9' is not a card")).to_be_visible()
    visitor.page.keyboard.press("Escape")
    visitor.new_game()
    expect(visitor.mark).to_have_text("Sealed")
    expect(visitor.page.get_by_text("Practice game", exact=True)).to_be_hidden()


def test_a_practice_link_never_talks_over_the_table(visitor):
    note = visitor.page.get_by_role("note")
    visitor.deal("acey-deucey", "4S 4H 5D")
    expect(visitor.page.get_by_text("Practice game", exact=True)).to_be_visible()
    expect(visitor.mark).to_have_text("Stacked deck")

    visitor.sit("acey-deucey", "ZZ")
    expect(visitor.alert).to_contain_text("'ZZ' is not a card")
    visitor.sit("acey-deucey", "2S KH 7D")
    expect(visitor.status).to_contain_text("double or double")
    expect(note).to_contain_text("Press New game")
    visitor.bet(100)
    expect(note).to_contain_text("Quit this game")
    visitor.press("Cancel", "Quit", "New game")
    expect(visitor.mark).to_have_text("Sealed")


def test_the_stats_say_whose_they_are(visitor):
    visitor.sit("blackjack")
    expect(visitor.page.locator(".strip")).to_contain_text(re.compile("All players.*Games played"))


def test_history_opens_on_the_game_played_and_saves_no_empty_file(visitor):
    visitor.expects_failed_requests = True
    visitor.deal("acey-deucey", "5S 9H 9D")
    visitor.press("Bet")
    visitor.follow("History")
    expect(visitor.page.get_by_role("listitem")).to_contain_text("you keep your 10 chips")
    expect(visitor.page.get_by_text(".venv/bin/deucejack verify")).to_be_visible()

    downloads = []
    visitor.page.on("download", lambda download: downloads.append(download))
    visitor.page.route(
        "**/history?*", lambda route: route.continue_(headers={"x-session-id": "gone"})
    )
    visitor.button("Download").click()
    expect(visitor.status).to_contain_text("Nothing was saved. Your session has expired")
    assert downloads == []


def test_rounding_never_makes_a_false_statement(visitor):
    visitor.deal("blackjack", "3S TH 9D 9C KD")
    visitor.page.get_by_role("switch").check()
    advice = visitor.page.locator("#advice > p")
    expect(advice).to_contain_text("averages")
    standing, hitting = re.findall("\u2212[0-9.]+[0-9]", advice.text_content())
    assert standing != hitting
    visitor.press("Stand" if advice.text_content().startswith("Hit") else "Hit")
    expect(visitor.page.locator("#choices")).to_contain_text(re.compile(r"better by 0\.0*[1-9]"))

    shown = visitor.page.evaluate(
        """async () => {
          const {percents} = await import("/js/lib/words.js");
          const thirds = [1 / 3, 1 / 3, 1 / 3];
          return [[0.998, 0.002], thirds, [0.125, 0.125, 0.75], [0, 0, 1]].map(percents);
        }"""
    )
    assert shown == [
        ["99.8%", "0.2%"],
        ["34%", "33%", "33%"],
        ["13%", "13%", "74%"],
        ["0%", "0%", "100%"],
    ]


def test_advice_goes_as_soon_as_a_move_is_sent(visitor):
    visitor.deal("blackjack", LOW_CARDS)
    visitor.page.get_by_role("switch").check()
    expect(visitor.page.locator("#advice")).to_be_visible()
    visitor.page.route("**/hit", lambda route: None)
    visitor.button("Hit").click()
    expect(visitor.page.locator("#advice")).to_be_hidden()


def test_a_reload_during_a_bet_blames_no_other_tab(visitor):
    visitor.expects_failed_requests = True
    visitor.deal("acey-deucey", "2S KH 7D")
    visitor.page.route("**/bet", lambda route: None, times=1)
    with visitor.page.expect_request("**/bet") as sent:
        visitor.button("Bet").click()
    visitor.page.reload()
    visitor.settle()
    visitor.page.request.post("acey/bet", data=sent.value.post_data_json)  # it arrives late
    visitor.press("Bet")
    expect(visitor.status).to_contain_text("Your last move had already been made.")


def test_strategy_comes_back_after_an_outage_and_drops_an_old_answer(visitor):
    page, visitor.expects_failed_requests = visitor.page, True
    down = re.compile(r"strategy\.json|/odds\?")
    page.route(down, lambda route: route.abort())
    page.goto("strategy.html?game=jack")
    expect(visitor.alert).to_be_visible()
    visitor.button("Work it out").click()
    page.wait_for_timeout(2000)  # until that request is waiting too
    page.unroute(down)
    visitor.button("Try again").click()
    expect(page.locator("#totals td").first).to_be_visible()
    expect(page.locator("#odds .odds")).to_have_count(2)
    visitor.type_in("Your cards", *"5 5")
    expect(page.locator("#odds .odds")).to_have_count(0)
    expect(visitor.status).not_to_contain_text("16")


@pytest.mark.parametrize("move", ["Bet", "Pass"])
def test_results_keep_figures_whole_and_get_their_chart_back(new_visitor, move):
    visitor = new_visitor(viewport={"width": 320, "height": 640})
    visitor.expects_failed_requests = True
    visitor.sit("acey-deucey", "4S 4H 5D")
    visitor.type_in("Starting bank", *"1000000", "Enter")
    visitor.page.route("**/history?*", lambda route: route.abort())
    visitor.press("Max", move, "Quit")
    lines = "all => all.map(one => one.scrollWidth <= one.clientWidth && one.clientHeight < 30)"
    assert visitor.page.locator("#tally dd").evaluate_all(lines) == [True] * 8
    visitor.page.unroute("**/history?*")
    visitor.button("Try again").click()
    expect(visitor.page.locator("#bank-chart svg")).to_be_visible()


def test_a_wrong_address_has_a_way_home(visitor):
    visitor.expects_failed_requests = True
    assert visitor.page.goto("no/such.html").status == 404
    visitor.follow("Go to the home page.")
    expect(visitor.page.get_by_role("link", name="Blackjack", exact=True)).to_be_visible()
