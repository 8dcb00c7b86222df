"""The standard that the casino holds a player to, and how calm its table is."""

import re

import pytest
from playwright.sync_api import expect

from deucejack.blackjack.chart import chart_move
from deucejack.blackjack.rules import Rules
from deucejack.blackjack.solved import chart_rows
from deucejack.core.hand import hand_of
from tests.blackbox.client import Client

# After these low cards, the one deck that is left favours standing on 16 against a ten.
THIN_SHOE = "casino.html?decks=1&surrender=false&bet=100&cards=5S+4H+5D+4C+2D+3D+4S+TS+TH+6D+7C+KD"
ONE_DECK = chart_rows(Rules(decks=1))


def by_the_chart(state):
    hand = hand_of(tuple(state["hands"][state["activeHand"]]["cards"]))
    return chart_move(ONE_DECK, hand, state["dealer"]["cards"][0], state["possibleMoves"])


def test_a_chart_perfect_shoe_is_never_faulted_and_scores_100(visitor, site):
    page = visitor.page
    page.goto("casino.html?decks=1&bank=100000")
    visitor.settle()
    client = Client(site, page.context.cookies()[0]["value"])
    while page.locator("#shoe").inner_text() != "Shuffle next":
        visitor.press("Deal")
        while (state := client.ok("casino/state"))["change"] is None:
            move = by_the_chart(state).capitalize()
            expect(page.locator(".actions .best")).to_have_text(move)
            expect(visitor.lesson).to_have_attribute("data-kind", "advice")
            visitor.press(move)
        if state["review"]:
            expect(visitor.lesson).to_have_attribute("data-kind", "right")
            expect(page.locator("#choices li:not(.mistake)")).to_have_count(len(state["review"]))
    assert page.evaluate("localStorage['deucejack.casino.mistakes']") is None

    # One shoe may never part from the chart, so play on until the server has faulted it.
    while not any(choice["evLost"] for choice in state["review"]):
        state = client.ok("casino/deal")
        while state["change"] is None:
            state = client.ok("casino/move", move=by_the_chart(state))
    visitor.follow("History")
    expect(page.locator("#deals > li").first).to_be_visible()
    expect(page.locator("#deals .mistake")).to_have_count(0)
    visitor.follow("Progress")
    figures = page.locator("#figures dd")
    expect(figures.first).to_have_text("100%")
    expect(page.locator("#figures div", has_text="Mistakes")).to_have_text("Mistakes0.0")
    expect(page.locator("#mistakes")).to_contain_text("None")

    visitor.sit("casino")
    visitor.press("Keep it")  # the game has a link's rules
    visitor.choose_coach("The exact coach")
    visitor.follow("Progress")
    expect(page.locator("#mistakes")).to_contain_text("you followed the chart, but this shoe")
    expect(page.get_by_role("link", name="Drill it")).to_have_count(0)


def test_the_live_shoe_is_an_aside_unless_the_exact_coach_is_chosen(visitor):
    page, asked = visitor.page, []
    page.on("request", lambda sent: "/odds" in sent.url and asked.append(sent))
    page.goto(THIN_SHOE)
    visitor.press("Deal", "Stand", "Deal")
    expect(visitor.lesson).to_contain_text("Hit: 16 seldom wins against a 10")
    assert asked == []
    page.get_by_text("Show the numbers").click()
    expect(page.get_by_text("For the curious")).to_contain_text("standing is better by")
    expect(page.locator(".actions .best")).to_have_text("Hit")

    visitor.choose_coach("The exact coach")
    expect(visitor.lesson).to_contain_text("Stand: the chart says hit, but the cards left")
    visitor.press("Hit")
    lost = 100 * page.request.get("casino/state").json()["review"][0]["evLost"]
    expect(visitor.lesson).to_have_text(
        "On 16, you followed the chart, but this shoe favours standing. "
        f"Hitting costs {lost:.1f} chips on average."
    )
    page.reload()
    expect(page.locator("#choices .mistake")).to_have_count(1)
    visitor.choose_coach(re.compile("^The chart"))
    expect(visitor.lesson).to_have_text("On 16, hitting was right.")
    expect(page.locator("#choices")).to_have_text("Hitting 16 against a 10 was right.")


def test_a_mistake_leads_to_a_drill_that_wants_the_charts_move(visitor):
    page = visitor.page
    visitor.sit("casino", "8S TH 7D 9C KD")  # the exact cards hit, but the chart surrenders
    visitor.press("Deal", "Hit")
    expect(visitor.lesson).to_contain_text("On 15, the chart says surrender. Hitting costs")
    page.wait_for_function(
        "() => localStorage['deucejack.casino.mistakes'] === '[\"87_T_HSDR_R\"]'"
    )
    visitor.follow("History")
    visitor.follow("Drill it")
    expect(visitor.status).to_contain_text("15 against a 10")
    visitor.button("Surrender").click()
    expect(visitor.lesson).to_have_attribute("data-kind", "right")


def test_with_the_chart_out_of_reach_the_game_goes_on_unjudged(visitor):
    visitor.expects_failed_requests = True
    visitor.page.route(re.compile("/(charts|cell-values)/"), lambda route: route.abort())
    visitor.sit("casino", "TS TH 6D 7C  TS TH 6D 7C")
    visitor.press("Deal")
    expect(visitor.lesson).to_have_text("The coach is out of reach just now.")
    visitor.press("Stand")
    expect(visitor.status).to_contain_text("You lose 10 chips.")
    visitor.page.unroute_all()
    visitor.press("Deal")
    expect(visitor.lesson).to_contain_text("Surrender: ")


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (844, 340), (1366, 900)], ids=str)
def test_insurance_shows_only_when_it_applies_and_where_nothing_else_lies(new_visitor, size):
    visitor = new_visitor(viewport=dict(zip(("width", "height"), size, strict=True)))
    page = visitor.page
    insuring = page.get_by_role("button", name=re.compile("Insure|Decline"))
    visitor.sit("casino", "TS AH 6D 7C")
    expect(insuring).to_have_count(0)
    controls = page.locator(".felt :is(button, input, summary):visible")
    before = [one.bounding_box() for one in controls.all()]
    visitor.press("Deal")
    expect(insuring).to_have_text(["Insure", "Decline"])
    taken = before + [one.bounding_box() for one in page.locator(".card, .seat p, #status").all()]
    for button in insuring.all():
        assert [box for box in taken if overlap(button.bounding_box(), box)] == []
    visitor.press("Decline")
    assert [one.bounding_box() for one in controls.all()] == before


def test_the_casino_keeps_its_extras_in_a_menu_and_asks_for_no_stats(visitor):
    page, asked = visitor.page, []
    page.on("request", lambda sent: asked.append(sent.url))
    visitor.sit("casino", "AS 9H KD 7C")
    visitor.press("Deal")
    expect(page.get_by_text("Stack the cards")).to_be_hidden()
    visitor.open_menu("Proof of fair play")
    expect(page.get_by_role("heading", name="A practice deal")).to_be_visible()
    expect(page.get_by_text("All players together")).to_have_count(0)
    assert [url for url in asked if "/stats" in url] == []


def test_two_verdicts_fit_the_smallest_phone(new_visitor):
    visitor = new_visitor(viewport={"width": 320, "height": 568})
    visitor.sit("casino", "TS 6H TD TC 9S 2S 5C 9H")
    visitor.press("Deal", "Split", "Stand", "Double")
    expect(visitor.lesson).to_have_text(
        "On 12, the chart says stand. Dearest mistake: on a pair of 10s, the chart says stand."
    )
    assert visitor.lesson.evaluate("line => line.scrollHeight <= line.clientHeight")
