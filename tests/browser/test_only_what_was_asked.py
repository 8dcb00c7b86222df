"""Nothing happens that the player did not ask for. Keys are typed one by one, and held down."""

import pytest
from playwright.sync_api import expect

from tests.support.players import LOW_CARDS

WIDE_OPEN = "2S KH 7D " * 5


def amounts_bet(visitor):
    return [request.post_data_json["amount"] for request in visitor.posted("/bet")]


def test_a_bad_stake_is_left_alone_and_refused_in_words(visitor):
    visitor.deal("acey-deucey", WIDE_OPEN)
    stake = visitor.page.get_by_label("Stake", exact=True)
    for typed in ("7.5", "7,5", "", "5000", "-5", "1e2", "1.000", "5x"):
        visitor.status.evaluate("status => status.replaceChildren()")  # the last refusal
        visitor.type_in("Stake", *typed, "Enter")
        expect(visitor.status).to_have_text("The stake must be a whole number from 0 to 100.")
        visitor.button("Bet").click()
        expect(stake).to_have_value(typed)
        expect(stake).to_be_focused()
        assert amounts_bet(visitor) == [], typed


def test_a_stake_is_bet_as_typed_and_focus_moves_to_deal(visitor):
    visitor.sit("acey-deucey", WIDE_OPEN)
    visitor.type_in("Starting bank", *"2000", "Enter")
    expect(visitor.page.locator("#bank")).to_have_text("2,000")
    visitor.settle()
    for keys in ("0", " 25 ", "7.0", "1,000", ["1", "0", "Home", "Delete", "2"]):
        visitor.type_in("Stake", *keys, "Enter")
        visitor.settle()
        expect(visitor.button("Deal")).to_be_focused()
        visitor.type_keys(["Enter"])
    assert amounts_bet(visitor) == [0, 25, 7, 1000, 20]


def test_a_held_enter_acts_once(visitor):
    visitor.sit("blackjack", LOW_CARDS)
    for name in ("New game", "Hit", "Stand"):
        visitor.button(name).focus()
        visitor.hold("Enter")
    assert [len(visitor.posted(path)) for path in ("/start", "/hit", "/stand")] == [1, 1, 1]

    visitor.deal("acey-deucey", WIDE_OPEN)
    visitor.type_in("Stake", "5")
    visitor.hold("Enter")
    visitor.hold("Enter")
    visitor.hold("p")
    assert (amounts_bet(visitor), len(visitor.posted("/deal"))) == ([5, 0], 1)


@pytest.mark.parametrize(("table", "cards"), [("blackjack", LOW_CARDS), ("acey-deucey", WIDE_OPEN)])
def test_a_new_game_asks_before_it_throws_one_away(visitor, table, cards):
    visitor.deal(table, cards)
    if table == "acey-deucey":
        visitor.press("Bet")
    dealt, posts, keys = visitor.cards(), len(visitor.posts), visitor.page.keyboard
    for answer in ("Enter", "Escape"):
        keys.press("n")
        expect(visitor.page.get_by_role("dialog")).to_be_visible()
        for key in ("h", "d", "n", answer):
            keys.press(key)
        expect(visitor.page.get_by_role("dialog")).to_have_count(0)
    visitor.button("New game").focus()
    visitor.hold("Enter")
    assert (visitor.cards(), len(visitor.posts)) == (dealt, posts)
    visitor.button("Start a new game").click()
    expect(visitor.mark).to_have_text("Sealed")


@pytest.mark.parametrize(
    ("table", "cards", "first", "second", "shown"),
    [
        ("blackjack", "5S TH 6D 9C 9D KD", "Hit", "Hit", "You have 20"),
        ("acey-deucey", WIDE_OPEN, "Bet", "Quit", "You win 10 chips"),
    ],
)
def test_a_move_in_a_tab_that_is_behind_does_nothing(
    new_visitor, table, cards, first, second, shown
):
    ahead = new_visitor()
    ahead.deal(table, cards)
    behind = new_visitor(beside=ahead)
    behind.expects_failed_requests = True
    behind.sit(table)
    ahead.press(first)
    if second == "Quit":
        behind.quit()
    else:
        behind.press(second)
    expect(behind.status).to_contain_text(shown)
    expect(behind.status).to_contain_text("moved on in another tab")
    assert behind.cards() == ahead.cards()


def test_an_open_sheet_takes_the_letter_keys(visitor):
    visitor.deal("acey-deucey", WIDE_OPEN)
    for key in "rbpqnrp":
        visitor.page.keyboard.press(key)
    expect(visitor.status).to_contain_text("You passed")
    assert (amounts_bet(visitor), visitor.posted("/quit")) == ([0], [])


def test_escape_cancels_a_stack(visitor):
    visitor.sit("blackjack")
    visitor.open_menu("Stack the cards")
    visitor.type_in("Cards to stack for the next game", *"9S 7H", "Escape")
    visitor.new_game()
    assert visitor.posted("/start")[0].post_data_json["cards"] == []
