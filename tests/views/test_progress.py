"""Progress sums real games up, and follows a player to a second device."""

import re

import pytest

from tests.pages.network import forged

KEPT_IN_STEP = ("drill", "reviews", "days", "casino.rules")


def figures_on(tab):
    shown = [text.replace("−", "-") for text in tab.texts("#figures dd")]
    amounts = [float(re.sub(r"[^-\d.]", "", text)) for text in shown]
    return amounts, [re.sub(r"[-+\d., ]", "", text) for text in shown]


def test_it_sums_up_real_games_of_the_house(new_computer, player):
    player.ok("jack/start", cards="TS TH KD 9C")  # practice
    player.ok("jack/move/stand")
    player.ok("jack/start")  # abandoned
    for _ in range(8):
        state = player.ok("jack/start")
        while "hit" in state["possibleMoves"]:
            state = player.ok("jack/move/hit")
        player.ok("jack/move/stand")
    games = player.ok("history", game="jack", limit=8)["deals"]
    costs = [choice["evLost"] for game in games for choice in game["review"]]
    worth = sum(game["review"][0]["bestEv"] for game in games)

    tab = new_computer({"session": player.session}).go_to("progress.html")
    assert "8 finished games" in tab.status
    amounts, units = figures_on(tab)
    assert amounts[0] == pytest.approx(100 * costs.count(0) / len(costs), abs=0.51)
    assert amounts[1:] == pytest.approx([-8, -sum(costs), worth, sum(costs) - worth - 8], abs=0.11)
    assert units == ["%", *["points"] * 4]
    tab.press("Try it again", "New game")
    again = player.ok("jack/state")
    held = again["user"]["cards"]
    assert again["practice"]
    assert held in [game["user"]["cards"][: len(held)] for game in games]


def test_the_casinos_rounds_are_judged_by_the_exact_coach(new_computer, player):
    state = player.ok("casino/start", bet=50)
    for number in range(8):
        state = player.ok("casino/deal") if number else state
        while state["change"] is None:
            state = player.ok("casino/move", move=state["possibleMoves"][0])
    costs = [50 * choice["evLost"] for one in player.history("casino") for choice in one["review"]]
    net, edge = state["bank"] - 1000, 8 * 50 * state["houseEdge"]

    tab = new_computer({"session": player.session, "casino.standard": "exact"})
    assert len(tab.go_to("history.html").texts("#deals .mistake")) == sum(map(bool, costs))
    assert "8 finished rounds" in tab.go_to("progress.html").status
    amounts, units = figures_on(tab)
    luck = net + sum(costs) + edge
    assert amounts[1:] == pytest.approx([net, -sum(costs), -edge, luck], abs=0.11)
    assert units == ["%", *["chips"] * 4]


def test_a_counters_mistake_is_listed_once_and_an_unknown_rule_is_not_judged(
    new_computer, player, network
):
    """Six rounds were bet below the ramp and stood on 11, and one is under a later rule."""
    stood = player.ok("casino/start", cards="6S 5H 5D TC TD")
    player.ok("casino/move", move="stand")
    real = player.history("casino")[0] | {"practice": False}
    later = real | {"rules": real["rules"] | {"charlie": 5}}
    deals = [
        one | {"fairness": real["fairness"] | {"deal": number}}
        for number, one in enumerate([later, *[real] * 6])
    ]
    network.server = lambda request: (
        forged(request.forward(), lambda page: page.update(deals=deals))
        if request.path == "history" and "casino" in request.query
        else request.forward()
    )
    ramps = {"format": 1, "rounds": [[stood["fairness"]["commitment"][:12], [90] * 7]]}
    kept = {"session": player.session, "casino.standard": "count", "casino.ramps-used": ramps}
    tab = new_computer(kept)

    standing, betting = tab.go_to("progress.html").texts("#mistakes li")
    assert re.match("Standing on 11.*6 times.*Drill it", standing)
    assert re.search("too low.*6 times", betting)
    first, *_, last = tab.go_to("history.html").texts("#deals > li")
    assert "Not reviewed" in first
    assert re.search("too low.*says double", last)
    tab.press("Drill it")
    assert re.search(r"drill.html\?hands=\w+_5_.*decks=6", tab.address)


def test_a_phone_joins_by_a_code_and_neither_device_loses_anything(new_computer, network):
    def study(device, **link):
        device.sit("drill", **link).press("Begin", "Stand")
        studied.update(device.kept["reviews"]["logs"])

    def catch_up(device):
        assert "up to date" in device.go_to("progress.html").text("#where-kept")

    laptop, phone, studied = new_computer(), new_computer(), set()
    study(laptop)
    phone.sit("blackjack").press("New game")
    study(phone, thumb="nines")
    catch_up(laptop)
    laptop.press("Add a device")
    code = laptop.text("#shown-code")

    phone.go_to(f"device.html#code={code}")
    assert phone.texts("input", of="value") == [code]
    assert (code in phone.address, network.sent_to("progress/join")) == (False, [])
    phone.press("Join")
    assert "Both devices" in phone.status

    study(laptop, thumb="hard-12")
    study(phone, thumb="soft-18-up")
    for device in (laptop, phone, laptop):
        catch_up(device)
    assert laptop.kept["reviews"]["logs"].keys() == studied
    assert [*map(laptop.kept.get, KEPT_IN_STEP)] == [*map(phone.kept.get, KEPT_IN_STEP)]
    assert "Switch to it" in phone.buttons

    laptop.press("Enter a code")
    for typed, why in ((code.lower(), "been used"), ("0000 0000 0000", "not known")):
        laptop.enter("Code", typed)
        assert why in laptop.status

    phone.press("Keep a copy on the server")
    assert "this device only" in phone.text("#where-kept")
    assert "Keep a copy" in laptop.go_to("progress.html").buttons
