"""The tables never lose a game, a setting or the focus."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import FOUR_HANDS
from tests.support.players import LOW_CARDS

# The answer that opens a session is held back until the test lets it through.
SLOW_TO_OPEN = """const quick = fetch;
const allowed = new Promise(allow => window.allow = allow);
window.fetch = async (url, how) => {
  const isOpening = url === "session" && !how.headers.has("X-Session-Id");
  const answer = await quick(url, {...how, credentials: "omit"});
  if (isOpening) await allowed;
  return answer;
};"""


@pytest.mark.parametrize("blocked", [False, True], ids=["storage", "no cookies or storage"])
def test_reload_back_and_links_all_resume_with_what_was_chosen(visitor, blocked):
    def assert_at(table):
        expect(page.get_by_role("heading", level=1)).to_contain_text(table)
        visitor.settle()
        assert visitor.cards() == seen[table] != []

    page, requested, seen = visitor.page, [], {}
    page.on("request", lambda request: requested.append(request.url))
    if blocked:
        visitor.block_cookies_and_storage()
    visitor.sit("casino", FOUR_HANDS)
    visitor.type_keys([*"50", "Enter", "p"])
    seen["Casino"] = visitor.cards()
    for table in ("House Blackjack", "Acey Deucey"):
        visitor.follow(table)
        visitor.settle()
        visitor.type_keys("n")
        seen[table] = visitor.cards()
    visitor.type_keys("c37")

    page.reload()
    assert_at("Acey Deucey")
    expect(page.get_by_label("Stake", exact=True)).to_have_value("37")
    expect(page.get_by_role("switch")).to_be_checked()
    page.go_back()
    assert_at("House Blackjack")
    visitor.press("Stand")
    expect(visitor.mark).to_have_text("Verified fair")
    visitor.follow("Strategy")
    page.reload()
    assert "session" not in page.url, "its address is for passing on"
    visitor.follow("Casino")
    assert_at("Casino")
    assert ("#session=" in page.url) == blocked
    assert not [url for url in requested if "session=" in url.partition("#")[0]]


@pytest.mark.parametrize("locks", [True, False], ids=["locks", "no locks"])
def test_tabs_that_open_together_share_one_session(new_visitor, locks):
    first = new_visitor()
    tabs = {"blackjack": first, "acey-deucey": new_visitor(beside=first)}
    first.page.context.add_init_script(
        SLOW_TO_OPEN + "delete Navigator.prototype.locks" * (not locks)
    )
    for table, tab in tabs.items():
        tab.page.goto(f"{table}.html")
    for tab in tabs.values():
        tab.page.evaluate("allow()")
        tab.press("New game")
    assert len({tab.posted("/start")[0].headers["x-session-id"] for tab in tabs.values()}) == 1


def test_back_to_a_home_page_that_had_no_session_keeps_the_hand(visitor):
    def only_from_a_table(route):
        if "blackjack" in route.request.frame.url:
            route.fallback()

    visitor.expects_failed_requests = True
    visitor.block_cookies_and_storage()
    visitor.page.route("**/session", only_from_a_table)
    visitor.page.goto("/")
    visitor.follow("House Blackjack")
    visitor.press("New game")
    dealt = visitor.cards()
    visitor.page.go_back()
    visitor.follow("House Blackjack")
    visitor.settle()
    assert visitor.cards() == dealt


def test_a_double_click_acts_once_and_a_reload_finishes_a_game_left_bust(visitor):
    visitor.sit("blackjack", "TS TH 2D 9C 4H KD")
    for name, gap_ms in (("New game", 0), ("Hit", 150)):
        visitor.button(name).dblclick(delay=gap_ms)
        visitor.settle()
    assert (len(visitor.posted("/start")), len(visitor.posted("/hit"))) == (1, 1)
    visitor.page.request.post("jack/move/hit")
    visitor.page.reload()
    expect(visitor.status).to_have_text("Dealer wins: you bust with 26.")


def test_trouble_is_put_in_words_with_a_way_on_that_keeps_the_focus(visitor):
    page, visitor.expects_failed_requests = visitor.page, True
    page.clock.install()
    visitor.deal("blackjack", LOW_CARDS)
    failure = {"status": 503, "json": {"code": "unavailable"}, "headers": {"X-Request-Id": "Gk9="}}
    page.route("**/hit", lambda route: route.fulfill(**failure))
    visitor.button("Hit").press("Enter")
    expect(visitor.alert).to_contain_text("(request Gk9=)")
    expect(visitor.button("Try again")).to_be_focused()
    page.unroute("**/hit")
    page.keyboard.press("Enter")
    expect(visitor.button("Hit")).to_be_focused()
    assert len({request.headers["idempotency-key"] for request in visitor.posted("/hit")}) == 1

    page.route("**/hit", lambda route: None, times=1)
    with page.expect_request("**/hit"):
        visitor.button("Hit").click()
    page.clock.fast_forward(2500)
    expect(visitor.alert).to_contain_text("slow")
    visitor.press("Try again")
    page.route("**/hit", lambda route: route.fulfill(status=429, json={}), times=2)
    visitor.press("Hit")  # the throttle is waited out with no help
    assert len(visitor.cards("#user-cards")) == 5
    expect(visitor.alert).to_have_count(0)


def test_a_wrong_address_is_never_markup_and_has_a_way_home(visitor):
    visitor.sit("blackjack", "<i>x</i>")
    expect(visitor.status).to_contain_text("'<I>X</I>' is not a card")
    visitor.expects_failed_requests = True
    assert visitor.page.goto("no/such.html").status == 404
    visitor.follow("Go to the home page.")
    expect(visitor.page.get_by_role("link", name="Learn to play")).to_be_visible()


def test_with_storage_blocked_a_link_keeps_its_anchor_and_the_session(visitor):
    page = visitor.page
    visitor.block_cookies_and_storage()
    visitor.deal("blackjack")
    session = visitor.posted("/start")[0].headers["x-session-id"]
    page.goto(f"count.html?drill=indices#session={session}")
    visitor.follow("your index plays")
    expect(page.get_by_role("heading", name="Index plays")).to_be_in_viewport()
    visitor.follow("Progress")
    page.wait_for_url(f"**#session={session}")
