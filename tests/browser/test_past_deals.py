"""History lists past deals, and Progress sums them up."""

import json
import re

import pytest
from playwright.sync_api import expect

from deucejack_local.verify.report import verify_file
from tests.blackbox.client import Client

PHONE = {"width": 320, "height": 640}
HISTORY = "**/history?*"


@pytest.fixture
def client(site):
    player = Client(site)
    player.session = player.ok("session")["sessionId"]
    return player


@pytest.fixture
def arrive(new_visitor, site, client):
    def arrive(address):
        stored = [{"name": "deucejack.session", "value": json.dumps(client.session)}]
        state = {"origins": [{"origin": site, "localStorage": stored}]}
        visitor = new_visitor(viewport=PHONE, storage_state=state)
        visitor.page.goto(address)
        return visitor

    return arrive


def download(visitor):
    with visitor.page.expect_download() as saved:
        visitor.button("Download").press("Enter")
    return str(saved.value.path())


def test_history_lists_deals_and_its_download_says_what_the_server_left_out(arrive, client, capsys):
    client.ok("jack/start", cards=["TS", "TH", "KD", "9C"])
    client.ok("jack/move/stand")
    for _ in range(22):
        client.ok("jack/start", clientSeed="<img src=x>")
    client.ok("casino/start", cards=["9S", "AH", "9D", "5C"])
    client.ok("casino/move", move="insure")
    client.ok("casino/start")
    visitor = arrive("history.html")
    page, deals = visitor.page, visitor.page.locator("#deals > li")
    expect(deals).to_have_count(20)
    visitor.button("Show older deals").click()
    expect(deals.last).to_contain_text("You win, 20 to 19.")
    expect(deals.nth(20).get_by_text("Seeds")).to_be_focused()
    expect(deals.first).to_contain_text("<img src=x>")
    assert "deucejack verify" not in page.get_by_role("main").text_content()
    assert verify_file(download(visitor))
    assert "21 ok, 1 unproved, 0 failed" in capsys.readouterr().out
    expect(visitor.button("Download")).to_be_focused()

    def with_the_oldest_damaged(route):
        answer = route.fetch().json()
        route.fulfill(json=answer | {"deals": answer["deals"][:-1], "damaged": [1]})

    page.route(HISTORY, with_the_oldest_damaged, times=1)
    assert not verify_file(download(visitor))
    assert "jack deal 1: unchecked" in capsys.readouterr().out
    expect(visitor.status).to_contain_text("deal 1")

    page.get_by_role("radio", name="Acey Deucey").check()
    expect(visitor.status).to_contain_text("No finished deals of Acey Deucey")
    page.get_by_role("radio", name="Casino Blackjack").check()
    page.reload()
    expect(deals.last).to_contain_text(re.compile("Left unfinished.*Insurance of 5"))
    page.get_by_text("Seeds", exact=True).last.click()
    assert visitor.faults() == []

    visitor.expects_failed_requests = True
    page.route(HISTORY, lambda route: route.continue_(headers={"x-session-id": "e" * 32}))
    visitor.button("Download").click()
    expect(visitor.status).to_contain_text("Nothing was saved. Your session has expired")


def test_a_report_whose_code_does_not_arrive_says_so_and_comes_with_a_reload(arrive, client):
    for _ in range(4):  # by the first legal move, so as to make mistakes
        state = client.ok("casino/start")
        while state["change"] is None:
            state = client.ok("casino/move", move=state["possibleMoves"][0])
    visitor = arrive("history.html")
    visitor.expects_failed_requests = True
    visitor.page.route("**/findings.js", lambda route: route.abort())
    visitor.page.goto("progress.html")
    expect(visitor.status).to_contain_text("Reload")
    visitor.page.unroute("**/findings.js")
    visitor.page.reload()
    expect(visitor.status).to_contain_text("4 finished rounds")
    assert visitor.faults() == []
