"""What the pages say is true, and clear."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.players import LOW_CARDS


def test_a_mistyped_stack_stays_open_and_spoils_no_game(visitor):
    visitor.sit("blackjack")
    visitor.open_menu("Stack the cards")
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
    expect(visitor.status).to_contain_text("These odds need a network.")
    page.unroute(down)
    visitor.button("Try again").click()
    expect(page.locator("#totals td").first).to_be_visible()
    visitor.button("Work it out").click()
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
    visitor.press("Max", move)
    if move == "Bet":  # which leaves the player broke, with nothing to be asked about
        visitor.press("Quit")
    else:
        visitor.quit()
    lines = "all => all.map(one => one.scrollWidth <= one.clientWidth && one.clientHeight < 30)"
    assert visitor.page.locator("#tally dd").evaluate_all(lines) == [True] * 8
    visitor.page.unroute("**/history?*")
    visitor.button("Try again").click()
    expect(visitor.page.locator("#bank-chart svg")).to_be_visible()


def test_a_wrong_address_has_a_way_home(visitor):
    visitor.expects_failed_requests = True
    assert visitor.page.goto("no/such.html").status == 404
    visitor.follow("Go to the home page.")
    expect(visitor.page.get_by_role("link", name="House Blackjack", exact=True)).to_be_visible()


@pytest.mark.parametrize("coach", [False, True], ids=["coach off", "coach on"])
def test_the_line_is_about_the_last_move_and_a_round_ends_with_its_dearest(visitor, coach):
    visitor.sit("casino", "TS 6H TD TC 2S 8H 9S 5C")
    visitor.page.get_by_role("switch").set_checked(coach)
    visitor.press("Deal")
    for move, words in [
        ("Split", "On a pair of 10s, the chart says stand. Splitting costs"),
        ("Hit", "On 12, the chart says stand. Hitting costs"),
        ("Stand", "Stand: most cards would bust 19" if coach else "On 20, standing was right."),
        ("Stand", "Dearest mistake: on a pair of 10s, the chart says stand. Splitting costs"),
    ]:
        visitor.press(move)
        expect(visitor.lesson).to_contain_text(words)
        is_mistake = visitor.lesson.get_attribute("data-kind") == "mistake"
        assert is_mistake == ("costs" in words)


def test_good_play_is_confirmed_at_the_house_tables(visitor):
    visitor.deal("blackjack", "9S 7H 7D 2C AD")
    visitor.press("Stand")
    expect(visitor.lesson).to_have_text("On 16, standing was right.")
    visitor.deal("acey-deucey", "4S 4H 5D")
    visitor.press("Pass")
    expect(visitor.lesson).to_have_text("Passing was right.")


def test_the_felt_shows_insurance_a_blackjack_and_a_shuffle(visitor):
    page = visitor.page
    # With one deck, these 27 cards bring the shuffle, and the stack carries on after it.
    rounds = "TS AH 9D 7C  AS AD KD KC  2S 9H 3S 9C 4S 5S 6S  2H TH 3H TC 4H 5H 6H  8S JH 2D JC 8H"
    page.goto(f"casino.html?decks=1&bet=100&cards={rounds} AC 7H KS 7D")
    visitor.press("Deal", "Insure")
    expect(page.locator("#side-bet")).to_have_text("Insurance of 50: Lose −50")
    visitor.press("Stand", "Deal")
    expect(page.locator(".seat p")).to_have_text("Blackjack Bet 100")
    expect(page.locator("#side-bet")).to_be_hidden()
    visitor.press("Insure")
    expect(page.locator("#side-bet")).to_have_text("Insurance of 50: Win +100")
    expect(page.locator("#dealer-total")).to_have_text("Blackjack")
    visitor.press(*["Deal", "Hit", "Hit", "Hit", "Stand"] * 2, "Deal", "Hit", "Stand", "Deal")
    expect(visitor.status).to_have_text("Shuffled. Blackjack! You win 150 chips.")
