import re

import pytest
from playwright.sync_api import expect

OUTCOMES = [
    ("JS 3H 7D", "between a 3 and a jack", "Bet", "You win 10 chips", 110, "10 chips ahead"),
    ("5S 9H 9D", "between a 5 and a 9", "Bet", "A draw", 100, "even"),
    ("7S 8H 2D", "cannot win", "Bet", "You lose 10 chips", 90, "10 chips behind"),
    ("4S 4H 4D", "double or double", "Bet", "You win double: 20 chips", 120, "ahead"),
    ("4S 4H 5D", "loses twice your bet", "Bet", "You lose double: 20 chips", 80, "behind"),
    ("2S KH 8D", "between a 2 and a king", "Pass", "You passed. It was an 8", 100, "even"),
]


def test_every_outcome_has_its_words(visitor):
    visitor.sit("acey-deucey")
    for cards, offer, move, outcome, bank, closing in OUTCOMES:
        visitor.stack(cards)
        expect(visitor.status).to_contain_text(offer)
        assert visitor.enabled_moves() == ["Bet", "Pass", "Quit", "New game"]
        visitor.press(move)
        expect(visitor.status).to_contain_text(outcome)
        expect(visitor.page.locator("#bank")).to_have_text(str(bank))
        expect(visitor.mark).to_have_text("Stacked deck")
        assert visitor.enabled_moves() == ["Deal", "Quit", "New game"]
        visitor.quit()
        expect(visitor.status).to_contain_text(closing)


@pytest.mark.parametrize("bet", [50, 60])
def test_a_broke_player_sees_only_quit(visitor, bet):
    visitor.deal("acey-deucey", "4S 4H 5D")
    visitor.page.get_by_role("switch").check()
    visitor.bet(bet)
    for _ in ("at once", "after a reload"):
        expect(visitor.status).to_contain_text("You are broke")
        expect(visitor.page.get_by_role("button")).to_have_text(["Stacked deck", "Quit"])
        visitor.page.reload()
    visitor.press("Quit")
    expect(visitor.status).to_contain_text("You leave broke")
    visitor.press("New game")
    expect(visitor.page.locator("#bank")).to_have_text("100")


def test_the_results_tally_and_chart_this_game_alone(visitor):
    visitor.deal("acey-deucey", "2S KH 7D")
    visitor.press("Bet")
    visitor.sit("acey-deucey", "2S KH 7D 7S 8H 2D 5S 9H 9D 2S 3S 4S")
    visitor.page.get_by_label("Starting bank").fill("500")
    visitor.new_game()
    for amount in (200, 300, 1):
        visitor.bet(amount)
        visitor.press("Deal")
    visitor.quit()

    results = visitor.page.get_by_role("region", name="Results")
    expect(results.get_by_role("heading", name="Results")).to_be_focused()
    expect(results.locator("dd")).to_have_text(["1", "1", "1", "0", "3", "500", "400", "\u2212100"])
    expect(results.get_by_role("img")).to_have_accessible_name(
        re.compile("500 to 400, with a high of 700")
    )
    assert len(results.locator("polyline").get_attribute("points").split()) == 4


def test_the_chips_keep_the_stake_in_range(visitor):
    visitor.deal("acey-deucey", "7S 8H 2D 2S KH 7D")
    stake = visitor.page.get_by_label("Stake", exact=True)
    for chip, held in [("Min", "1"), ("Add 25", "26"), ("Add 100", "100")]:
        visitor.button(chip).click()
        expect(stake).to_have_value(held)


def test_a_bad_starting_bank_is_never_sent(visitor):
    visitor.sit("acey-deucey")
    visitor.page.get_by_label("Starting bank").fill("0")
    visitor.press("New game")
    expect(visitor.status).to_contain_text("from 1 to 1,000,000")
    assert visitor.posted("/start") == []


def test_the_coach_gives_the_odds_and_the_stake(visitor):
    visitor.deal("acey-deucey", "JS 3H 7D 4S 4H 5D")
    visitor.page.get_by_role("switch").check()
    coach = visitor.page.get_by_role("region", name="The coach says")
    expect(visitor.lesson).to_contain_text("Stake 27 chips")
    expect(coach).to_contain_text("win 56%")
    visitor.press("Use this stake", "Bet", "Deal")
    expect(visitor.page.locator("#bank")).to_have_text("127")
    expect(visitor.lesson).to_contain_text("Pass:")
    expect(visitor.page.locator(".actions .best")).to_have_text("Pass")
