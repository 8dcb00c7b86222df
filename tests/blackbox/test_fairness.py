import hashlib
import subprocess
from datetime import UTC, datetime, timedelta

import pytest

from tests.blackbox.client import Client, refused
from tests.support import oracle
from tests.support.servers import DEUCEJACK


def proved_deck(ended, held, client_seed):
    seed = bytes.fromhex(ended["fairness"]["serverSeed"])
    assert hashlib.sha256(seed).hexdigest() == ended["fairness"]["commitment"] == held
    return oracle.deck(seed, client_seed)


def test_blackjack_deals_follow_from_the_commitment_held_before(client):
    held = client.ok("session")["jack"]["nextCommitment"]
    for number, client_seed in enumerate(["", "naïve ♠", "a:b"], 1):
        fairness = client.ok("jack/start", clientSeed=client_seed)["fairness"]
        assert (fairness["deal"], fairness["serverSeed"]) == (number, None)
        client.ok("jack/move/hit")
        ended = client.ok("jack/move/stand")
        shown = (ended["user"]["cards"], ended["computer"]["cards"], client.ok("jack/won"))
        assert shown == oracle.blackjack(proved_deck(ended, held, client_seed), hits=1)
        held = ended["fairness"]["nextCommitment"]


def test_acey_deucey_deals_do_too_and_a_client_seed_lasts_one_deal(client):
    held = client.ok("session")["acey"]["nextCommitment"]
    for path, client_seed in [("start", "one"), ("deal", None), ("start", "three")]:
        assert client.ok(f"acey/{path}", clientSeed=client_seed)["fairness"]["serverSeed"] is None
        ended = client.ok("acey/bet", amount=1)
        deck = proved_deck(ended, held, client_seed or "")
        assert ({ended["left"], ended["right"]}, ended["middle"]) == (set(deck[:2]), deck[2])
        held = ended["fairness"]["nextCommitment"]
    assert ended["fairness"]["deal"] == 3


def test_blackjack_history(client):
    client.ok("jack/start", cards="2S 3S 4S 5S")
    client.ok("jack/start", cards="TS TH 9D 7C AS")
    stood = client.ok("jack/move/stand")
    client.ok("jack/won")
    client.ok("jack/start", cards="2S")

    latest, abandoned = client.ok("history", game="jack")["deals"]
    age = datetime.now(UTC) - datetime.fromisoformat(latest.pop("endedAt"))
    assert abs(age) < timedelta(minutes=5)
    extras = {"game": "jack", "result": "user", "stacked": ["TS", "TH", "9D", "7C", "AS"]}
    assert latest == stood | extras
    assert (abandoned["result"], abandoned["computer"]["cards"]) == ("abandoned", ["3S", "5S"])
    assert abandoned["fairness"]["serverSeed"]


def test_acey_deucey_history(client):
    client.ok("acey/start", cards="JS 3H 7D 2S 3S 4S")
    client.ok("acey/bet", amount=10)
    client.ok("acey/deal")
    client.ok("acey/start", cards="5S 6S 7S")
    client.ok("acey/quit")
    client.ok("acey/start", cards="8S 9S TS")
    client.ok("acey/bet", amount=0)
    client.ok("acey/quit")
    deals = client.ok("history", game="acey")["deals"]
    assert [(deal["result"], deal["middle"], " ".join(deal["stacked"])) for deal in deals] == [
        ("pass", "TS", "8S 9S TS"),
        ("abandoned", "7S", "5S 6S 7S"),
        ("abandoned", "4S", "2S 3S 4S"),
        ("win", "7D", "JS 3H 7D"),
    ]


def test_history_pages_and_whose_they_are(client, root):
    for _ in range(5):
        client.ok("jack/start", cards="2S")
    first = client.ok("history", game="jack", limit=2)
    client.ok("jack/start", cards="2S")
    second = client.ok("history", game="jack", limit=2, cursor=first["next"])
    assert [deal["fairness"]["deal"] for deal in first["deals"] + second["deals"]] == [4, 3, 2, 1]
    assert second["next"] is None

    stranger = Client(root)
    refused(stranger.call("history", game="jack"), 404, "no-session")
    stranger.ok("session")
    assert stranger.ok("history", game="jack") == {"deals": [], "next": None}
    refused(stranger.call("history", game="jack", cursor=first["next"]), 400, "bad-input", "cursor")


@pytest.mark.parametrize(
    ("query", "naming"),
    [
        ("", "game"),
        ("game=x", "jack, acey or casino"),
        ("game=jack&limit=101", "limit"),
        ("game=jack&cursor=x", "cursor"),
    ],
)
def test_bad_history_requests(client, query, naming):
    client.ok("session")
    refused(client.send(f"history?{query}"), 400, "bad-input", naming)


def test_a_page_verifies_offline(client):
    for _ in range(3):
        client.ok("jack/start")
        client.ok("jack/move/stand")
    page = client.call("history", game="jack").content
    result = subprocess.run([DEUCEJACK, "verify", "-"], input=page, capture_output=True, check=True)
    assert b"3 ok, 0 unproved, 0 failed" in result.stdout
