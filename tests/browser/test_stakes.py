"""No press bets an amount that the player did not see and choose."""

from playwright.sync_api import expect

from tests.browser.test_casino import stake_of
from tests.browser.test_only_what_was_asked import WIDE_OPEN, amounts_bet

DEALERS_BLACKJACK = "5S+KH+6D+AC"


def first_bets(visitor):
    return [
        (one.post_data_json["bank"], one.post_data_json["bet"]) for one in visitor.posted("/start")
    ]


def test_no_new_bank_is_dealt_until_the_stake_fits_and_deal_is_pressed(visitor):
    visitor.sit("casino", "AS 9H KD 7C")
    visitor.type_in("Stake", *"5000", "Enter")
    expect(visitor.status).to_have_text("The stake must be a multiple of 10 from 10 to 1,000.")
    visitor.type_in("Stake", *"300", "Enter")
    visitor.settle()
    visitor.page.get_by_text("Rules", exact=True).click()
    visitor.type_in("Starting bank", *"200", "Enter")
    expect(visitor.status).to_have_text("Your stake of 300 is above your bank. Choose another.")
    visitor.press("Deal")
    expect(stake_of(visitor)).to_have_value("300")
    visitor.type_in("Stake", *"50", "Enter")
    visitor.settle()
    assert first_bets(visitor) == [(1000, 300), (200, 50)]


def test_a_broke_player_chooses_a_stake_before_the_new_bank_is_dealt(visitor):
    visitor.page.goto(f"casino.html?bank=10&cards={DEALERS_BLACKJACK}")
    visitor.press("Deal", "Add 100", "New bank")
    expect(visitor.status).to_have_text("Choose your stake and press Deal.")
    assert first_bets(visitor) == [(10, 10)]
    visitor.press("Deal")
    assert first_bets(visitor) == [(10, 10), (1000, 110)]


def test_a_stake_that_the_bank_no_longer_covers_is_said_and_never_bet(visitor):
    visitor.deal("acey-deucey", "7S 8H 2D 2S KH 7D")
    visitor.bet(60)
    visitor.press("Deal")
    expect(visitor.status).to_contain_text("Your stake of 60 is above your bank.")
    visitor.press("Bet")
    expect(stake_of(visitor)).to_have_value("60")
    assert amounts_bet(visitor) == [60]


def test_the_keyboard_goes_where_the_player_expects(visitor):
    keys = visitor.page.keyboard
    visitor.sit("acey-deucey", WIDE_OPEN)
    visitor.type_in("Starting bank", *"500", "Enter")
    expect(visitor.button("Pass")).to_be_enabled()
    visitor.type_keys("pd")
    expect(visitor.page.get_by_label("Starting bank")).to_have_value("500")
    visitor.type_in("Stake", *"200")
    visitor.type_keys(["Enter", "Enter"])
    expect(stake_of(visitor)).to_be_focused()
    visitor.type_keys(["5", "Enter", "Enter", "p", "d"])  # a letter works while nothing is typed
    visitor.button("Bet").focus()
    keys.type("17")
    visitor.type_keys(["Enter"])
    assert amounts_bet(visitor) == [0, 200, 5, 0, 17]


def test_a_waiting_bet_is_named_and_a_stake_typed_meanwhile_is_for_the_next(visitor):
    visitor.expects_failed_requests = True
    visitor.deal("acey-deucey", WIDE_OPEN)
    visitor.page.route("**/bet", lambda route: route.abort(), times=3)
    visitor.type_in("Stake", *"80", "Enter")
    expect(visitor.alert).to_contain_text("Your game is safe. Your bet of 80 chips is waiting.")
    visitor.page.keyboard.type("25")
    visitor.press("Try again")
    expect(stake_of(visitor)).to_have_value("25")
    expect(visitor.status).to_contain_text("You win 80 chips")
