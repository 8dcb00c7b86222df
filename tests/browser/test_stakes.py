"""Nothing is bet that the player did not see and choose, however the cards are moving."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import API, WIDE_OPEN

WINS = "TS 9H TD 8C " * 5  # 20 stands against 17
BLACKJACKS = "AS 5H KD 7C " * 6


@pytest.fixture
def player(new_visitor):
    """For whom every animation is stuck at its start, so nothing can be waiting for one to end."""
    visitor = new_visitor(reduced_motion="no-preference")
    visitor.freeze_animations()
    # From the start, since a request can slip past a route that has only just been set.
    visitor.page.route(API, lambda route: route.fallback())
    return visitor


def stake_of(visitor):
    return visitor.page.get_by_label("Stake", exact=True)


def type_while_waiting(visitor, path, first, *keys):
    """Types the keys while the answer to the `first` is on its way."""
    held = []
    visitor.page.route(f"**/{path}", lambda route: held.append(route), times=1)
    with visitor.page.expect_request(f"**/{path}"):
        visitor.page.keyboard.press(first)
    for key in keys:
        visitor.page.keyboard.press(key)
    held[0].continue_()
    visitor.settle()


def test_no_key_or_tap_is_lost_from_a_casino_stake(player):
    player.sit("casino", WINS, bank=5000)
    player.type_in("Stake", *"500", "Enter")
    player.press("Stand")
    assert player.page.locator("#bank").text_content() != "5,500", "the dealer is still playing"
    player.type_keys([*"20", "Enter"])
    player.press("Stand", "Min", "Add 50", "Deal")
    type_while_waiting(player, "move", "s", "1")
    player.type_keys([*"50", "Enter"])
    assert player.bets() == [500, 20, 55, 150]


def test_no_key_or_tap_is_lost_from_an_acey_deucey_stake(player):
    player.sit("acey-deucey", WIDE_OPEN)
    player.type_in("Starting bank", *"2000", "Enter")
    player.press("Bet")
    type_while_waiting(player, "deal", "d", "1")
    player.type_keys([*"25", "Enter"])
    expect(player.button("Deal")).to_be_focused()
    player.press("Min", "Deal", "Add 5", "Bet")
    type_while_waiting(player, "deal", "d", *"35", "Enter")  # no bet on cards that have not come
    expect(stake_of(player)).to_have_value("35")
    assert player.bets() == [10, 125, 6]
    player.type_in("Stake", *"1,000")
    player.hold("Enter", repeats=3)
    player.hold("Enter", repeats=3)
    player.hold("p", repeats=3)
    assert player.bets()[3:] == [1000, 0]


@pytest.mark.parametrize("table", ["casino", "acey-deucey"])
def test_after_a_bet_with_enter_space_leaves_the_stake_and_b_bets_it(player, table):
    def bet_with(key):
        player.type_keys([key] if table == "casino" else [key, "Enter"])
        expect(stake_of(player)).to_be_focused()

    if table == "casino":
        player.sit(table, BLACKJACKS)
    else:
        player.deal(table, WIDE_OPEN)
    player.type_in("Stake", *"50")
    bet_with("Enter")
    player.type_keys(["Space", "z"])
    bet_with("b")
    player.page.keyboard.type("20")
    bet_with("b")
    assert player.bets() == [50, 50, 20]


def test_escape_at_the_question_of_the_count_bets_nothing(player):
    player.sit("casino", BLACKJACKS)
    player.ask_for_the_count()
    player.press("Deal")
    player.type_keys("bbb")
    expect(player.page.get_by_role("dialog")).to_be_visible()
    player.type_keys(["Escape"])
    assert len(player.bets()) == 4
    player.type_keys([*"30", "Enter"])
    assert player.bets()[4:] == [30]


def test_a_waiting_bet_is_named_and_a_stake_typed_meanwhile_is_for_the_next(player):
    player.expects_failed_requests = True
    player.deal("acey-deucey", WIDE_OPEN)
    player.page.route("**/bet", lambda route: route.abort(), times=3)
    player.type_in("Stake", *"80", "Enter")
    expect(player.alert).to_contain_text("Your game is safe. Your bet of 80 chips is waiting.")
    player.page.keyboard.type("25")
    player.press("Try again")
    expect(stake_of(player)).to_have_value("25")
    expect(player.status).to_contain_text("You win 80 chips")
