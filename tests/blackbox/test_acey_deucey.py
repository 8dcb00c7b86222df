import pytest

from tests.blackbox.client import refused


def part(state, *names):
    return [state[name] for name in names]


def test_a_whole_game(client):
    state = client.ok("acey/start", cards="JS 3H 7D 5S 9H 9D 2S 3S 4S 4S 4H 5D")
    assert part(state, "left", "middle", "right", "bet", "outcome") == [
        "3H",
        None,
        "JS",
        None,
        None,
    ]
    assert part(state, "bank", "maxBet", "possibleMoves") == [100, 100, ["bet", "quit"]]
    refused(client.call("acey/deal"), 400, "illegal-move", "bet")

    state = client.ok("acey/bet", amount=10)
    assert part(state, "middle", "outcome", "change", "bank", "maxBet") == [
        "7D",
        "win",
        10,
        110,
        110,
    ]
    assert state == client.ok("acey/state")
    refused(client.call("acey/bet", amount=1), 400, "illegal-move", "deal")

    client.ok("acey/deal")
    assert part(client.ok("acey/bet", amount=10), "outcome", "change") == ["draw", 0]
    client.ok("acey/deal")
    assert part(client.ok("acey/bet", amount=0), "outcome", "bet", "change") == ["pass", 0, 0]
    assert client.ok("acey/deal")["pair"]
    broke = client.ok("acey/bet", amount=60)
    assert part(broke, "bank", "maxBet", "possibleMoves", "over") == [-10, 0, ["quit"], False]
    refused(client.call("acey/deal"), 400, "illegal-move", "broke")

    final = client.ok("acey/quit")
    assert part(final, "over", "possibleMoves") == [True, []]
    counts = {"deals": 4, "wins": 1, "losses": 1, "draws": 1, "passes": 1}
    assert final["tally"] == counts | {"startingBank": 100, "net": -110}
    assert client.ok("acey/quit") == final
    refused(client.call("acey/deal"), 400, "illegal-move", "over")


def test_quitting_before_the_bet_shows_the_card_and_counts_nothing(client):
    client.ok("acey/start", bank=7, cards="2S KH 7D")
    final = client.ok("acey/quit")
    assert part(final, "middle", "bet", "outcome", "change", "maxBet") == [
        "7D",
        None,
        None,
        None,
        0,
    ]
    assert (final["tally"]["deals"], final["bank"]) == (0, 7)


@pytest.mark.parametrize(
    ("amount", "code"),
    [
        (101, "illegal-move"),
        *((bad, "bad-input") for bad in (-1, 2.5, "undefined", None, True, [1])),
    ],
)
def test_a_refused_bet_changes_nothing(client, amount, code):
    client.ok("acey/start", cards="2S KH 7D")
    before = client.ok("acey/state")
    refused(client.call("acey/bet", amount=amount), 400, code, "amount")
    assert client.ok("acey/state") == before


@pytest.mark.parametrize(
    "fields",
    [
        {"bank": 0},
        {"bank": 1_000_001},
        {"cards": "2S 3S"},
        {"cards": "2S 2S 3S"},
        {"cards": "2S 3S 4S " * 31},
    ],
    ids=lambda fields: str(fields)[:30],
)
def test_a_refused_start_makes_no_session(client, fields):
    refused(client.call("acey/start", **fields), 400, "bad-input", next(iter(fields)))
    assert client.session is None


def test_stats_count_bets_but_not_passes_or_practice(client, counting):
    with counting("acey", gamesPlayed=1):
        client.ok("acey/start", cards="2S KH 7D")
        client.ok("acey/bet", amount=5)
        client.ok("acey/start")
        client.ok("acey/bet", amount=0)
    before = client.stats("acey")
    client.ok("acey/deal")
    won = client.ok("acey/bet", amount=1)["outcome"] == "win"
    assert client.ok("acey/stats") == (
        f"Games played: {before['gamesPlayed']}\nBets: {before['bets'] + 1}\n"
        f"Bets won: {before['betsWon'] + won}"
    )


def test_odds(client):
    expected = {"win": 0.56, "draw": 0.12, "lose": 0.32, "ev": 0.24, "suggestedBet": 27}
    assert client.ok("acey/odds", left="3", right="J") == expected
    assert client.ok("acey/odds", left="js", right="3H", bank=100) == expected
    assert part(client.ok("acey/odds", left="4", right="4"), "ev", "suggestedBet") == [-1.84, 0]
    assert client.ok("acey/odds", left="A", right="K", bank="9" * 400)["suggestedBet"] == 1_000_000
    refused(client.call("acey/odds", left="4S", right="4S"), 400, "bad-input", "twice")
    refused(client.call("acey/odds", left="4", right="9", bank=0), 400, "bad-input", "bank")
