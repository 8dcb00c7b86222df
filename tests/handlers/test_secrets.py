"""Walks every response and log line of whole games, looking for what should be hidden."""

import json
import logging
import re

import pytest

from deucejack.api.history import _cursor
from deucejack.api.telemetry import logger
from deucejack.storage.format import owner_of, read_session
from deucejack.storage.selection import current_store
from tests.handlers import faults
from tests.support.players import Player


@pytest.fixture
def logs(capsys, caplog):
    """Gives what was logged since the last call: metrics, our log lines and any library's."""
    lines = []
    handler = logging.Handler()
    handler.emit = lambda record: lines.append(logger.registered_formatter.format(record))
    logger.addHandler(handler)

    def new_lines():
        text = "\n".join([*lines, *capsys.readouterr(), caplog.text])
        lines.clear()
        caplog.clear()
        return text

    yield new_lines
    logger.removeHandler(handler)


def secrets_of(player, game):
    """The live seeds and unseen cards, read behind the API's back."""
    seats = read_session(current_store().load(owner_of(player.session))).seats
    seeds, cards = [seat.next_seed for seat in seats.values()], set()
    for name, seat in seats.items():
        if seat.deal and not seat.game.deal_ended:
            seeds.append(seat.game.shuffle.server_seed)
            deck = seat.game.shuffle.deck
            if name == game == "jack":
                cards = set(deck) - {deck[1], *seat.game.user.cards}
            elif name == game:
                cards = set(deck[2:])
    return [seed.hex() for seed in seeds], cards


def test_nothing_hidden_is_in_any_response_or_log(either_store, player, logs):
    jack = ["jack/start", "jack/won", "jack/move/hit", "jack/start", "jack/move/stand", "jack/won"]
    acey = [
        "acey/start",
        "acey/deal",
        "acey/bet",
        "acey/bet",
        "acey/deal",
        "acey/start",
        "acey/quit",
    ]
    hidden_cards_seen = 0
    for index, move in enumerate((jack + acey) * 3):
        game = move.split("/")[0]
        fields = {"amount": 1} if move == "acey/bet" else {}
        of_this_deal = [
            player.send(move, **fields),
            player.send(move, key=f"stale {index}", deal=999, commitment="x"),
            player.send(move, **{player.session: 1}),
            player.send(f"{game}/state"),
            player.send("jack/possiblemoves"),
            player.send(f"{game}/stats"),
            player.send("session"),
        ]
        history = player.send("history", game=game)
        seeds, cards = secrets_of(player, game)
        logged = logs()
        shown = json.dumps([answer.body for answer in of_this_deal]).replace(player.session, "")
        everything = json.dumps([answer.result for answer in [*of_this_deal, history]]) + logged

        assert logged.count('"message":"request"') == 8
        assert player.session not in logged
        assert not [seed for seed in seeds if seed in everything]
        assert not cards & set(re.findall(r"\b[A2-9TJQK][SHDC]\b", shown + logged))
        hidden_cards_seen += len(cards)
    assert hidden_cards_seen > 500


def test_a_failure_is_logged_without_the_session_or_its_seeds(wire, player, logs):
    player.ok("jack/start")
    wire.queue("write", *[faults.server_error] * 3)
    assert player.send("jack/move/stand").status == 503
    logged = logs()
    assert "InternalServerError" in logged
    assert not [text for text in (player.session, *secrets_of(player, "jack")[0]) if text in logged]


def test_a_bug_shows_nothing_of_itself_to_the_player(data_file, player, logs, monkeypatch):
    monkeypatch.setattr("deucejack.api.play.fresh_seed", lambda: {}["private"])
    answer = player.send("jack/start")
    assert (answer.status, answer.body["code"]) == (500, "internal")
    assert "private" not in answer.body["detail"]
    assert "KeyError" in logs()


def test_the_table_holds_no_session_id(table, dynamodb, player):
    player.play_blackjack()
    assert player.session not in str(dynamodb.scan(TableName=table)["Items"])


def test_even_a_well_formed_cursor_reaches_no_other_history(either_store, player):
    other = Player()
    for _ in range(3):
        other.play_blackjack()
    player.ok("session")
    assert (
        player.send(
            "history", game="jack", cursor=_cursor(owner_of(other.session), "jack", 9)
        ).status
        == 400
    )
    assert (
        player.ok("history", game="jack", cursor=_cursor(owner_of(player.session), "jack", 9))[
            "deals"
        ]
        == []
    )
