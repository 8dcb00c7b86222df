"""What a table shows of its proof. The checks themselves are in tests/pages."""

import re

import pytest

from tests.pages.cheats import reverse_the_users_cards, swap_in_another_seed
from tests.pages.network import LOST, NEVER

WINS = "TS TH KD 9C"


def deal(tab, table="blackjack", cards=""):
    tab.sit(table, cards).press("New game")


def assert_alarm(tab, reason):
    assert tab.mark == "Mismatch!"
    assert re.search(reason, tab.alert)
    tab.press("See details")
    assert (tab.alert, "failed its check" in tab.text("#proof h2")) == ("", True)
    tab.press_keys(["Escape"])


@pytest.mark.parametrize(
    ("table", "game", "move"), [("blackjack", "jack", "Stand"), ("acey-deucey", "acey", "Bet")]
)
def test_each_deal_has_a_fresh_seed_and_is_verified(tab, network, table, game, move):
    tab.sit(table)
    for _ in range(2):
        tab.press("New game")
        if tab.question:
            tab.press("Start a new game")
        assert tab.mark == "Sealed"
        tab.press(move)
        assert tab.mark == "Verified fair"
    first, last = (request.fields["clientSeed"] for request in network.sent_to(f"{game}/start"))
    tab.press("Verified fair")
    assert first != last
    assert last in tab.text("#proof")


def test_an_answer_that_cannot_be_shown_raises_the_alarm_and_the_game_goes_on(tab, network):
    network.forge("jack/move/stand", lambda state: state.pop("fairness"))
    deal(tab, cards=WINS)
    tab.press("Stand")
    assert_alarm(tab, "does not follow")
    assert tab.status == "You win, 20 to 19."


def test_a_wrong_winner_is_caught(tab, network):
    network.meddle("jack/won", lambda request: request.forward() | {"body": "computer"})
    deal(tab, cards=WINS)
    tab.press("Stand")
    assert_alarm(tab, "does not follow")


def test_the_table_has_an_abandoned_deal_checked(tab, network):
    network.forge("jack/start", reverse_the_users_cards)
    deal(tab)
    tab.press("New game", "Start a new game")
    assert_alarm(tab, "deal 1 .*not the cards")


def test_a_mismatch_is_remembered_until_the_player_clears_it(tab, network):
    deal(tab)
    network.forge("jack/move/stand", swap_in_another_seed)
    tab.press("Stand")
    tab.reload()
    assert_alarm(tab, "deal 1")
    tab.press("New game", "Stand", "Mismatch!", "Forget this warning")
    assert tab.mark == "Verified fair"
    assert "32 bytes, not of the hex text" in tab.text("#proof")


def test_a_move_that_this_browser_did_not_send_is_never_called_fair(tab, player):
    deal(tab, "acey-deucey")
    player.session = tab.kept["session"]
    player.ok("acey/bet", amount=50)
    tab.press("Pass")
    assert "moved on elsewhere" in tab.status
    for _ in range(2):
        assert "asked for a pass, but the server shows a bet of 50." in tab.alert
        assert tab.mark == "Not checked"
        tab.reload()


@pytest.mark.parametrize("answer", [LOST, NEVER], ids=["retried", "reloaded"])
def test_a_changed_move_whose_answer_is_lost_raises_the_alarm(tab, network, answer):
    network.withhold("casino/move", answer, move="double")
    tab.sit("casino", "6S 6H 5D TC 9S 8D").press("Deal", "Stand")
    tab.wait(1) if answer is LOST else tab.reload()
    for _ in range(2):
        assert (tab.mark, "You asked for a stand," in tab.alert) == ("Mismatch!", True)
        assert not re.search("Idempotency|was right", tab.text())
        tab.reload()


def test_a_pledge_stored_by_the_first_release_still_proves_its_deal(new_computer, player):
    sent = {"commitment": player.ok("session")["jack"]["nextCommitment"], "clientSeed": "ab" * 16}
    player.ok("jack/start", **sent)
    pledge = sent | {"stack": [], "deal": 1, "session": player.session}
    tab = new_computer({"session": player.session, "pledge.jack": pledge, "coach-switch": True})
    assert tab.sit("blackjack").texts(".actions .best")
    tab.press("Stand")
    assert tab.mark == "Verified fair"


def test_with_no_commitment_it_says_that_it_could_not_check(tab, network):
    network.cut_off("session")
    tab.sit("blackjack").wait(1)
    tab.press("New game")
    tab.wait(1)
    tab.press("Stand", "Not checked")
    assert "could not check" in tab.text("#proof h2")


def test_a_second_tab_causes_no_false_alarm(tab):
    deal(tab)
    second = tab.beside().sit("blackjack")
    second.press("New game", "Start a new game")

    tab.press("Stand")  # meant for the deal that the second tab replaced
    assert ("moved on in another tab" in tab.status, tab.cards) == (True, second.cards)
    tab.press("Stand")
    assert tab.mark == "Verified fair"

    tab.press("New game")
    second.press("New game", "Start a new game")  # under a commitment that the first tab has used
    assert "moved on in another tab" in second.status
    for one in (second, tab):
        one.press("Stand")
        assert (one.mark, one.alert) == ("Verified fair", "")
