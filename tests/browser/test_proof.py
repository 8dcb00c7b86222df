import hashlib
import json
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.servers import DEUCEJACK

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
    expect(visitor.alert).to_contain_text(reason)
    visitor.button("Dismiss").click()  # the banner covers the links, but the mark stays
    expect(visitor.alert).to_have_count(0)


@pytest.mark.parametrize("table", PLAY)
def test_each_deal_has_a_fresh_seed_and_is_verified(visitor, table):
    visitor.sit(table)
    for _ in range(4):
        visitor.press("New game")
        expect(visitor.mark).to_have_text("Sealed")
        visitor.press(PLAY[table])
        expect(visitor.mark).to_have_text("Verified fair")
    seeds = [request.post_data_json["clientSeed"] for request in visitor.posted("/start")]
    assert len(set(seeds)) == 4
    visitor.mark.click()
    expect(visitor.page.get_by_text(seeds[-1])).to_be_visible()


def test_a_practice_game_is_verified_once_its_stack_runs_out(visitor):
    visitor.deal("acey-deucey", "2S KH 7D 3S KH 7D")
    for mark in ("Stacked deck", "Stacked deck", "Verified fair"):
        visitor.press("Pass")
        expect(visitor.mark).to_have_text(mark)
        visitor.press("Deal")
    visitor.press("Quit")
    expect(visitor.mark).to_have_text("Verified fair")


def swap_in_another_seed(state):
    state["fairness"] |= {
        "serverSeed": "00" * 32,
        "commitment": hashlib.sha256(bytes(32)).hexdigest(),
    }


@pytest.mark.parametrize(
    ("table", "path", "change", "reason"),
    [
        ("blackjack", "stand", swap_in_another_seed, "not the one that it committed to"),
        (
            "blackjack",
            "stand",
            lambda state: state["fairness"].update(serverSeed=None),
            "did not show",
        ),
        ("blackjack", "stand", lambda state: state["computer"]["cards"].reverse(), "not the cards"),
        ("blackjack", "stand", lambda state: state["computer"]["cards"].pop(), "by the rules"),
        ("blackjack", "start", lambda state: state["user"]["cards"].reverse(), "not the cards"),
        ("acey-deucey", "bet", lambda state: state.update(middle=state["left"]), "not the cards"),
        ("acey-deucey", "bet", lambda state: state.update(bank=1), "does not follow"),
    ],
)
def test_a_tampered_answer_raises_the_alarm(visitor, table, path, change, reason):
    tamper_with_answer(visitor, path, change)
    visitor.deal(table)
    visitor.press(PLAY[table])
    assert_alarm(visitor, reason)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"clientSeed": "the house's"}, "did not use the seed"),
        ({"cards": "2S AH 3D KC"}, "not the cards"),
    ],
)
def test_a_server_that_picks_its_own_seed_or_cards_is_caught(visitor, fields, reason):
    visitor.page.route(
        "**/start", lambda route: route.continue_(post_data=route.request.post_data_json | fields)
    )
    visitor.deal("blackjack")
    visitor.page.reload()
    visitor.press("Stand")
    assert_alarm(visitor, reason)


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

    first.press("New game")
    second.press("New game")  # under a commitment that the first tab has used
    expect(second.status).to_contain_text("moved on in another tab")
    for tab in (second, first):
        tab.press("Stand")
        expect(tab.mark).to_have_text("Verified fair")
        expect(tab.alert).to_have_count(0)


def test_a_retry_answered_with_another_tabs_deal_causes_no_false_alarm(new_visitor):
    first = new_visitor()
    first.sit("blackjack")
    first.expects_failed_requests = True
    second = new_visitor(beside=first)
    held = []
    first.page.route("**/start", lambda route: held.append(route), times=1)
    with first.page.expect_request("**/start"):
        first.button("New game").click()
    second.sit("blackjack")
    held[0].fetch()
    second.deal("blackjack")
    held[0].abort()

    first.press("Stand")
    expect(first.mark).to_have_text("Verified fair")
    assert first.cards("#user-cards") == second.cards("#user-cards")


def test_the_history_lists_deals_and_its_download_verifies(visitor):
    visitor.deal("blackjack", "TS TH KD 9C")
    visitor.press("Stand")
    for _ in range(22):
        visitor.page.request.post("jack/start", data={"clientSeed": "<img src=x>"})
    visitor.follow("History")
    deals = visitor.page.get_by_role("listitem")
    expect(deals).to_have_count(20)
    visitor.button("Show older deals").click()
    expect(deals.last).to_contain_text("You win, 20 to 19.")
    expect(deals.first).to_contain_text("<img src=x>")

    with visitor.page.expect_download() as download:
        visitor.button("Download").click()
    saved = download.value.path()
    assert len(json.loads(saved.read_text())["deals"]) == 22
    result = subprocess.run([DEUCEJACK, "verify", saved], capture_output=True, check=True)
    assert b"21 ok, 1 unproved, 0 failed" in result.stdout

    visitor.page.get_by_label("Game").select_option("Acey Deucey")
    expect(visitor.status).to_contain_text("No finished deals")
