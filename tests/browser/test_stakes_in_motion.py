"""With animations on, no key or tap is lost from a stake, and nothing is bet or ended unasked."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_casino import stake_of
from tests.browser.test_only_what_was_asked import WIDE_OPEN

WINS = "TS 9H TD 8C " * 3  # 20 stands against 17
BLACKJACKS = "AS 5H KD 7C " * 6
FRAME_MS, KEY_MS = 20, 180


@pytest.fixture
def player(new_visitor):
    visitor = new_visitor(reduced_motion="no-preference")
    visitor.page.clock.install()
    return visitor


def bets(visitor):
    sent = [request.post_data_json or {} for request in visitor.posts]
    return [fields[name] for fields in sent for name in ("bet", "amount") if name in fields]


def stop_the_clock(visitor):
    visitor.page.clock.pause_at(visitor.page.evaluate("Date.now()") / 1000 + 60)


def press_and_stop_the_clock(visitor, button):
    stop_the_clock(visitor)
    with visitor.page.expect_response(lambda answer: answer.request.method == "POST"):
        visitor.button(button).click()


def run_until_said(visitor, words):
    for _ in range(1000):
        if words in visitor.status.text_content():
            return
        visitor.page.clock.run_for(FRAME_MS)
    pytest.fail(f"The table never said {words!r}")


def type_slowly(visitor, *keys):
    for key in keys:
        visitor.page.keyboard.press(key)
        visitor.page.clock.run_for(KEY_MS)


def tap(visitor, name):
    """A finger does not wait for a button to be enabled."""
    visitor.button(name).click(force=True)


def press_to_bet(visitor, key):
    with visitor.page.expect_request(lambda sent: sent.method == "POST"):
        visitor.page.keyboard.press(key)


def win_at_the_casino(visitor, stake):
    visitor.page.goto(f"casino.html?bank=5000&cards={WINS}")
    visitor.settle()
    visitor.type_in("Stake", *stake, "Enter")
    expect(visitor.button("Stand")).to_be_enabled()
    press_and_stop_the_clock(visitor, "Stand")
    run_until_said(visitor, "You win")


@pytest.mark.parametrize(("last", "typed", "after_ms"), [("100", "150", 300), ("500", "20", 0)])
def test_a_stake_typed_just_after_a_result_is_bet_whole(player, last, typed, after_ms):
    win_at_the_casino(player, last)
    player.page.clock.run_for(after_ms)
    type_slowly(player, *typed)
    expect(stake_of(player)).to_have_value(typed)
    press_to_bet(player, "Enter")
    assert bets(player) == [int(last), int(typed)]


def test_chips_tapped_just_after_a_result_all_count(player):
    win_at_the_casino(player, "200")
    player.page.clock.run_for(300)
    tap(player, "Min")
    player.page.clock.resume()
    player.press("Add 10", "Deal")
    assert bets(player) == [200, 20]


def test_a_stake_begun_as_the_dealer_plays_is_finished_after_the_result(player):
    player.sit("casino", WINS)
    player.press("Deal")
    press_and_stop_the_clock(player, "Stand")
    player.page.keyboard.press("1")
    run_until_said(player, "You win")
    player.page.clock.resume()
    player.settle()
    player.page.keyboard.type("50")
    press_to_bet(player, "Enter")
    assert bets(player) == [10, 150]


def test_a_chip_tapped_before_a_win_is_not_held_to_the_old_bank(player):
    player.page.goto(f"casino.html?bank=100&bet=100&cards={WINS}")
    player.press("Deal")
    press_and_stop_the_clock(player, "Stand")
    tap(player, "Add 50")
    player.page.clock.resume()
    player.press("Deal")
    assert bets(player) == [100, 150]


def test_a_stake_typed_during_acey_deuceys_deal_is_bet_whole(player):
    player.sit("acey-deucey", WIDE_OPEN)
    player.type_in("Starting bank", *"500", "Enter")
    player.press("Bet")
    press_and_stop_the_clock(player, "Deal")
    player.page.keyboard.press("1")
    player.page.clock.resume()
    expect(player.button("Bet")).to_be_enabled()
    player.page.keyboard.type("25")
    press_to_bet(player, "Enter")
    assert bets(player) == [10, 125]


def test_chips_tapped_just_after_acey_deuceys_result_all_count(player):
    player.deal("acey-deucey", WIDE_OPEN)
    player.type_in("Stake", *"40")
    press_and_stop_the_clock(player, "Bet")
    run_until_said(player, "You win")
    tap(player, "Min")
    player.page.clock.resume()
    player.press("Deal", "Add 5", "Bet")
    assert bets(player) == [40, 6]


def test_enter_bets_nothing_on_cards_that_are_still_being_dealt(player):
    player.deal("acey-deucey", WIDE_OPEN)
    player.press("Bet")
    press_and_stop_the_clock(player, "Deal")
    for key in (*"35", "Enter"):
        player.page.keyboard.press(key)
    player.page.clock.resume()
    expect(player.button("Bet")).to_be_enabled()
    expect(stake_of(player)).to_have_value("35")
    assert bets(player) == [10]


def test_a_bet_need_not_wait_for_the_bank_to_count_up_and_cuts_the_count_short(player):
    win_at_the_casino(player, "500")
    bank = player.page.get_by_text(re.compile("^Bank "))
    press_to_bet(player, "b")
    expect(bank).to_have_text("Bank 5,500")
    player.page.clock.run_for(5 * FRAME_MS)
    assert bank.text_content() == "Bank 5,500"


@pytest.mark.parametrize("answer", ["", "-4\n"], ids=["unanswered", "answered"])
def test_escape_at_the_question_of_the_count_bets_nothing(player, answer):
    player.sit("casino", BLACKJACKS)
    player.page.get_by_label("Ask me for the count").check()
    player.press(*["Deal"] * 4)
    player.button("Deal").click()
    expect(player.page.get_by_role("dialog")).to_be_visible()
    player.page.keyboard.type(answer)
    player.page.keyboard.press("Escape")
    expect(player.button("Deal")).to_be_enabled()
    assert len(bets(player)) == 4

    player.type_in("Stake", *"30", "Enter")
    if not answer:  # a count that has been told is not asked for again
        player.button("Skip").click()
    player.settle()
    assert bets(player)[4:] == [30]


@pytest.mark.parametrize("table", ["casino", "acey-deucey"])
def test_each_tab_keeps_its_own_stake(new_visitor, table):
    first = new_visitor(reduced_motion="no-preference")
    second, third = new_visitor(beside=first), new_visitor(beside=first)
    if table == "acey-deucey":
        first.deal(table, WIDE_OPEN)
    for tab, stake in ((first, "30"), (second, "70")):
        tab.sit(table)
        tab.type_in("Stake", *stake)
    first.page.reload()
    first.settle()
    expect(stake_of(first)).to_have_value("30")
    first.follow("Strategy")
    first.follow("Casino" if table == "casino" else "Acey Deucey")
    first.settle()
    expect(stake_of(first)).to_have_value("30")
    third.sit(table)
    expect(stake_of(third)).to_have_value("70")


def test_a_reload_never_puts_a_links_stake_back_over_the_players(player):
    player.page.goto("casino.html?bet=500")
    player.settle()
    player.type_in("Stake", *"30")
    player.page.reload()
    player.press("Deal")
    assert bets(player) == [30]


def test_quit_asks_before_it_ends_a_live_game(new_visitor):
    phone = {"width": 360, "height": 640}
    player = new_visitor(reduced_motion="no-preference", viewport=phone, has_touch=True)
    player.deal("acey-deucey", WIDE_OPEN)
    player.press("Bet")
    player.button("Quit").tap()  # which lies just under Deal
    expect(player.page.get_by_role("dialog")).to_contain_text("110 chips")
    player.press("Keep playing", "Deal")
    assert player.posted("/quit") == []
    player.quit()
    expect(player.page.get_by_role("region", name="Results")).to_be_visible()


@pytest.mark.parametrize("table", ["casino", "acey-deucey"])
def test_after_a_bet_with_enter_space_leaves_the_stake_and_b_bets_it(player, table):
    def bet_with(key):
        press_to_bet(player, key)
        player.settle()
        if table == "acey-deucey":
            player.type_keys(["Enter"])  # on Deal
        expect(stake_of(player)).to_be_focused()

    if table == "casino":
        player.sit(table, BLACKJACKS)
    else:
        player.deal(table, WIDE_OPEN)
    player.type_in("Stake", *"50")
    bet_with("Enter")
    for stray in ("Space", "z"):
        player.page.keyboard.press(stray)
        expect(stake_of(player)).to_have_value("50")
    bet_with("b")
    player.page.keyboard.type("20")
    bet_with("b")
    assert bets(player) == [50, 50, 20]


@pytest.mark.parametrize("table", ["casino", "acey-deucey"])
def test_a_warning_about_the_stake_follows_the_box(player, table):
    if table == "casino":
        player.page.goto("casino.html?bank=100&bet=60&cards=5S+KH+6D+AC")
        player.press("Deal")
    else:
        player.deal(table, "7S 8H 2D 2S KH 7D")
        player.bet(60)
        player.press("Deal")
    expect(player.status).to_contain_text("60 is above your bank")
    stake_of(player).press("End")
    player.page.keyboard.press("0")
    expect(player.status).to_contain_text("600 is above your bank")
    player.type_in("Stake", *"30")
    expect(player.status).not_to_contain_text("above your bank")
    player.type_in("Stake", *"90", "Enter")
    expect(player.status).to_contain_text("must be")
    player.press("Min")
    expect(player.status).not_to_contain_text("must be")
    assert bets(player) == [60]
