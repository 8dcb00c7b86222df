"""The host's page keeps its key and finishes its changes, and players hear of them."""

import re

import pytest

from tests.pages.network import NEVER
from tests.support.challenges import host_link, hosted, take
from tests.support.players import Player

REPLACE = "Replace the host’s link", "Replace it"
NEXT_BOARD = 6  # seconds


def link_in(tab, having):
    return next(link for link in tab.texts("input, textarea", of="value") if having in link)


def link_shown_to(tab):
    tab.press("Show the host’s link")
    return link_in(tab, "#key=")


def test_a_delete_that_was_cut_short_is_finished_on_coming_back(tab, network):
    made, _ = hosted()
    network.withhold("challenge/delete", NEVER)
    tab.go_to(host_link(made)).press("Delete the challenge", "Delete it")
    tab.reload()
    assert "is deleted" in tab.status
    keys = [one.headers["x-host-key"] for one in network.sent_to("challenge/delete")]
    assert keys == [made["hostKey"]] * 2


@pytest.mark.parametrize("is_lost", [False, True], ids=["answered", "the answer is lost"])
def test_a_hosts_link_that_was_seen_is_replaced(new_computer, network, is_lost):
    made, _ = hosted()
    host, onlooker = (new_computer().go_to(host_link(made)) for _ in range(2))
    assert host.status == onlooker.status == "Open."
    if is_lost:
        network.withhold("challenge/key", NEVER)
    host.press(*REPLACE)
    if is_lost:
        host.reload()
    assert "the old one no longer works" in host.alert
    link = link_shown_to(host)
    assert made["hostKey"] not in link

    onlooker.wait(NEXT_BOARD)
    assert "was replaced" in onlooker.status
    assert "Delete the challenge" not in onlooker.buttons
    assert "was replaced" in new_computer().go_to(host_link(made)).status
    assert onlooker.go_to(link).status == "Open."
    assert re.search("does not work.*still the host", host.go_to(host_link(made)).alert)


def test_the_maker_stays_the_host_when_another_replaces_the_link(tab, new_computer):
    tab.go_to("challenge.html?make").press("Make a link", "Open the host’s page")
    thief = new_computer().go_to(link_shown_to(tab))
    thief.press(*REPLACE)

    tab.wait(NEXT_BOARD)
    assert re.search("was replaced.*still the host", tab.alert)
    tab.press(*REPLACE)
    assert "Save the new one" in tab.alert
    thief.wait(NEXT_BOARD)
    assert "was replaced" in thief.status


def test_the_host_sees_who_is_waiting_for_a_name_before_and_after_the_close(tab):
    made, host = hosted()
    take(Player(), made["id"], name="Rude")
    assert tab.go_to(host_link(made)).texts("[aria-label='Remove Rude']")
    host.ok("challenge/remove", id=made["id"], name="Rude")
    tab.press("Close the challenge")
    assert "1 removed player has yet to choose" in tab.question
    tab.press("Close it")
    assert "1 removed player never chose" in tab.text()


def test_a_removed_finisher_and_a_latecomer_are_told(new_computer):
    made, host = hosted()
    first, late = (new_computer().go_to("challenge.html", id=made["id"]) for _ in range(2))
    first.enter("Your name", "Ann")
    first.press(*["Stand"] * 5)
    assert "Finished" in first.status

    host.ok("challenge/remove", id=made["id"], name="Ann")
    first.wait(NEXT_BOARD)
    assert "The host removed your name" in first.status
    first.press("Choose a new name for my 5 answers")
    first.enter("Your name", "Anna")
    assert first.text("#board [aria-current] th") == "Anna"
    host.ok("challenge/close", id=made["id"])
    late.wait(NEXT_BOARD)
    assert "The host has closed this challenge" in late.status


def test_a_casino_class_gets_a_drill_of_what_it_missed_under_its_own_rules(
    tab, new_computer, player
):
    player.ok("session")
    made = player.ok("challenge/create", size=5, title="Café *3*", decks=2, surrender=False)
    take(Player(), made["id"], wrong={2, 4}, name="Ann")
    tab.go_to(host_link(made)).press("Make a drill of what the class missed")
    pupil = new_computer().go_to(link_in(tab, "drill.html"))
    assert (pupil.text("h1"), pupil.text("#score")) == ("Café *3*", "Hand 1 of 2")
    assert re.search("2 decks.*No surrender", pupil.text("#print"))
