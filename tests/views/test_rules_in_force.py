"""A confirmed choice holds everywhere, a link's terms hold for a visit, and a table says both."""

import re

import pytest


@pytest.fixture
def started_with(network):
    def press_deal(tab):
        before = len(network.sent_to("casino/start"))
        tab.press("Deal")
        return network.sent_to("casino/start")[before].fields

    return press_deal


def play_a_round(tab):
    tab.sit("casino", "AS 5H KD 7C " * 3).press("Deal")


def rules_on(tab):
    return tab.text("#print, #rules-words")


def saved(tab):
    return [name for name in tab.kept if re.match(r"casino\.(rules|bank|stake)", name)]


def test_a_game_under_other_rules_says_so_and_offers_the_switch_before_it_deals(
    tab, network, started_with
):
    play_a_round(tab)
    chooser = tab.beside().go_to("count.html")
    chooser.press("Rules…", "Reno")
    assert "Reno" in tab.note
    tab.press("Keep it")
    tab.reload()
    tab.press("Deal", "Rules")
    assert "began under other rules" in tab.text()
    tab.press_keys(["Escape"])

    chooser.press("Britain")
    assert "Britain" in tab.note
    chooser.press("United States")
    assert tab.note == ""
    chooser.press("Britain")
    assert "Britain" in tab.note
    tab.press("Deal")
    assert re.search("No hole card.*1,030 chips", tab.question)
    tab.press("Switch rules")
    assert ("press Deal" in tab.status, tab.note) == (True, "")
    assert [len(network.sent_to(path)) for path in ("casino/start", "casino/deal")] == [1, 1]
    assert started_with(tab)["dealerPeeks"] is False


def test_confirmed_rules_and_bank_outlast_a_reload_and_go_to_every_page(tab, started_with):
    play_a_round(tab)
    tab.press("Rules", "Britain")
    assert re.search("0.51%.* about 5.4 chips", tab.text("#rule-choice"))
    tab.enter("Starting bank", 5)
    assert "from 10 to 1,000,000" in tab.text("#rules-problem")
    tab.enter("Starting bank", 500)
    tab.reload()
    assert "press Deal" in tab.status
    tab.press("Strategy")
    assert "No hole card" in rules_on(tab)
    tab.press("Reno", "Casino")
    assert started_with(tab).items() >= {"decks": 1, "bank": 500}.items()


def test_a_new_bank_and_stacked_cards_outlast_a_reload_before_the_deal(tab, started_with):
    play_a_round(tab)
    tab.press("New bank")
    tab.reload()
    assert tab.text(".bank") == "Bank 1,000"
    tab.press("More", "Stack the cards")
    tab.enter("Cards to stack…", "AS 5H")
    tab.reload()
    assert started_with(tab)["cards"] == ["AS", "5H"]


def test_a_links_terms_are_played_or_said_and_never_saved(tab, network, started_with):
    tab.sit("casino", "AS 9H KD 7C", decks=2, bank=200, bet=50)
    assert started_with(tab).items() >= {"decks": 2, "bank": 200, "bet": 50}.items()
    tab.press("Rules", "Australia")
    tab.fill("Starting bank", 70)
    tab.press_keys(["Escape"])  # so neither is confirmed

    tab.sit("casino", decks=1, bet=20, surrender="OFF", bank="lots")
    assert "bank=lots, as it must be a whole number from 10" in tab.alert
    assert re.search("1 deck.*No surrender.*of 20", tab.note)
    tab.press("Dismiss", "Deal")
    assert "1 deck" in tab.question
    tab.press("Keep this game", "Play it")
    assert started_with(tab).items() >= {"decks": 1, "bank": 1000, "bet": 20}.items()
    assert (network.sent_to("casino/deal"), saved(tab)) == ([], [])


def test_a_visits_rules_follow_its_links_and_reach_other_tabs_only_once_saved(tab):
    table = tab.beside().sit("casino")
    tab.go_to("count.html", drill="indices", decks=2).press("your index plays")
    assert ("2 decks" in rules_on(tab), saved(tab)) == (True, [])
    tab.press("Save as my rules")
    assert "2 decks" in rules_on(table)

    tab.reload()  # its address holds the rules, but they are still the player's own
    tab.press("Reno")
    assert "1 deck" in rules_on(table)
    tab.go_to("count.html", drill="indices", decks=8)
    table.press("Rules", "Britain", "Play by these rules")
    tab.press("Rules…")
    assert "8 decks" in rules_on(tab)
    tab.press("Use my saved rules")
    assert "No hole card" in rules_on(tab)


def test_the_drill_follows_another_tabs_rules_unless_a_link_set_its_own(tab):
    own = tab.beside().sit("drill")
    linked = tab.beside().sit("drill", decks=8, surrender="maybe")
    assert "surrender=maybe, as it must be" in linked.alert
    tab.sit("drill").press("Rules", "Reno")
    assert ("1 deck" in rules_on(own), "8 decks" in rules_on(linked)) == (True, True)


def test_the_daily_says_whose_rules_it_has_to_a_player_with_others(tab):
    tab.go_to("index.html").press("Skip", "Britain", "Daily challenge")
    assert re.search("American.*Britain", tab.lesson)
