"""Clients that we did not write: Java's own, and one generated from the OpenAPI file."""

import importlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from deucejack_local.server.site import WEB
from tests.support.players import USER_WINS
from tests.support.servers import Server

pytestmark = pytest.mark.skipif(not shutil.which("javac"), reason="Java is not installed")


@pytest.fixture(autouse=True)
def java_for_short_runs(monkeypatch):
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")


@pytest.fixture(scope="module")
def root():
    with Server({"DEUCEJACK_DB": "games.db"}) as server:
        yield server.url


def test_javas_clients_finish_a_game_by_cookie(root):
    command = ["java", Path(__file__).with_name("PlayOneGame.java"), root]
    assert subprocess.check_output(command, text=True).split() == ["user", "user"]


def test_a_generated_client_plays_and_gets_whole_typed_answers(root, tmp_path, monkeypatch):
    generator = Path(sys.executable).with_name("openapi-generator-cli")
    options = ["-g", "python", "-i", WEB / "openapi.json", "-o", tmp_path, "--package-name", "made"]
    options += ["--global-property=apiDocs=false,apiTests=false,modelDocs=false,modelTests=false"]
    subprocess.run([generator, "generate", *options], check=True, capture_output=True)
    monkeypatch.syspath_prepend(tmp_path)
    made = importlib.import_module("made")
    settings = made.Configuration(host=root)
    client = made.ApiClient(settings)
    sessions, jack, acey = (
        made.SessionsApi(client),
        made.BlackjackApi(client),
        made.AceyDeuceyApi(client),
    )

    settings.api_key["header"] = sessions.session().session_id
    jack.jack_start(jack_start_request=made.JackStartRequest.from_dict({"cards": USER_WINS}))
    assert jack.jack_stand(jack_stand_request=made.JackStandRequest(deal=1, step=0)).moves == [
        "stand"
    ]
    assert jack.jack_won() == "user"
    acey.acey_start()
    acey.acey_bet(made.AceyBetRequest(amount=10))

    (hand,), (bet,) = (sessions.history(game).deals for game in ("jack", "acey"))
    hand, bet = hand.actual_instance, bet.actual_instance
    assert (hand.result, hand.stacked, hand.user.total) == ("user", USER_WINS.split(), 19)
    assert (bet.result, bet.bet, bet.ended_at.tzname()) == (bet.outcome, 10, "UTC")
    assert jack.jack_stats(format="json").games_played == 0
    assert acey.acey_stats(format="json").bets == 1

    casino = made.CasinoBlackjackApi(client)
    stacked = made.CasinoStartRequest.from_dict({"cards": "TS 6H TD TC 9S", "decks": 2})
    assert casino.casino_start(casino_start_request=stacked).rules.decks == 2
    assert casino.casino_move(made.CasinoMoveRequest(move="stand")).change == 10
    assert casino.casino_deal().round == 2
