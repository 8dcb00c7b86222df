import re
from decimal import ROUND_HALF_UP, Decimal

import pytest

from tests.blackbox.client import refused

COUNTER_OF = {"user": "gamesWon", "computer": "gamesLost", "draw": "gamesDrawn"}


def test_a_whole_game(client):
    state = client.ok("jack/start", cards="AS 9C 2D 8H 5D 2S")
    assert state["computer"] == {"cards": ["9C", None], "total": 9, "soft": False}
    assert (state["whoseTurn"], state["winner"], state["practice"]) == ("user", "none", True)
    assert (client.ok("jack/possiblemoves"), client.ok("jack/won")) == ("hit, stand", "none")

    state = client.ok("jack/move/hit")
    assert state["user"] == {"cards": ["AS", "2D", "5D"], "total": 18, "soft": True}
    assert "review" not in state

    stood = client.ok("jack/move/stand")
    assert stood["computer"] == {"cards": ["9C", "8H", "2S"], "total": 19, "soft": False}
    assert (stood["whoseTurn"], stood["winner"], stood["possibleMoves"]) == ("computer", "none", [])
    assert [(one["move"], one["best"]) for one in stood["review"]] == [
        ("hit", "hit"),
        ("stand", "hit"),
    ]
    assert client.ok("jack/move/stand") == client.ok("jack/state") == stood
    assert client.ok("jack/possiblemoves") == ""
    refused(client.call("jack/move/hit"), 400, "illegal-move", "not your turn")

    assert client.ok("jack/won") == "computer"
    assert client.ok("jack/state") == stood | {"winner": "computer"}


def test_a_bust_leaves_only_stand(client):
    client.ok("jack/start", cards="TS TH 6D 6C KD QD")
    bust = client.ok("jack/move/hit")
    assert (bust["whoseTurn"], client.ok("jack/possiblemoves")) == ("user", "stand")
    refused(client.call("jack/move/hit"), 400, "illegal-move", "bust")
    assert client.ok("jack/state") == bust


def test_the_face_down_card_does_not_show_in_the_total(client):
    assert client.ok("jack/start", cards="2S 5H 2D AC")["computer"]["soft"] is False


def test_a_result_is_counted_once(client, counting):
    for _ in range(4):
        with counting("jack", gamesPlayed=1):
            client.ok("jack/start")
            client.ok("jack/won")
            client.ok("jack/move/stand")
        winner = client.ok("history", game="jack")["deals"][0]["result"]
        with counting("jack", **{COUNTER_OF[winner]: 1}):
            assert client.ok("jack/won") == client.ok("jack/won") == winner


def test_a_start_counts_the_stood_game_that_it_replaces(client, counting):
    client.ok("jack/start")
    client.ok("jack/move/stand")
    winner = client.ok("history", game="jack")["deals"][0]["result"]
    with counting("jack", **{COUNTER_OF[winner]: 1}):
        client.ok("jack/start", cards="TS TH 9D 7C AS")
        client.ok("jack/move/stand")
        assert client.ok("jack/won") == "user"


def test_an_abandoned_game_is_played_and_no_more(client, counting):
    with counting("jack", gamesPlayed=2):
        client.ok("jack/start")
        client.ok("jack/start")


def test_the_stats_as_text(client):
    client.ok("jack/start")
    stats, response = client.stats(), client.call("jack/stats")
    exact = Decimal(100 * stats["gamesWon"]) / stats["gamesPlayed"]
    share = exact.quantize(Decimal("0.1"), ROUND_HALF_UP)
    assert response.text == f"Games played: {stats['gamesPlayed']}\nUser win percentage: {share}%"
    assert re.match("text/plain", response.headers["Content-Type"])
    assert stats["winPercentage"] == float(share)
    refused(client.call("jack/stats", format="xml"), 400, "bad-input", "text or json")


def test_odds(client):
    response = client.call("jack/odds", hand="9,7", dealer="7")
    odds = response.json()
    assert response.headers["Cache-Control"].startswith("public, max-age=")
    assert odds["best"] == "stand"
    assert [odds["stand"]["ev"], odds["hit"]["ev"]] == pytest.approx(
        [0.0084061, -0.4021061], abs=1e-6
    )
    assert list(odds["dealer"]) == ["18", "19", "20", "21", "bust"]
    assert client.ok("jack/odds", hand="7h 9S", dealer="7d") == odds

    casino = client.ok("jack/odds", hand="9,7", dealer="7", dealerStandsOn=17)
    assert (casino["best"], sum(casino["dealer"].values())) == ("hit", pytest.approx(1))
    assert "17" in casino["dealer"]
    assert client.ok("jack/odds", hand="10,2", dealer="K") == client.ok(
        "jack/odds", hand="2,q", dealer="T"
    )


@pytest.mark.parametrize(
    ("query", "naming"),
    [
        ("hand=A,A,A,A,A&dealer=2", "five times"),
        ("hand=A,A,A,A&dealer=A", "five times"),
        ("hand=AS,2H&dealer=AS", "AS appears twice"),
        ("hand=K,Q,5&dealer=2", "bust with 25"),
        ("hand=K&dealer=2", "two or more"),
        ("hand=K,1&dealer=2", "'1'"),
        ("hand=K,2", "dealer is required"),
        ("hand=K,2&dealer=2,3", "dealer"),
        ("hand=K,2&dealer=2&dealerStandsOn=16", "17 to 18"),
    ],
)
def test_impossible_odds(client, query, naming):
    refused(client.send(f"jack/odds?{query}"), 400, "bad-input", naming)
