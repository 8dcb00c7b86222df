"""The casino table on a small phone. tests/views has its moves, its outcomes and its coach."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import SMALLEST_PHONE
from tests.support.players import RICH


def test_no_hole_card_on_a_phone(new_visitor):
    visitor = new_visitor(viewport=SMALLEST_PHONE)
    page = visitor.page
    visitor.sit(
        "casino", "6S AH 5D KC TD  AS 6H AD TC AH 9S 4H", dealerPeeks="false", resplitAces="true"
    )
    page.get_by_text("Rules", exact=True).click()
    visitor.open_rule_details()
    assert visitor.faults() == []
    page.keyboard.press("Escape")
    visitor.press("Deal")
    assert visitor.enabled_moves() == ["Insure", "Decline", "New bank"]
    expect(visitor.button("Decline")).to_be_focused()
    visitor.press("Insure")
    assert visitor.cards("#dealer-cards") == ["Ace of hearts"]
    assert visitor.enabled_moves() == ["Hit", "Stand", "Double", "New bank"]
    expect(page.locator("#side-bet")).to_have_text("Insurance of 5: not settled yet")
    expect(page.locator("#shoe")).to_have_text("309 cards")
    visitor.press("Double")
    expect(visitor.status).to_contain_text("takes your doubled bet. With insurance, you lose 10")
    expect(page.locator("#side-bet")).to_have_text("Insurance of 5: Win +10")
    expect(page.locator("#dealer-total")).to_have_text("Blackjack")
    expect(page.locator("#shoe")).to_have_text("307 cards")
    assert visitor.faults() == []

    visitor.press("Deal", "Split")
    expect(visitor.status).to_contain_text("A split ace may only stand or split.")
    expect(page.locator(".seat[aria-current]")).to_have_accessible_name("Hand 1")
    page.get_by_text("Show the numbers").click()
    expect(page.locator("#advice th:visible")).to_have_text(["Split", "Stand"])
    page.get_by_text("The exact odds").click()
    assert visitor.faults() == []


def test_one_who_is_asked_for_the_count_is_judged_by_it_and_never_told_it(new_visitor):
    visitor = new_visitor(viewport=SMALLEST_PHONE)
    page, question = visitor.page, visitor.page.get_by_role("dialog")
    visitor.sit("casino", RICH + "9S AH 9D KC  AS 5H KD 7C  AD 5S KH 7D", decks=1)
    visitor.press("Show count")
    visitor.ask_for_the_count()
    expect(page.get_by_role("radio", name="The count")).to_be_checked()
    visitor.type_in("+6 or more", *"52", "Enter")
    expect(page.get_by_text("The bet at +6 or more must be a multiple of 5")).to_be_visible()
    assert visitor.faults() == []
    telling = re.compile(r"Running|True [+−\d]|true count (is|of) [+−]?\d+[.,:]|\d cards|bets \d")
    for press in ("Deal", "Stand", "Deal", "Insure"):
        visitor.press(press)
        assert not telling.search(page.locator("main").inner_text()), press
    graded = [
        "Your bet of 10 chips was too low for the count.",
        "Insuring against an ace was right.",
    ]
    expect(page.locator("#choices li")).to_have_text(graded)
    expect(page.get_by_role("img", name="discard tray")).to_have_accessible_name(re.compile("19%"))

    visitor.press("Deal", "Deal")
    expect(page.get_by_label("What is the running count?")).to_be_focused()
    expect(page.get_by_label("Stake", exact=True)).to_be_hidden()
    page.keyboard.type("lots\n")
    expect(question).to_contain_text("Type a whole number")
    assert visitor.faults() == []
    visitor.type_in("What is the running count?", "2", "Enter")
    expect(question).to_contain_text(re.compile(r"Right: it is \+2.* 1 right of your last 1"))
    page.reload()
    visitor.settle()
    assert (visitor.enabled_moves(), len(visitor.bets())) == (["Deal", "New bank"], 4)
    [run] = page.evaluate("JSON.parse(localStorage['deucejack.counting']).runs")
    assert (run["drill"], run["right"], run["asked"]) == ("table", 1, 1)
