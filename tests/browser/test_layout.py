"""The tightest cases: short screens, crowded hands, large text, lost pictures and paper."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import Visitor

SIZES = [(320, 568), (375, 553), (667, 331), (1024, 600)]
CROWDED = "casino.html?bank=1000000&bet=10000&cards=2S 6H 2D TC 2H 2C 3S AS AD AH 4S 9D 8S 9S 8D 9H"
TO_SIX_CARDS = ["Split"] * 3 + ["Hit"] * 4

OFF_THE_FELT = """() => {
  const felt = document.querySelector(".felt").getBoundingClientRect();
  return [...document.querySelectorAll(".felt button")].filter(node => {
    const {left, right} = node.getBoundingClientRect();
    return node.checkVisibility() && (left < felt.left || right > felt.right);
  }).map(node => node.textContent);
}"""
# Compares the ink and not the boxes, since text can spill out of its box.
COLLISIONS = """selector => {
  const inkOf = node => {
    const range = document.createRange();
    node.matches("img") ? range.selectNode(node) : range.selectNodeContents(node);
    return range.getBoundingClientRect();
  };
  const meet = (a, b) => a.left < b.right + 2 && b.left < a.right + 2
    && a.top < b.bottom - 2 && b.top < a.bottom - 2;
  const nodes = [...document.querySelectorAll(selector)].filter(node => node.checkVisibility());
  return nodes.flatMap((one, at) => nodes.slice(at + 1)
    .filter(other => !(one.alt && other.alt) && meet(inkOf(one), inkOf(other)))
    .map(other => [one, other].map(node => node.alt ?? node.textContent)));
}"""
# A rank is printed in the top left corner, which is a fifth of the card each way.
HIDDEN_RANKS = """() => [...document.querySelectorAll(".seat .card")].filter(card => {
  const {left, top, width, height} = card.getBoundingClientRect();
  const pile = document.elementsFromPoint(left + width * 0.18, top + height * 0.15);
  return pile.find(node => node.matches(".card")) !== card;
}).map(card => card.alt)"""


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_short_screen_shows_everything_at_its_most_crowded(new_visitor, size):
    visitor = new_visitor(viewport=dict(zip(("width", "height"), size, strict=True)))
    page = visitor.page
    page.goto(CROWDED)
    visitor.press("Deal", *TO_SIX_CARDS)
    page.locator(".seats").scroll_into_view_if_needed()
    assert page.evaluate(HIDDEN_RANKS) == []
    visitor.press("Stand", "Double", "Double", "Double")
    assert page.evaluate(COLLISIONS, ".seat p, .amount label, .casino #stake button") == []
    assert page.evaluate(OFF_THE_FELT) == []

    visitor.deal("acey-deucey", "2S KH 7D")
    visitor.press("Bet")
    visitor.quit()
    page.evaluate("scrollTo(0, 0)")
    expect(visitor.button("New game")).to_be_in_viewport(ratio=1)
    assert page.evaluate(OFF_THE_FELT) == []


def test_large_text_overprints_nothing(launch, site):
    # Only the browser's own setting changes what a media query takes a `rem` to be.
    browser = launch(args=["--blink-settings=defaultFontSize=24"])
    visitor = Visitor(browser.new_page(base_url=site, viewport={"width": 375, "height": 667}))
    visitor.sit("drill")
    visitor.press("Begin")
    found = visitor.page.evaluate(COLLISIONS, "nav a, #print, .felt .card, .felt h2, #status")
    browser.close()
    assert found == []


def test_a_card_that_failed_to_load_comes_by_itself(visitor):
    visitor.expects_failed_requests = True
    visitor.page.route("**/cards/*", lambda route: route.abort())
    visitor.deal("blackjack", "9S 7H 7D")
    visitor.page.unroute_all()
    visitor.page.wait_for_function(
        "() => [...document.querySelectorAll('img.card')].every(card => card.naturalWidth)"
    )
    assert len(visitor.cards()) >= 3
