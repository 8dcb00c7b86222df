"""The casino table: every move and outcome, the coach, and counting."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import SMALLEST_PHONE

# One game, so that each round also starts from the bank and the shoe that the last one left.
ROUNDS = [
    ("AS 9H KD 7C", "", "Blackjack! You win 15 chips.", ["Win +15"]),
    ("5S KH 6D AC", "", "The dealer has blackjack. You lose 10 chips.", ["Lose −10"]),
    ("AS KH KD AC", "", "You both have blackjack. You break even.", ["Push"]),
    (
        "TS AH 9D KC",
        "Insure",
        "The dealer has blackjack. With insurance, you break even.",
        ["Lose −10"],
    ),
    (
        "TS AH 8D 6C 4S",
        "Decline Stand",
        "Your 18 to the dealer’s 21. You lose 10 chips.",
        ["Lose −10"],
    ),
    ("6S 5H 5D TC 2S 9H", "Double", "The dealer busts with 24. You win 20 chips.", ["Win +20"]),
    ("TD TH 6D 7C", "Surrender", "You surrender. You lose 5 chips.", ["Surrender −5"]),
    ("TS 6H 6D TC KD", "Hit", "You bust with 26. You lose 10 chips.", ["Bust −10"]),
    ("9S 9H 9D 9C", "Stand", "Your 18 to the dealer’s 18. You break even.", ["Push"]),
    (
        "AS 6H AD TC KS 5D 4H",
        "Split",
        "The dealer has 20. You break even.",
        ["Win +10", "Lose −10"],
    ),
]


KEYS = dict(
    zip(
        ["Hit", "Stand", "Double", "Split", "Surrender", "Insure", "Decline"],
        "hsdpuix",
        strict=True,
    )
)
# From one deck, this round leaves a running count of +6 in 46 cards, for a true count of +6.
RICH = "2S 3H 4D 5C 6S 4H "


def below_hands(visitor):
    return visitor.page.locator(".seat .wager").all_text_contents()


def test_every_move_and_outcome(visitor):
    visitor.sit("casino", " ".join(cards for cards, *_ in ROUNDS))
    assert (visitor.enabled_moves(), visitor.posted("/start")) == (["Deal", "New bank"], [])
    for _, moves, words, results in ROUNDS:
        visitor.type_keys("b" + "".join(KEYS[move] for move in moves.split()))
        assert (visitor.status.text_content(), below_hands(visitor)) == (words, results)
    expect(visitor.mark).to_have_text("Stacked deck")
    expect(visitor.page.locator("#bank")).to_have_text("1,000")
    assert visitor.bets() == [10] * len(ROUNDS)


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


def test_a_shuffling_machine_has_no_shuffle_to_announce_and_no_count_to_ask_for(visitor):
    page = visitor.page
    visitor.sit("casino", "AS 5H KD 7C " * 2, penetration=0)
    visitor.type_keys("kbb")
    expect(visitor.status).to_have_text("Blackjack! You win 15 chips.")
    expect(page.locator("#shoe")).to_have_text("Shuffler")
    expect(page.locator("#count")).to_have_text("Count goes back to 0")
    expect(page.get_by_label("Ask me for the count")).to_be_disabled()


def test_a_rule_that_the_page_does_not_know_is_played_but_not_checked(visitor):
    def from_a_later_release(route):
        state = route.fetch().json()
        state["rules"]["charlie"] = 5
        state["possibleMoves"] += ["switch"] * (state["change"] is None)
        route.fulfill(json=state)

    visitor.page.route(re.compile(r"casino/(start|move)"), from_a_later_release)
    visitor.sit("casino")
    visitor.press("Deal")
    while "Deal" not in (moves := visitor.enabled_moves()):
        visitor.press("Decline" if "Decline" in moves else "Stand")
    expect(visitor.status).to_contain_text("The round is over.")
    expect(visitor.mark).to_have_text("Not checked")


def test_a_whole_shoe_by_the_coachs_star_is_proved_counted_and_never_faulted(visitor):
    page = visitor.page
    visitor.sit("casino", decks=1)
    page.keyboard.press("k")
    count, shuffled = 0, False
    while not shuffled:
        shuffled = page.locator("#shoe").inner_text() == "Shuffle next"
        count *= not shuffled
        visitor.type_keys("b")
        assert visitor.status.text_content().startswith("Shuffled.") == shuffled
        while "Deal" not in visitor.enabled_moves():
            visitor.type_keys(
                page.locator(".actions .best").get_attribute("aria-keyshortcuts").lower()
            )
        expect(visitor.mark).to_have_text("Verified fair")
        assert page.locator(".mistake, [data-kind=mistake]").count() == 0
        ranks = [name.split()[0] for name in visitor.cards()]
        count += sum((rank in "23456") - (len(rank) > 1) for rank in ranks)
        shown = re.search(r"Running (\S+)", page.locator("#count").text_content())[1]
        assert int(shown.replace("−", "-")) == count
    expect(page.locator("#shoe")).to_have_text(f"{52 - len(ranks)} cards")


def test_the_live_shoe_is_an_aside_unless_the_exact_coach_is_chosen(visitor):
    page, asked = visitor.page, []
    page.on("request", lambda sent: re.search(r"/odds\?|/stats", sent.url) and asked.append(sent))
    # After these low cards, what is left of one deck favours standing on 16 against a ten.
    visitor.sit(
        "casino", "5S 4H 5D 4C 2D 3D 4S  TS TH 6D 7C KD", decks=1, surrender="false", bet=100
    )
    visitor.type_keys("bsb")
    expect(visitor.lesson).to_contain_text("Hit: 16 seldom wins against a 10")
    assert asked == []
    page.get_by_text("Show the numbers").click()
    expect(page.get_by_text("For the curious")).to_contain_text("standing is better by")
    expect(page.locator(".actions .best")).to_have_text("Hit")

    visitor.choose_coach("The exact coach")
    expect(visitor.lesson).to_contain_text("Stand: the chart says hit, but the cards left")
    expect(page.locator(".actions .best")).to_have_text("Stand")
    visitor.press("Hit")
    lost = 100 * page.request.get("casino/state").json()["review"][0]["evLost"]
    expect(visitor.lesson).to_contain_text(f"favours standing. Hitting costs {lost:.1f} chips")
    page.reload()
    expect(page.locator("#choices .mistake")).to_have_count(1)
    visitor.choose_coach(re.compile("^The chart"))
    expect(page.locator("#choices")).to_have_text("Hitting 16 against a 10 was right.")


def test_the_exact_coach_stars_the_best_legal_move_and_says_why(visitor):
    visitor.sit("casino", "8S 6H 8D TC 3S TD TS 5C  TS AH 6D 7C")
    visitor.choose_coach("The exact coach")
    for keys, best, why in [
        ("b", "Split", "two hands that each start with an 8 win more than one 16"),
        ("p", "Double", "11 with one more card beats a 6"),
        ("d", "Stand", "with 18, another card would bust you"),
        ("sb", "Decline", "only 92 of the 301 unseen cards"),
        ("x", "Surrender", "lose over half your bet"),
    ]:
        visitor.type_keys(keys)
        expect(visitor.lesson).to_contain_text(re.compile(f"^{best}: .*{why}"))
        assert visitor.page.locator(".actions .best").text_content() == best


def test_the_game_goes_on_while_the_chart_is_out_of_reach_and_a_mistake_is_then_drilled(visitor):
    page, visitor.expects_failed_requests = visitor.page, True
    page.route("**/charts/*", lambda route: route.abort())
    visitor.sit("casino", "TS TH 6D 7C  8S TH 7D 9C KD")
    visitor.press("Deal")
    expect(visitor.lesson).to_have_text("The coach is out of reach just now.")
    visitor.press("Stand")
    expect(visitor.status).to_contain_text("You lose 10 chips.")
    page.unroute_all()
    visitor.press("Deal")
    expect(visitor.lesson).to_contain_text("Surrender: ")
    page.get_by_role("switch").uncheck()
    visitor.press("Hit")  # as the exact cards would, but not the chart
    expect(visitor.lesson).to_contain_text("On 15, the chart says surrender. Hitting costs")
    drill = page.get_by_role("link", name="Drill it")
    expect(drill).to_have_attribute("href", re.compile(r"drill.html\?hands=87_T_HSDR_R&"))
    page.wait_for_function("() => localStorage['deucejack.casino.mistakes']?.includes('87_T')")


def test_a_counter_is_graded_by_their_own_ramp_even_if_a_deals_answer_is_lost(visitor):
    def reload_instead_of_answering(route):
        route.fetch()
        page.evaluate("location.reload()")

    page = visitor.page
    visitor.sit("casino", RICH + "9S AH 9D KC  TS 2H 2D TC 7H", decks=1, bank=9000)
    visitor.choose_coach("The count")
    visitor.type_in("+6 or more", *"52", "Enter")
    expect(page.get_by_text("The bet at +6 or more must be a multiple of 5")).to_be_visible()
    assert visitor.faults() == []
    visitor.type_in("+6 or more", *"200", "Enter")
    visitor.press("Deal", "Stand", "Show count")
    expect(page.locator("main")).to_contain_text("Bet 200 next: the true count is +6.")
    expect(page.locator("#count")).to_contain_text("True +6")

    page.route("**/deal", reload_instead_of_answering, times=1)
    with page.expect_event("load"):
        visitor.type_in("Stake", *"200", "Enter")
    expect(visitor.lesson).to_contain_text("Insure: the true count is +6")
    visitor.press("Insure")
    visitor.open_standard()
    visitor.type_in("+6 or more", *"50", "Enter")  # which makes no earlier bet wrong
    right = ["Your bet of 200 chips was right.", "Insuring against an ace was right."]
    expect(page.locator("#choices li")).to_have_text(right)
    visitor.type_in("Stake", *"10", "Enter")
    expect(visitor.lesson).to_contain_text("too low: your ramp bets 120 at a true count of +4")
    visitor.press("Hit", "Stand")
    expect(page.locator("#choices")).to_contain_text("a true count of +6 says stand")
    expect(page.get_by_role("link", name="Drill the index plays")).to_be_visible()


def test_one_who_is_asked_for_the_count_is_judged_by_it_and_never_told_it(new_visitor):
    visitor = new_visitor(viewport=SMALLEST_PHONE)
    page, question = visitor.page, visitor.page.get_by_role("dialog")
    visitor.sit("casino", RICH + "9S AH 9D KC  AS 5H KD 7C  AD 5S KH 7D", decks=1)
    visitor.press("Show count")
    visitor.ask_for_the_count()
    expect(page.get_by_role("radio", name="The count")).to_be_checked()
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
