"""The drill, on a small phone. What it asks, and why, is tested with no browser."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from deucejack.blackjack.chart import LETTERS, UP_CARDS
from deucejack.blackjack.rules import Rules
from deucejack.blackjack.solved import chart_rows
from tests.browser.visitor import API

CHART = chart_rows(Rules())
BUTTONS = {letter: move.capitalize() for move, letter in LETTERS.items()}
FULL_STORAGE = """Storage.prototype.setItem = () => {
  throw new DOMException("Full", "QuotaExceededError");
}"""


@pytest.fixture
def phone(new_visitor):
    return new_visitor(viewport={"width": 320, "height": 600})


def best_button(visitor):
    up, _, *cards = [name[0].replace("1", "T") for name in visitor.cards()]
    total = visitor.page.locator("#user-total").inner_text()
    row = ",".join(cards) if cards[0] == cards[1] else total if "Soft" in total else f"Hard {total}"
    return BUTTONS[CHART[row][UP_CARDS.index(up)][0]]


def answers_given(visitor):
    return visitor.page.evaluate("JSON.parse(localStorage['deucejack.drill']).clock")


def test_a_newcomer_meets_a_rule_slips_asks_why_and_undoes_it_with_no_api(phone):
    page = phone.page
    page.route(API, lambda route: route.abort())
    phone.expects_failed_requests = True  # the calculator's exact odds
    phone.sit("drill")
    expect(page.locator("#rule-card")).to_contain_text("With hard 17 or more, stand.")
    assert phone.faults() == []
    phone.press("Begin", "Stand")
    expect(phone.lesson).to_contain_text("Right: stand")
    cards, box = phone.cards(), phone.button("Double").bounding_box()
    tap = partial(page.mouse.click, box["x"] + 20, box["y"] + box["height"] - 5)
    tap()
    expect(phone.button("Next hand")).to_be_focused()
    tap()  # a finger that is already moving
    page.keyboard.press("s")
    expect(phone.lesson).to_contain_text("Wrong: stand, not double.")
    expect(phone.button("Next hand")).to_be_in_viewport(ratio=1)
    expect(page.locator("#map .missed")).to_have_count(1)
    assert (phone.cards(), answers_given(phone), phone.faults()) == (cards, 2, [])

    phone.follow("Why?")
    expect(phone.status).to_contain_text(re.compile("^Stand"))
    page.go_back()
    phone.press("Undo a slip")
    expect(page.locator("#map .missed")).to_have_count(0)
    phone.press("Start over", "Clear it")
    expect(page.locator("#score")).to_have_text("0 of 330 met, 0 mastered")


def test_a_rule_or_a_set_is_chosen_and_kept_and_a_held_key_answers_once(phone):
    page = phone.page
    phone.sit("drill")
    phone.press("A pair of 9s 0 of 10")
    expect(phone.button("Begin")).to_be_focused()
    page.keyboard.press("Enter")
    expect(phone.status).to_contain_text("a pair of 9s")
    phone.hold(phone.button(best_button(phone)).get_attribute("aria-keyshortcuts").lower(), 3)
    assert answers_given(phone) == 1
    expect(page.locator("#score")).to_have_text(re.compile(r"[1-9] of 10 met, 0 mastered"))
    page.get_by_label("Pairs", exact=True).check()
    phone.follow("Learn")
    phone.follow("Drill")
    expect(page.get_by_label("Pairs", exact=True)).to_be_checked()


def test_a_class_drill_has_a_title_a_count_and_an_end_and_full_storage_is_told(phone):
    page = phone.page
    page.add_init_script(FULL_STORAGE)
    page.goto("drill.html?hands=55_6_HSDPR_D+T9_A_IX_X&title=<b>Year+9</b>")
    expect(page.locator("#score")).to_have_text("Hand 1 of 2")
    assert phone.faults() == []
    phone.press("Double")
    expect(phone.alert).to_contain_text(re.compile("storage is full.*drill.*could not be saved"))
    expect(phone.button("Save to a file")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Year 9</b>")
    expect(page.locator("#score")).to_have_text("Hand 2 of 2")
    phone.press("Insure", "Next hand")
    expect(page.locator("#result")).to_contain_text("You got 1 of 2 right")
    assert phone.faults() == []
    phone.press("Keep drilling")
    expect(page.locator("#score")).to_have_text(re.compile(r"[1-9] of 330 met, 0 mastered"))


def test_a_hand_is_mastered_on_its_second_day_and_progress_shows_it_grow(phone):
    page = phone.page
    for day, level, due in (("01", "known", "0"), ("03", "mastered", "1")):
        page.clock.set_fixed_time(f"2027-03-{day}T12:00:00")
        page.goto("progress.html")
        expect(page.locator("#due dd").first).to_have_text(due)
        page.goto(f"drill.html?hands=T2_4_HSDR_S&title=Day+{day}")
        phone.press("Stand")
        page.goto("progress.html")
        expect(page.locator(f"#map .{level}")).to_have_count(1)
    expect(page.locator("#weeks")).to_contain_text("2 right of 2 answers")
    expect(page.locator("#drill-summary")).to_contain_text("mastered 1 of 330")
    assert phone.faults() == []
