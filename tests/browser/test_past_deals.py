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
    def arrive(address, kept=None):
        values = {"session": client.session} | (kept or {})
        stored = [{"name": f"deucejack.{key}", "value": json.dumps(values[key])} for key in values]
        state = {"origins": [{"origin": site, "localStorage": stored}]}
        visitor = new_visitor(viewport=PHONE, storage_state=state)
        visitor.page.goto(address)
        return visitor

    return arrive


def figures_of(visitor):
    shown = [
        text.replace("−", "-") for text in visitor.page.locator("#figures dd").all_inner_texts()
    ]
    return [(float(re.sub(r"[^-\d.]", "", text)), re.sub(r"[-+\d., ]", "", text)) for text in shown]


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


def test_progress_sums_up_real_games_of_the_house(arrive, client):
    client.ok("jack/start", cards=["TS", "TH", "KD", "9C"])  # practice
    client.ok("jack/move/stand")
    client.ok("jack/start")  # abandoned
    for _ in range(8):
        state = client.ok("jack/start")
        while "hit" in state["possibleMoves"]:
            state = client.ok("jack/move/hit")
        client.ok("jack/move/stand")
    games = client.ok("history", game="jack", limit=8)["deals"]
    costs = [choice["evLost"] for game in games for choice in game["review"]]
    worth = sum(game["review"][0]["bestEv"] for game in games)

    visitor = arrive("progress.html")
    expect(visitor.status).to_contain_text("8 finished games")
    amounts, units = zip(*figures_of(visitor), strict=True)
    assert amounts[0] == pytest.approx(100 * costs.count(0) / len(costs), abs=0.51)
    assert amounts[1:] == pytest.approx([-8, -sum(costs), worth, sum(costs) - worth - 8], abs=0.11)
    assert units == ("%", *["points"] * 4)
    visitor.follow("Try it again")
    visitor.press("New game")
    again = client.ok("jack/state")
    held = again["user"]["cards"]
    assert again["practice"]
    assert held in [game["user"]["cards"][: len(held)] for game in games]


def test_a_report_whose_code_does_not_arrive_says_so(arrive, client):
    client.ok("jack/start")
    client.ok("jack/move/stand")
    visitor = arrive("history.html")
    visitor.expects_failed_requests = True
    visitor.page.route("**/findings.js", lambda route: route.abort())
    visitor.page.goto("progress.html")
    expect(visitor.status).to_contain_text("Reload")
    visitor.page.unroute("**/findings.js")
    visitor.page.reload()
    expect(visitor.status).to_contain_text("1 finished game")


def test_the_casinos_rounds_are_judged_and_a_mistake_is_listed_once(arrive, client):
    state = client.ok("casino/start", bet=50)
    for number in range(8):
        state = client.ok("casino/deal") if number else state
        while state["change"] is None:
            state = client.ok("casino/move", move=state["possibleMoves"][0])
    rounds = client.ok("history", game="casino")["deals"]
    costs = [50 * choice["evLost"] for one in rounds for choice in one["review"]]
    net, edge = state["bank"] - 1000, 8 * 50 * state["houseEdge"]

    visitor = arrive("history.html", {"casino.standard": "exact"})
    page = visitor.page
    expect(page.locator("#deals .mistake")).to_have_count(sum(map(bool, costs)))
    page.goto("progress.html")
    expect(visitor.status).to_contain_text("8 finished rounds")
    amounts, units = zip(*figures_of(visitor), strict=True)
    assert amounts[1:] == pytest.approx(
        [net, -sum(costs), -edge, net + sum(costs) + edge], abs=0.11
    )
    assert units == ("%", *["chips"] * 4)
    assert visitor.faults() == []

    # Six rounds that were bet below the ramp and stood on 11, and one under a later release's rule.
    stood = client.ok("casino/start", cards=["6S", "5H", "5D", "TC", "TD"])
    client.ok("casino/move", move="stand")
    [real] = client.ok("history", game="casino", limit=1)["deals"]
    real["practice"] = False
    later = real | {"rules": real["rules"] | {"charlie": 5}}
    deals = [
        one | {"fairness": real["fairness"] | {"deal": number}}
        for number, one in enumerate([later, *[real] * 6])
    ]
    page.route(HISTORY, lambda route: route.fulfill(json={"deals": deals, "next": None}))
    ramps = {"format": 1, "rounds": [[stood["fairness"]["commitment"][:12], [90] * 7]]}
    page.evaluate(
        "(values) => Object.assign(localStorage, values)",
        {"deucejack.casino.standard": '"count"', "deucejack.casino.ramps-used": json.dumps(ramps)},
    )
    page.reload()
    expect(page.locator("#mistakes li")).to_have_text(
        [re.compile("^Standing on 11.*6 times.*Drill it"), re.compile("too low.*6 times")]
    )
    page.goto("history.html")
    expect(page.locator("#deals > li").first).to_contain_text("Not reviewed")
    expect(page.locator("#deals > li").last).to_contain_text(re.compile("too low.*says double"))
    link = page.get_by_role("link", name="Drill it").first
    expect(link).to_have_attribute("href", re.compile(r"drill.html\?hands=\w+_5_.*decks=6"))
