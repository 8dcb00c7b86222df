"""From the planner to the table and on to Progress. Its logic is tested with no browser."""

from playwright.sync_api import expect

from tests.browser.visitor import SMALLEST_PHONE


def test_a_counter_plans_on_a_phone_prints_it_and_plays_by_it(new_visitor):
    visitor = new_visitor(viewport=SMALLEST_PHONE)
    page, visitor.expects_failed_requests = visitor.page, True
    page.goto("plan.html?unit=15&bankroll=1000&decks=2&penetration=70&sitOutBelow=1&ramp=2:$5")
    expect(page.locator("#fault")).to_contain_text("The bet at +2 must be")
    visitor.button("Fit the bets to my risk").click()
    expect(visitor.alert).to_contain_text("no figures for a counter at this table")
    visitor.button("Plan for that table").click()
    expect(page.locator("#remedies")).to_contain_text("A bankroll of")
    expect(page.locator("#index-plays li")).to_have_count(22)
    assert visitor.faults() == []
    for paper in ("A4", "Letter"):
        assert b"/Count 1\n" in page.pdf(format=paper), paper

    visitor.type_in("+1", *"27")
    expect(page.locator("#bets")).to_contain_text("must be a multiple of 5")
    visitor.type_in("+1", *"25")
    expect(page.locator("#bets")).not_to_contain_text("must be")
    visitor.press("Practise this plan")
    expect(visitor.lesson).to_contain_text("Sit out next")
    expect(page.locator("#bank")).to_have_text("1,000")
    visitor.press("Sit out")
    expect(visitor.mark).to_contain_text("Verified")
    visitor.type_in("Stake", *"995", "Enter")  # which the plan never bets
    visitor.settle()
    while moves := {"Stand", "Decline"} & set(visitor.enabled_moves()):
        visitor.press(moves.pop())
    assert visitor.bets() == [0, 995]

    visitor.follow("Progress")
    expect(page.locator("#kept-to-plan dd").first).to_have_text("50% of 2")
    expect(page.locator("#kept-to-plan")).to_contain_text("too much in 1 round")
    visitor.follow("your plan")
    expect(page.get_by_label("+1", exact=True)).to_have_value("25")
    visitor.type_in("+1", *"30")
    visitor.button("Practise this plan").click()
    expect(page.get_by_role("dialog")).to_contain_text("the bets that you saved")
