"""The tables never lose a game, and never bet what the player did not see and choose."""

from dataclasses import replace

import pytest

from tests.pages.network import NEVER
from tests.support.players import LOW_CARDS


def test_a_lost_answer_and_a_tab_that_is_behind_move_nothing_twice(tab, network):
    tab.sit("casino", "8S 6H 8D TC 8H 8C 3S KD").press("Deal")
    behind = tab.beside().sit("casino")
    network.withhold("casino/move")
    tab.press("Split")
    tab.wait(1)
    tab.press("Split")
    first, retry, _ = (one.headers["idempotency-key"] for one in network.sent_to("casino/move"))
    assert retry == first
    behind.press("Stand")
    assert "moved on in another tab. Hand 1 of 3" in behind.status
    assert (behind.cards, behind.mark) == (tab.cards, "Stacked deck")


def test_a_reload_during_a_bet_blames_no_other_tab(tab, network, player):
    network.meddle("acey/bet", lambda _: NEVER)
    tab.sit("acey-deucey", "2S KH 7D").press("New game", "Bet")
    tab.reload()
    player.session = tab.kept["session"]
    player.ok("acey/bet", **network.sent_to("acey/bet")[0].fields)  # it arrives late
    tab.press("Bet")
    assert "Your last move had already been made." in tab.status


@pytest.mark.parametrize("noticed", ["on a move", "on opening", "on New game"])
def test_an_expired_session_offers_a_new_game(tab, network, noticed):
    def with_it_gone(request):
        headers = {name: value.replace(dead, "gone") for name, value in request.headers.items()}
        return replace(request, headers=headers).forward()

    tab.sit("blackjack").press("New game")
    dead, network.server = tab.kept["session"], with_it_gone
    if noticed == "on New game":
        tab.press("New game", "Start a new game")
    else:
        tab.press("Stand") if noticed == "on a move" else tab.reload()
        assert ("expired" in tab.status, tab.moves) == (True, ["New game"])
        tab.press("New game")
    tab.press("Stand")
    assert tab.mark == "Verified fair"


def test_advice_never_outlasts_its_cards(tab, network):
    tab.sit("blackjack", LOW_CARDS).press("New game", "Coach")
    assert tab.texts("#advice")
    network.meddle("jack/odds", lambda _: NEVER)
    tab.press("Hit")
    assert tab.texts("#advice, .best, [data-kind=advice]") == []


def test_a_stake_that_cannot_be_bet_is_left_alone_and_the_warning_follows_the_box(tab, network):
    tab.sit("acey-deucey", "7S 8H 2D 2S KH 7D").press("New game")
    tab.enter("Stake", 60)
    tab.press("Deal")
    assert "60 is above your bank" in tab.status
    tab.press("Bet")
    assert "must be a whole number from 0 to 40" in tab.status
    assert tab.texts("#amount:focus", of="value") == ["60"]
    tab.fill("Stake", 30)
    assert (tab.status, network.bets()) == ("Will it fall between a 2 and a king?", [60])


def test_no_new_bank_is_dealt_until_the_stake_fits_and_deal_is_pressed(tab, network):
    tab.sit("casino", "5S KH 6D AC", bank=300, bet=500).fill("Stake", 300)
    tab.reload()  # which must not put the link's stake back
    tab.press("Deal")
    assert ("You are broke" in tab.status, tab.moves) == (True, ["New bank"])
    tab.press("New bank")
    assert tab.status == "Choose your stake and press Deal."
    tab.press("Rules")
    tab.enter("Starting bank", 200)
    assert tab.status == "Your stake of 300 is above your bank. Choose another."
    tab.press("Deal")
    tab.enter("Stake", 50)
    banks = [start.fields["bank"] for start in network.sent_to("casino/start")]
    assert (banks, network.bets()) == ([300, 200], [300, 50])


def test_each_tab_keeps_its_own_stake(tab):
    tab.sit("casino").fill("Stake", 30)
    tab.beside().sit("casino").fill("Stake", 70)
    tab.reload()
    assert tab.stake == "30"
    tab.press("Acey Deucey", "Casino")
    assert tab.stake == "30"


def test_half_a_chip_is_shown_and_proved(tab):
    tab.sit("casino", "AS 9H KD 7C", bet=15).press("Deal")
    assert "You win 22.5 chips." in tab.status
    assert (tab.text("#bank"), tab.alert) == ("1,022.5", "")
