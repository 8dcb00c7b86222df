"""Small screens, large text, motion and weight."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import SMALLEST_PHONE, Visitor
from tests.support.sandbox import REPO

PAGES = sorted(path.name for path in (REPO / "web/dist").glob("*.html"))
CROWDED = "2S 6H 2D TC 2H 2C 3S AS AD AH 4S 9D 8S 9S 8D 9H KD"
TO_SIX_CARDS, TO_THE_END = "bppphhhh", "sddd"

MISPLACED = """() => [...document.querySelectorAll(
  ".card, #lesson, .table :is(button, summary), .top > *"
)].filter(node => {
  const {top, bottom, width, height} = node.getBoundingClientRect();
  const isSmall = node.matches("button, summary") && Math.min(width, height) < 43.5;
  return node.checkVisibility() && (isSmall || top < 0 || bottom > innerHeight);
}).map(node => node.outerHTML.slice(0, 80))"""
# Compares the ink and not the boxes, since text can spill out of its box.
COLLISIONS = """() => {
  const inkOf = node => {
    const range = document.createRange();
    range.selectNodeContents(node);
    return range.getBoundingClientRect();
  };
  const meet = (a, b) => a.left < b.right && b.left < a.right
    && a.top < b.bottom - 2 && b.top < a.bottom - 2;
  const nodes = [...document.querySelectorAll(
    ".total, .wager, #shoe, .print p, .bank, #status, #lesson, .table button, .top > *, h1"
  )].filter(node => node.checkVisibility({visibilityProperty: true}));
  return nodes.flatMap((one, at) => nodes.slice(at + 1)
    .filter(other => meet(inkOf(one), inkOf(other)))
    .map(other => [one.textContent, other.textContent]));
}"""
UNDER_DEAL = """() => {
  const deal = document.querySelector("#deal, #new-game").getBoundingClientRect();
  return [...document.querySelectorAll(".moves button, #bet, #pass")].filter(move => {
    const {top, bottom} = move.getBoundingClientRect();
    return top < deal.bottom && deal.top < bottom;
  }).map(move => move.id);
}"""
HIDDEN_RANKS = """() => [...document.querySelectorAll(".card")].filter(card => {
  card.scrollIntoView({block: "nearest"});
  const {left, top, width, height} = card.getBoundingClientRect();
  const pile = document.elementsFromPoint(left + width * 0.14, top + height * 0.12);
  return pile.find(node => node.matches(".card")) !== card;
}).map(card => card.ariaLabel)"""
CHECKS_OF_FIT = (MISPLACED, COLLISIONS, UNDER_DEAL, HIDDEN_RANKS)
WATCH_SHIFTS = """window.shift = 0;
new PerformanceObserver(list => list.getEntries().forEach(entry => { shift += entry.value; }))
  .observe({type: "layout-shift", buffered: true});"""
# Once no file has come and nothing has changed for some frames, gives what was loaded.
WHEN_QUIET = """async () => {
  const look = () => performance.getEntries().length + document.body.innerHTML;
  for (let seen, frames = 0; frames < 4; seen = look()) {
    await new Promise(requestAnimationFrame);
    frames = seen === look() && !window.waiting ? frames + 1 : 0;
  }
  return performance.getEntries().filter(entry => "transferSize" in entry)
    .map(({name, transferSize}) => [name, transferSize]);
}"""
COUNT_FETCHES = """window.waiting = 0;
const plainFetch = fetch;
window.fetch = (...how) => (waiting++, plainFetch(...how).finally(() => waiting--));"""
TIMELINE = """() => document.getAnimations().filter(one => one.animationName)
  .map(one => [one.animationName, one.effect.getTiming().delay])"""


def test_home_and_the_menu_reach_everything_on_a_phone(new_visitor):
    visitor = new_visitor(viewport=SMALLEST_PHONE, has_touch=True)
    visitor.page.goto("/")
    for table in ("Casino Blackjack", "House Blackjack", "Acey Deucey"):
        expect(visitor.page.get_by_role("main").get_by_role("link", name=table)).to_be_visible()
    assert visitor.faults() == []
    visitor.button("Menu").tap()
    links = visitor.page.get_by_role("navigation").get_by_role("link")
    expect(links).to_have_count(15)
    expect(links.last).to_be_in_viewport(ratio=1)
    assert visitor.faults() == []
    visitor.page.set_viewport_size({"width": 1264, "height": 720})  # the narrowest row
    visitor.page.keyboard.press("Escape")
    expect(links.last).to_be_in_viewport(ratio=1)
    assert links.evaluate_all("all => all.every(link => link.clientHeight <= 44)")
    assert visitor.faults() == []


@pytest.mark.parametrize(
    ("table", "cards", "keys"),
    [
        ("casino", CROWDED, [TO_SIX_CARDS, TO_THE_END]),
        ("blackjack", "2S 7H 2D 2C 3S 3H AS AD 4S KD", ["cnhhhh", "s"]),
        ("acey-deucey", "QS QH 5D", ["cn", "b"]),
    ],
    ids=["casino", "blackjack", "acey-deucey"],
)
def test_cards_buttons_and_lesson_are_in_view_together(visitor, table, cards, keys):
    page = visitor.page
    visitor.sit(table, cards, bank=1_000_000, bet=10_000)
    for stretch in keys:
        visitor.type_keys(stretch)
        expect(visitor.lesson).to_have_attribute("data-kind", re.compile("."))
        for size in [(320, 568), (390, 664), (667, 331), (844, 340), (1024, 600), (1366, 650)]:
            page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
            found = [one for check in CHECKS_OF_FIT for one in page.evaluate(check)]
            assert found == [], (stretch, size)
    felt, details = (page.locator(one).bounding_box() for one in (".felt", ".details"))
    assert details["x"] > felt["width"]
    assert visitor.faults() == []


def test_large_text_overprints_nothing_and_cuts_nothing_off(launch, site):
    # Only the browser's own setting changes what a media query takes a `rem` to be.
    with launch(args=["--blink-settings=defaultFontSize=24"]) as browser:
        phone = {"width": 360, "height": 640}
        visitor = Visitor(browser.new_page(base_url=site, viewport=phone, reduced_motion="reduce"))
        for table, cards, keys in [
            ("casino", CROWDED, TO_SIX_CARDS + TO_THE_END),
            ("acey-deucey", "QS QH 5D", "nb"),
        ]:
            visitor.sit(table, cards, bank=1_000_000, bet=10_000)
            visitor.type_keys(keys)
            expect(visitor.lesson).to_have_attribute("data-kind", "mistake")
            found = visitor.page.evaluate(COLLISIONS) + visitor.page.evaluate(HIDDEN_RANKS)
            assert found + visitor.faults() == []


def test_cards_come_one_at_a_time_and_chips_move_and_nothing_shifts(new_visitor):
    def begun_by(keys):
        page.evaluate("document.getAnimations().forEach(one => one.finish())")
        visitor.type_keys(keys)
        return {name for name, _ in page.evaluate(TIMELINE)}

    visitor = new_visitor(reduced_motion="no-preference", viewport={"width": 390, "height": 664})
    page = visitor.page
    visitor.freeze_animations()
    # With one deck, these rounds bring the shuffle, and the stack carries on after it.
    low = "2S 9H 3S 9C 4S 5S AS  2H TH 3H TC 4H 5H 6H  2D JH 3D JC 4D 5D 6D"
    visitor.sit("casino", f"8S 7H 8D TD TS 9S  {low}  AC 7C KS 7D", decks=1)
    page.evaluate(WHEN_QUIET)
    page.evaluate(WATCH_SHIFTS.replace("buffered: true", "buffered: false"))
    begun_by("b")
    delays = [delay for name, delay in page.evaluate(TIMELINE) if name == "from-the-shoe"]
    assert len(set(delays)) == 4
    assert {"turning", "from-the-dealer", "to-the-bank"} <= begun_by("pss")
    expect(page.locator("#bank")).to_have_text("1,010")
    assert "to-the-dealer" in begun_by("bhhhs")
    assert "riffling" not in begun_by("bhhhs")
    assert "riffling" in begun_by("bhhhsb")
    assert page.evaluate("shift") < 0.005


def test_with_reduced_motion_nothing_moves(visitor):
    visitor.freeze_animations()
    visitor.sit("acey-deucey", "2S KH 7D")
    visitor.type_keys("nb")
    assert visitor.page.evaluate("document.getAnimations().length") == 0
    assert visitor.page.locator("#bank").text_content() == "110"


@pytest.mark.parametrize("name", PAGES)
def test_a_page_loads_within_120_kb_and_does_not_shift(new_visitor, site, name):
    visitor = new_visitor(viewport={"width": 390, "height": 664})
    page = visitor.page
    page.add_init_script(WATCH_SHIFTS + COUNT_FETCHES)
    is_table = name in {"casino.html", "blackjack.html", "acey-deucey.html"}
    page.goto(f"{name}?cards=9S+7H+7D" if is_table else name)
    loaded = page.evaluate(WHEN_QUIET)
    assert page.evaluate("shift") <= 0.05
    if is_table:  # with its first deal and its coach
        visitor.type_keys("b" if name == "casino.html" else "cn")
        expect(visitor.lesson).to_have_attribute("data-kind", "advice")
        loaded = page.evaluate(WHEN_QUIET)
    assert all(address.startswith(site) for address, _ in loaded)
    # Which court cards a challenge shows depends on the day.
    assert 20_000 < sum(size for address, size in loaded if "/portraits/" not in address) < 120_000
