"""A link's terms hold for that visit and are shown, and only a deliberate choice is saved."""

import re

from playwright.sync_api import expect


def saved(visitor):
    kept = visitor.page.evaluate("({...localStorage})")
    return {name: kept[name] for name in kept if re.search(r"casino\.(rules|bank|stake)", name)}


def last_start(visitor):
    sent = visitor.posted("/start")[-1].post_data_json
    return sent.get("decks", 6), sent["bank"], sent["bet"], bool(sent["cards"])


def expect_decks(visitor, decks):
    expect(visitor.page.locator("#print, #rules-words")).to_contain_text(
        re.compile(rf"{decks}\sdeck")
    )


def new_bank(visitor, button="New bank"):
    visitor.button(button).click()
    dialog = visitor.page.get_by_role("dialog")
    if dialog.count():
        visitor.button("Start a new game").click()
    expect(visitor.status).to_contain_text("press Deal")
    visitor.press("Deal")


def test_a_links_terms_are_played_or_said_and_never_saved(visitor):
    page = visitor.page
    page.goto("casino.html?decks=2&bank=200&bet=50")
    visitor.press("Deal")
    assert last_start(visitor) == (2, 200, 50, False)
    page.reload()
    visitor.settle()
    expect(page.get_by_role("note")).to_have_count(0)

    page.goto("casino.html?decks=1&bet=20&surrender=OFF&bank=lots")
    expect(visitor.alert).to_contain_text("bank=lots, as it must be a whole number from 10")
    expect(page.get_by_role("note")).to_contain_text(
        re.compile(r"1\sdeck.*No\ssurrender.*A stake of 20")
    )
    expect_decks(visitor, 2)
    visitor.press("Dismiss")
    new_bank(visitor, "Play it")
    assert (last_start(visitor), saved(visitor)) == ((1, 1000, 20, False), {})

    page.goto("drill.html?decks=5")
    expect(visitor.alert).to_contain_text("decks=5, as it must be 1, 2, 4, 6 or 8.")


def test_neither_a_practice_link_nor_an_unconfirmed_change_reaches_a_real_game(visitor):
    page = visitor.page
    page.goto("casino.html?bank=50&decks=1&cards=AS+9H+KD+7C")
    visitor.press("Deal")
    assert last_start(visitor) == (1, 50, 10, True)
    page.get_by_text("Rules", exact=True).click()
    visitor.open_rule_details()
    page.get_by_label("Decks").select_option("8")
    visitor.type_in("Starting bank", *"70", "Escape")
    new_bank(visitor)
    assert (last_start(visitor), saved(visitor)) == ((6, 1000, 10, False), {})
    expect(page.get_by_label("Decks")).to_have_value("6")


def test_a_visits_rules_follow_its_links_and_are_saved_only_when_asked(visitor):
    page = visitor.page
    visitor.sit("challenge")
    visitor.open_rule_details()
    page.get_by_label("Decks").select_option("1")
    page.goto("strategy.html?decks=2")
    visitor.open_rule_details()
    page.get_by_label("Surrender").uncheck()
    for name in ("Drill", "Casino", "Strategy"):
        visitor.follow(name)
        expect_decks(visitor, 2)
        expect(page.locator("#print, #rules-words")).to_contain_text(re.compile(r"No\ssurrender"))
    assert saved(visitor) == {}
    visitor.button("Save as my rules").click()
    visitor.sit("drill")
    expect_decks(visitor, 2)

    page.goto("strategy.html?decks=8")
    visitor.button("Use my saved rules").click()
    expect_decks(visitor, 2)


def test_open_pages_follow_a_change_in_another_tab_unless_a_link_set_their_rules(new_visitor):
    chooser = new_visitor()
    drill, linked = new_visitor(beside=chooser), new_visitor(beside=chooser)
    drill.sit("drill")
    linked.page.goto("drill.html?decks=8")
    chooser.page.goto("strategy.html")
    expect_decks(chooser, 6)
    chooser.page.reload()  # its address now holds the rules, but they are still the player's own
    chooser.open_rule_details()
    chooser.page.get_by_label("Decks").select_option("1")
    expect_decks(drill, 1)
    expect_decks(linked, 8)
