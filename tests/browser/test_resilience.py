"""The pages never lose a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import API
from tests.support.players import LOW_CARDS


@pytest.mark.parametrize("blocked", [False, True], ids=["storage", "no cookies or storage"])
def test_reload_back_and_links_all_resume(visitor, blocked):
    requested = []
    visitor.page.on("request", lambda request: requested.append(request.url))
    if blocked:
        visitor.block_cookies_and_storage()
    visitor.page.goto("/", wait_until="networkidle")
    seen = {}
    for table in ("House Blackjack", "Acey Deucey"):
        visitor.follow(table)
        visitor.press("New game")
        seen[table] = visitor.cards()

    def assert_at(table):
        expect(visitor.page.get_by_role("heading", level=1)).to_have_text(table)
        visitor.settle()
        assert visitor.cards() == seen[table]

    visitor.page.reload()
    assert_at("Acey Deucey")
    visitor.page.go_back()
    assert_at("House Blackjack")
    visitor.page.go_back()
    for detour, table in [("Strategy", "Acey Deucey"), ("History", "House Blackjack")]:
        visitor.follow(detour)
        visitor.follow(table)
        assert_at(table)

    visitor.press("Stand")
    expect(visitor.mark).to_have_text("Not checked" if blocked else "Verified fair")
    assert ("#session=" in visitor.page.url) == blocked
    assert not [url for url in requested if "session=" in url.partition("#")[0]]


def test_a_reload_finishes_a_game_left_bust(visitor):
    visitor.deal("blackjack", "TS TH 6D 9C KD")
    visitor.page.request.post("jack/move/hit")
    visitor.page.reload()
    expect(visitor.status).to_have_text("Dealer wins: you bust with 26.")


@pytest.mark.parametrize("gap_ms", [0, 150])
def test_a_double_click_acts_once(visitor, gap_ms):
    visitor.sit("blackjack", LOW_CARDS)
    for name in ("New game", "Hit"):
        visitor.button(name).dblclick(delay=gap_ms)
        visitor.settle()
    assert (len(visitor.posted("/start")), len(visitor.posted("/hit"))) == (1, 1)


def test_a_request_whose_answer_is_dropped_is_retried_unchanged(visitor):
    def drop_answer(route):
        route.fetch()
        route.abort()

    paths = ("/start", "/hit", "/stand", "/won")
    visitor.expects_failed_requests = True
    for path in paths:
        visitor.page.route(f"**{path}", drop_answer, times=1)
    visitor.deal("blackjack", LOW_CARDS)
    visitor.press("Hit", "Stand")

    for path in paths:
        first, retry = visitor.posted(path)
        assert retry.headers["idempotency-key"] == first.headers["idempotency-key"], path
        assert retry.post_data == first.post_data, path
    expect(visitor.status).to_have_text("Dealer wins, 20 to 13.")
    expect(visitor.mark).to_have_text("Stacked deck")


def test_an_outage_is_put_in_words_with_a_way_on(visitor):
    visitor.page.clock.install()
    visitor.expects_failed_requests = True
    visitor.deal("blackjack", LOW_CARDS)
    visitor.page.route("**/hit", lambda route: route.fulfill(status=429, json={"message": "Slow"}))
    with visitor.page.expect_response(lambda _: len(visitor.posted("/hit")) > 1):
        visitor.button("Hit").click()
    visitor.page.clock.fast_forward(2500)
    expect(visitor.alert).to_contain_text("busy")
    visitor.page.unroute("**/hit")
    visitor.press("Try again")
    assert len(visitor.cards("#user-cards")) == 3
    assert len({request.headers["idempotency-key"] for request in visitor.posted("/hit")}) == 1
    expect(visitor.alert).to_have_count(0)


def test_a_slow_request_is_put_in_words_with_a_way_on(visitor):
    visitor.page.clock.install()
    visitor.deal("blackjack", LOW_CARDS)
    visitor.page.route("**/hit", lambda route: None, times=1)
    visitor.button("Hit").click()
    visitor.page.clock.fast_forward(2500)
    expect(visitor.alert).to_contain_text("slow")
    visitor.press("Try again")
    assert len(visitor.cards("#user-cards")) == 3


@pytest.mark.parametrize("noticed", ["on a move", "on opening", "on New game"])
def test_an_expired_session_offers_a_new_game(visitor, noticed):
    visitor.expects_failed_requests = True
    visitor.deal("blackjack")
    dead = visitor.page.context.cookies()[0]["value"]
    visitor.page.context.clear_cookies()

    def expire(route):
        headers = route.request.headers
        is_dead = headers.get("x-session-id") == dead
        route.continue_(headers=headers | {"x-session-id": "gone"} if is_dead else headers)

    visitor.page.route(API, expire)
    if noticed != "on New game":
        visitor.press("Stand") if noticed == "on a move" else visitor.sit("blackjack")
        expect(visitor.status).to_contain_text("expired")
        assert visitor.enabled_moves() == ["New game"]
    visitor.new_game()
    visitor.press("Stand")
    expect(visitor.mark).to_have_text("Verified fair")


def test_text_from_a_url_is_never_markup(visitor):
    visitor.sit("blackjack", "<i>x</i>")
    expect(visitor.status).to_contain_text("'<I>X</I>' is not a card")
    expect(visitor.page.locator("i")).to_have_count(0)


def test_the_throttle_is_waited_out_with_no_help_from_the_player(visitor):
    visitor.expects_failed_requests = True
    visitor.deal("blackjack", LOW_CARDS)
    visitor.page.route("**/hit", lambda route: route.fulfill(status=429, json={}), times=4)
    visitor.press("Hit")
    assert (len(visitor.posted("/hit")), len(visitor.cards("#user-cards"))) == (5, 3)
    expect(visitor.alert).to_have_count(0)


def test_an_outage_shows_the_request_to_look_for(visitor):
    visitor.expects_failed_requests = True
    visitor.deal("blackjack")
    failure = {"status": 503, "json": {"code": "unavailable"}, "headers": {"X-Request-Id": "Gk9="}}
    visitor.page.route("**/stand", lambda route: route.fulfill(**failure))
    visitor.button("Stand").click()
    expect(visitor.alert).to_contain_text("(request Gk9=)")


def test_the_stats_are_read_on_arriving_and_once_for_each_game(visitor):
    reads = []
    visitor.page.on("request", lambda sent: sent.url.endswith("/stats") and reads.append(sent))
    visitor.deal("acey-deucey", "2S KH 7D " * 3)
    visitor.press("Bet", "Deal", "Bet", "Deal", "Bet")
    with visitor.page.expect_response("**/stats"):
        visitor.quit()
    assert len(reads) == 2


def test_a_banner_that_changes_its_words_keeps_the_focus(visitor):
    visitor.sit("blackjack")
    visitor.page.evaluate(
        """async () => {
          const {showNotice} = await import("./js/lib/notice.js");
          showNotice("network", "Down.", {button: "Try again"}).focus();
          showNotice("network", "Slow.", {button: "Try again"});
        }"""
    )
    expect(visitor.alert).to_contain_text("Slow.")
    expect(visitor.button("Try again")).to_be_focused()


def test_with_storage_blocked_a_link_keeps_its_anchor_and_the_session(visitor):
    page = visitor.page
    visitor.block_cookies_and_storage()
    visitor.deal("blackjack")
    session = visitor.posted("/start")[0].headers["x-session-id"]
    page.goto(f"count.html#session={session}")
    expect(visitor.button("Begin")).to_be_enabled()
    visitor.follow("your index plays")
    expect(page.get_by_role("heading", name="Index plays")).to_be_in_viewport()
    visitor.follow("Progress")
    page.wait_for_url(f"**#session={session}")
