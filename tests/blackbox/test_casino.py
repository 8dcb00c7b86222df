import pytest

from tests.blackbox.client import refused, succeeded

EIGHTS = "8S TH 8D 7C"


def test_the_first_state(client):
    state = client.ok("casino/start", cards=EIGHTS)
    assert state["fairness"]["shoe"] == "6" * 52
    assert state["fairness"]["serverSeed"] is None
    assert {name: state[name] for name in state if name not in ("fairness", "sessionId")} == {
        "game": "casino",
        "rules": {
            "decks": 6,
            "hitSoft17": True,
            "doubleAfterSplit": True,
            "surrender": True,
            "blackjackPays": "3:2",
            "dealerPeeks": True,
            "doubleOn": "any",
            "resplitAces": False,
            "maxHands": 4,
            "penetration": 75,
        },
        "houseEdge": 0.00527192,
        "round": 1,
        "bank": 1000,
        "bet": 10,
        "insurance": 0,
        "change": None,
        "hands": [{"cards": ["8S", "8D"], "total": 16, "soft": False, "bet": 10, "outcome": None}],
        "activeHand": 0,
        "dealer": {"cards": ["TH", None], "total": 10, "soft": False},
        "dealt": ["8S", "TH", "8D", None],
        "moves": [],
        "possibleMoves": ["hit", "stand", "double", "split", "surrender"],
        "review": [],
        "shoe": {
            "unseen": [24, 24, 24, 24, 24, 24, 24, 22, 24, 95],
            "runningCount": -1,
            "trueCount": pytest.approx(-52 / 309),
            "shuffleNext": False,
        },
        "practice": True,
    }


def test_each_choice_is_reviewed_among_the_moves_that_were_legal(client):
    client.ok("casino/start", cards=EIGHTS)
    (made,) = client.ok("casino/move", move=" Stand ")["review"]
    values = {"bestEv": -0.47489375, "evLost": 0.53685330 - 0.47489375}
    assert made == pytest.approx({"move": "stand", "best": "split", **values}, abs=1e-7)

    client.ok("casino/start", cards=EIGHTS, bank=10, surrender=False)
    assert client.ok("casino/move", move="stand")["review"][0]["best"] == "hit"

    client.ok("casino/start", cards="TS AH 9D KC")
    (made,) = client.ok("casino/move", move="insure")["review"]
    assert (made["best"], made["bestEv"]) == ("decline", 0)
    assert made["evLost"] == pytest.approx((1 - 3 * 95 / 309) / 2)

    client.ok("casino/start", cards="TS AH 9D KC", bank=10)
    assert client.ok("casino/move", move="decline")["review"] == []


def test_a_game_from_its_first_bet_to_being_broke(client):
    cards = "6S 5H 5D TC 2S 9H  TS TH 6D 7C  5S KH 6D AC"
    client.ok("casino/start", bank=45, bet=20, cards=cards)
    refused(client.call("casino/deal"), 400, "illegal-move", "still in play")
    doubled = client.ok("casino/move", move="double", deal=1, step=0)
    assert (doubled["bank"], doubled["bet"], doubled["hands"][0]["bet"]) == (85, 20, 40)
    assert (doubled["activeHand"], doubled["possibleMoves"]) == (None, ["deal"])
    refused(client.call("casino/move", move="hit"), 400, "illegal-move", "over")
    refused(client.call("casino/deal", bet=90), 400, "illegal-move", "above your bank")

    second = client.ok("casino/deal")
    assert (second["bet"], second["round"], second["practice"]) == (20, 2, True)
    assert sum(map(int, second["fairness"]["shoe"])) == 312 - 6
    refused(client.call("casino/move", move="hit", deal=1), 409, "stale-deal")
    assert client.ok("casino/move", move="surrender")["bank"] == 75

    broke = client.ok("casino/deal", bet=70)
    assert (broke["bank"], broke["change"], broke["possibleMoves"]) == (5, -70, [])
    refused(client.call("casino/deal", bet=10), 400, "illegal-move", "broke")
    deals = client.ok("history", game="casino")["deals"]
    assert [deal["result"] for deal in deals] == ["lose", "lose", "win"]


def test_a_replaced_round_is_abandoned_and_changes_no_bank(client):
    client.ok("casino/start", cards=EIGHTS)
    client.ok("casino/start", cards="AS 9H KD 7C")
    blackjack, abandoned = client.ok("history", game="casino")["deals"]
    assert (blackjack["result"], blackjack["bank"]) == ("win", 1015)
    assert (abandoned["result"], abandoned["bank"], abandoned["change"]) == (
        "abandoned",
        1000,
        None,
    )
    assert abandoned["dealer"]["cards"] == ["TH", "7C"]


def test_stats_count_settled_rounds_and_their_opening_bets(client, counting):
    before, net = client.stats("casino"), 0
    state = client.ok("casino/start", bet=20)
    for number in range(6):
        state = client.ok("casino/deal") if number else state
        while state["change"] is None:
            move = "double" if "double" in state["possibleMoves"] else "decline"
            state = client.ok("casino/move", move=move)
        net += state["change"]
    after = client.stats("casino")
    gains = {name: after[name] - before[name] for name in after}
    assert gains == {"gamesPlayed": 1, "rounds": 6, "chipsBet": 120, "net": net}
    assert client.ok("casino/stats").endswith(f"Net: {after['net']}")
    with counting("casino"):
        client.ok("casino/start", cards="AS 9H KD 7C")


def test_halves_are_kept_exactly_and_the_stats_show_whole_chips(client):
    before, state = client.stats("casino"), client.ok("casino/start", bet=0, bank=5000)
    changes = []
    while sum(change % 1 > 0 for change in changes) < 2:
        state = client.ok("casino/deal", bet=25)
        while state["change"] is None:
            move = "surrender" if "surrender" in state["possibleMoves"] else "decline"
            state = client.ok("casino/move", move=move)
        changes.append(state["change"])
        assert client.ok("casino/state")["bank"] == 5000 + sum(changes)
        assert type(client.stats("casino")["net"]) is int
    after = client.stats("casino")
    gains = [after[name] - before[name] for name in ("rounds", "chipsBet", "net")]
    assert gains == [len(changes), 25 * len(changes), sum(changes)]
    first = client.ok("history", game="casino", limit=100)["deals"][-1]
    assert (first["result"], first["change"], first["moves"]) == ("watched", 0, [])


def test_a_plan_needs_no_session_and_may_be_cached(client):
    response = client.send("casino/plan?unit=15&bankroll=20000&risk=5&hours=4")
    assert "max-age" in response.headers["Cache-Control"]
    assert client.ok("casino/plan", ramp="2:$40,4:$120")["ramp"] == "2:4,4:12"
    refused(client.send("casino/plan?penetration=80"), 400, "not-simulated", "--penetration 80")


@pytest.mark.parametrize(
    ("sent", "meant"),
    [(one, True) for one in (True, "true", 1, "1", "ON", " True ")]
    + [(one, False) for one in (False, "false", 0, "0", "off")],
    ids=repr,
)
def test_booleans_as_people_send_them(client, sent, meant):
    assert client.ok("casino/start", surrender=sent)["rules"]["surrender"] is meant


@pytest.mark.parametrize(
    ("path", "fields", "code", "naming"),
    [
        ("start", {"decks": 3}, "bad-input", "1, 2, 4, 6 or 8"),
        ("start", {"decks": True}, "bad-input", "decks"),
        ("start", {"hitSoft17": "maybe"}, "bad-input", "true or false"),
        ("start", {"hitSoft17": 2}, "bad-input", "true or false"),
        ("start", {"blackjackPays": 1.5}, "bad-input", "3:2 or 6:5"),
        ("start", {"bank": 9}, "bad-input", "10 to 1,000,000"),
        ("start", {"bet": 12}, "bad-input", "multiple of 5"),
        ("start", {"bet": 1e300}, "bad-input", "multiple of 5"),
        ("start", {"bet": 10_010, "bank": 50_000}, "bad-input", "10,000"),
        ("start", {"bet": 1010}, "illegal-move", "above your bank"),
        ("start", {"decks": 2, "cards": "AS AS AS"}, "bad-input", "AS appears 3 times"),
        ("start", {"cards": "AS " * 105}, "bad-input", "104"),
        ("deal", {"bet": -5}, "bad-input", "bet"),
        ("move", {}, "bad-input", "move is required"),
        ("move", {"move": "fold"}, "bad-input", "surrender"),
        ("move", {"move": "insure"}, "illegal-move", "You may hit"),
    ],
    ids=str,
)
def test_bad_input_changes_nothing(client, path, fields, code, naming):
    client.ok("casino/start", cards=EIGHTS)
    before = client.ok("casino/state")
    refused(client.call(f"casino/{path}", **fields), 400, code, naming)
    assert client.ok("casino/state") == before


def test_odds(client):
    response = client.send("casino/odds?hand=8,8&dealer=T")
    found = succeeded(response)
    assert "public" in response.headers["Cache-Control"]
    assert (found["best"], found["ev"]["split"]) == ("split", pytest.approx(-0.47489375))
    assert list(found["dealer"]) == ["17", "18", "19", "20", "21", "bust"]
    assert sum(found["dealer"].values()) == pytest.approx(1)
    assert "insurance" not in found

    rich = client.ok("casino/odds", hand="5h 4 A", dealer="a", unseen="[1, 1,1,1,1,1,1,1,1, 9]")
    assert (list(rich["ev"]), rich["insurance"]) == (["stand", "hit"], 0.25)
    strict = client.ok("casino/odds", hand="K,10", dealer="6", surrender="off")
    assert list(strict["ev"]) == ["stand", "hit", "double", "split"]


@pytest.mark.parametrize(
    ("query", "naming"),
    [
        ("hand=8&dealer=T", "two or more"),
        ("hand=A,K&dealer=T", "totals 21"),
        ("hand=K,Q,5&dealer=T", "totals 25"),
        ("hand=2,2,2,2&dealer=2&decks=1", "five times"),
        ("hand=8,8&dealer=T&unseen=1,2,3", "10 numbers"),
        ("hand=8,8&dealer=T&unseen=1,1,1,1,1,1,1,1,1,-1", "whole number"),
        ("hand=8,8&dealer=T&unseen=0,0,0,0,0,0,0,0,0,0", "needs 13"),
        ("hand=8,8&dealer=T&unseen=1,1,1,1,1,1,1,1,1,3", "12 cards"),
        ("hand=8,8&dealer=T&unseen=9,9,9,9,9,9,9,23,9,9", "23 8s"),
        ("hand=8,8&dealer=T&unseen=13,0,0,0,0,0,0,0,0,0", "blackjack"),
        ("hand=8,8&dealer=A&unseen=0,0,0,0,0,0,0,0,0,13", "blackjack"),
    ],
)
def test_impossible_odds(client, query, naming):
    refused(client.send(f"casino/odds?{query}"), 400, "bad-input", naming)
