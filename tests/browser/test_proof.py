"""What a page does with its proof. The checks themselves are tested in tests/pages."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import BLOCK_STORAGE
from tests.pages.cheats import reverse_the_users_cards, swap_in_another_seed

PLAY = {"blackjack": "Stand", "acey-deucey": "Bet"}


def tamper_with_answer(visitor, path, change):
    def rewrite(route):
        response = route.fetch()
        state = response.json()
        change(state)
        route.fulfill(response=response, json=state)

    visitor.page.route(f"**/{path}", rewrite)


def assert_alarm(visitor, reason):
    expect(visitor.mark).to_have_text("Mismatch!")
    expect(visitor.alert).to_contain_text(re.compile(reason))
    visitor.button("See details").click()
    expect(visitor.alert).to_have_count(0)
    expect(visitor.page.get_by_role("heading", name="failed its check")).to_be_visible()
    visitor.page.keyboard.press("Escape")


@pytest.mark.parametrize("table", PLAY)
def test_each_deal_has_a_fresh_seed_and_is_verified(visitor, table):
    visitor.sit(table)
    for _ in range(2):
        visitor.new_game()
        expect(visitor.mark).to_have_text("Sealed")
        visitor.press(PLAY[table])
        expect(visitor.mark).to_have_text("Verified fair")
    seeds = [request.post_data_json["clientSeed"] for request in visitor.posted("/start")]
    assert len(set(seeds)) == 2
    visitor.mark.click()
    expect(visitor.page.get_by_text(seeds[-1])).to_be_visible()


def test_an_answer_that_cannot_be_shown_raises_the_alarm_and_the_game_goes_on(visitor):
    tamper_with_answer(visitor, "stand", lambda state: state.pop("fairness"))
    visitor.deal("blackjack", "TS TH KD 9C")
    visitor.press("Stand")
    assert_alarm(visitor, "does not follow")
    expect(visitor.status).to_have_text("You win, 20 to 19.")


def test_the_table_has_an_abandoned_deal_checked(visitor):
    tamper_with_answer(visitor, "start", reverse_the_users_cards)
    visitor.deal("blackjack")
    visitor.page.unroute("**/start")
    visitor.new_game()
    assert_alarm(visitor, "deal 1 .*not the cards")


@pytest.mark.parametrize("blocked", [False, True], ids=["storage", "no storage"])
def test_a_mismatch_is_remembered_until_the_player_clears_it(visitor, blocked):
    if blocked:
        visitor.page.add_init_script(BLOCK_STORAGE)
    visitor.deal("blackjack")
    tamper_with_answer(visitor, "stand", swap_in_another_seed)
    visitor.press("Stand")
    visitor.page.unroute("**/stand")
    visitor.page.reload()
    assert_alarm(visitor, "deal 1")
    visitor.press("New game", "Stand")
    expect(visitor.mark).to_have_text("Mismatch!")
    visitor.mark.click()
    visitor.button("Forget this warning").click()
    expect(visitor.mark).to_have_text("Verified fair")
    expect(visitor.page.get_by_text("32 bytes, not of the hex text")).to_be_visible()


def test_a_move_that_this_browser_did_not_send_is_never_called_fair(visitor):
    visitor.expects_failed_requests = True
    visitor.deal("acey-deucey")
    visitor.page.request.post("acey/bet", data={"amount": 50})
    visitor.press("Pass")
    expect(visitor.status).to_contain_text("moved on elsewhere")
    for _ in range(2):
        expect(visitor.alert).to_contain_text("asked for a pass, but the server shows a bet of 50.")
        expect(visitor.mark).to_have_text("Not checked")
        visitor.page.reload()


@pytest.mark.parametrize("reloads", [False, True], ids=["retried", "reloaded"])
def test_a_changed_move_whose_answer_is_lost_raises_the_alarm(visitor, reloads):
    def change(route):
        route.fetch(post_data=route.request.post_data_json | {"move": "double"})
        if reloads:
            page.evaluate("location.reload()")
        else:
            route.abort()

    page, visitor.expects_failed_requests = visitor.page, True
    warning = visitor.alert.filter(has_text="You asked for a stand,")
    page.route("**/casino/move", change, times=1)
    visitor.sit("casino", "6S 6H 5D TC 9S 8D")
    visitor.press("Deal")
    visitor.button("Stand").click()
    for _ in range(2):
        expect(visitor.button("Mismatch!")).to_be_visible()
        expect(warning).to_be_visible()
        visitor.settle()
        expect(page.get_by_role("main")).not_to_contain_text(re.compile("Idempotency|was right"))
        page.reload()


def test_a_pledge_stored_by_the_first_release_still_proves_its_deal(visitor):
    session = visitor.page.request.post("session").json()
    sent = {"commitment": session["jack"]["nextCommitment"], "clientSeed": "ab" * 16}
    visitor.page.request.post("jack/start", data=sent)
    stored = {
        "session": session["sessionId"],
        "pledge.jack": sent | {"stack": [], "deal": 1, "session": session["sessionId"]},
        "coach-switch": True,
    }
    visitor.page.goto("/")
    for name, value in stored.items():
        visitor.page.evaluate(
            "kept => localStorage.setItem(...kept)", [f"deucejack.{name}", json.dumps(value)]
        )
    visitor.sit("blackjack")
    expect(visitor.page.get_by_role("switch")).to_be_checked()
    visitor.press("Stand")
    expect(visitor.mark).to_have_text("Verified fair")


def test_a_wrong_winner_is_caught(visitor):
    visitor.page.route("**/won", lambda route: route.fulfill(body="computer"))
    visitor.deal("blackjack", "TS TH KD 9C")
    visitor.press("Stand")
    assert_alarm(visitor, "does not follow")


@pytest.mark.parametrize("lacking", ["WebCrypto", "a commitment"])
def test_it_says_when_it_could_not_check(visitor, lacking):
    if lacking == "WebCrypto":
        visitor.page.add_init_script("Object.defineProperty(crypto, 'subtle', {})")
    else:
        visitor.expects_failed_requests = True
        visitor.page.route("**/session", lambda route: route.abort())
    visitor.deal("blackjack")
    visitor.press("Stand")
    expect(visitor.mark).to_have_text("Not checked")
    visitor.mark.click()
    expect(visitor.page.get_by_role("heading", name="could not check")).to_be_visible()


def test_a_second_tab_causes_no_false_alarm(new_visitor):
    first = new_visitor()
    first.deal("blackjack")
    second = new_visitor(beside=first)
    first.expects_failed_requests = second.expects_failed_requests = True
    second.deal("blackjack")

    first.press("Stand")  # meant for the deal that the second tab replaced
    expect(first.status).to_contain_text("moved on in another tab")
    assert first.cards() == second.cards()
    first.press("Stand")
    expect(first.mark).to_have_text("Verified fair")

    first.new_game()
    second.new_game()  # under a commitment that the first tab has used
    expect(second.status).to_contain_text("moved on in another tab")
    for tab in (second, first):
        tab.press("Stand")
        expect(tab.mark).to_have_text("Verified fair")
        expect(tab.alert).to_have_count(0)
