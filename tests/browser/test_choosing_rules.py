"""Presets and details, charts that are slow to come, and rules that name only some."""

import re

import pytest
from playwright.sync_api import expect

from deucejack.blackjack.rules import Rules
from deucejack.games.casino.views import rules_view

USUAL = rules_view(Rules())


def open_rules(visitor):
    visitor.page.get_by_text("Rules", exact=True).click()


def test_rules_show_their_cost_and_reach_the_felt(visitor):
    page = visitor.page
    choice = page.locator("#rule-choice")
    visitor.sit("casino")
    visitor.type_in("Stake", *"50")
    open_rules(visitor)
    expect(page.get_by_label("United States")).to_be_checked()
    expect(choice).to_contain_text(re.compile("edge: 0.53%.* at 50 chips costs about 28 chips"))
    page.get_by_label("Britain").check()
    expect(choice).to_contain_text("edge: 0.51%")
    visitor.open_rule_details()
    page.get_by_label("Double on").select_option("9 to 11")
    expect(choice).to_contain_text("Rules of your own")
    expect(choice.get_by_role("radio", checked=True)).to_have_count(0)
    page.get_by_label("Split to").select_option("3 hands")
    expect(page.get_by_label("Continental Europe")).to_be_checked()
    expect(page.locator("#print")).not_to_contain_text("hole")
    visitor.type_in("Starting bank", "5", "Enter")
    expect(page.locator("#rules-problem")).to_contain_text("from 10 to 1,000,000")
    visitor.type_in("Starting bank", *"500", "Enter")
    expect(visitor.status).to_contain_text("press Deal")
    with page.expect_response("**/start"):
        visitor.type_keys("b")  # the details are still open, in a sheet that is not
    expect(page.locator("#print")).to_contain_text(re.compile(r"No\shole\scard.*9\sto\s11"))
    assert page.request.get("casino/state").json()["houseEdge"] == 0.00617335


def test_a_links_penetration_is_shown_as_it_is_or_refused_briefly(visitor):
    page = visitor.page
    page.goto("strategy.html?penetration=63")
    visitor.open_rule_details()
    page.get_by_label("Resplit aces").check()
    expect(page.get_by_label("Shuffle")).to_have_value("63")
    expect(page.locator("#rules-words")).to_contain_text(re.compile(r"Resplit.*at\s63%"))
    page.goto("strategy.html?penetration=40")
    expect(visitor.alert).to_contain_text("=40, as it must be 0 or a whole number from 50 to 90.")


@pytest.mark.parametrize(("name", "chart"), [("drill", "#map"), ("strategy", "#casino-charts")])
def test_nothing_of_other_rules_shows_while_a_chart_is_late_or_lost(visitor, name, chart):
    page = visitor.page
    cells = page.locator(f"{chart} td")
    edge = page.locator(".edge")
    held = []
    visitor.expects_failed_requests = True
    page.route("**/charts/*-no-peek.json", lambda route: held.append(route))
    page.route("**/charts/8-*", lambda route: route.abort())
    page.goto(f"{name}.html")
    expect(cells.first).to_be_visible()
    if name == "drill":
        open_rules(visitor)
    page.get_by_label("Britain").check()
    expect(edge).to_have_text("House edge: …")
    assert (cells.count(), visitor.cards(), visitor.enabled_moves()) == (0, [], [])

    page.get_by_label("Australia").check()
    expect(visitor.button("Try again")).to_be_focused()
    with page.expect_response("**/charts/*-no-peek.json") as late:
        held[0].continue_()
    late.value.finished()
    page.unroute("**/charts/8-*")
    assert (cells.count(), edge.text_content()) == (0, "House edge: …")
    page.keyboard.press("Enter")
    expect(cells.first).to_be_visible()
    expect(page.locator("#print, #rules-words")).to_contain_text(re.compile(r"8\sdecks"))


def test_the_table_keeps_its_rules_when_their_controls_cannot_be_loaded(visitor):
    visitor.expects_failed_requests = True
    visitor.page.route("**/rule-choice.js", lambda route: route.abort())
    visitor.page.goto("casino.html?dealerPeeks=false")
    visitor.settle()
    open_rules(visitor)
    expect(visitor.page.locator("#rule-choice")).to_contain_text("reload the page")
    expect(visitor.button("Play by these rules")).to_be_hidden()
    visitor.page.keyboard.press("Escape")
    visitor.press("Deal")
    assert visitor.posted("/start")[0].post_data_json["dealerPeeks"] is False


def test_saved_rules_that_name_only_some_mean_the_usual_ones_for_the_rest(visitor):
    visitor.page.goto("index.html")
    visitor.page.evaluate("localStorage['deucejack.casino.rules'] = JSON.stringify({decks: 8})")
    visitor.sit("casino")
    visitor.press("Deal")
    assert visitor.page.request.get("casino/state").json()["rules"] == USUAL | {"decks": 8}


def test_drill_progress_stays_on_the_cells_whose_move_new_rules_leave_alone(visitor):
    missed = visitor.page.locator("#map .missed")
    visitor.page.goto("drill.html?hands=65_T_HSDR_D+65_6_HSDR_D+T2_4_HSDR_S")
    visitor.press("Hit", "Next hand", "Hit", "Next hand", "Hit")
    visitor.sit("drill")
    expect(missed).to_have_count(3)
    open_rules(visitor)
    visitor.page.get_by_label("Continental Europe").check()  # where 11 hits against a ten
    expect(missed).to_have_count(2)
    visitor.page.keyboard.press("Escape")
    visitor.press("Start over", "Clear it")
    expect(missed).to_have_count(0)

    # A link that names some rules means the usual ones for the rest, whatever is saved.
    visitor.page.goto("drill.html?decks=6&hands=65_T_HSDR_D")
    visitor.press("Double")
    expect(visitor.lesson).to_have_text("Right: double with 11 against a 10. Why?")
