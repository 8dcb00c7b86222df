"""What can be shown only on a server of our own: being killed, and losing its database."""

import json

import pytest

from tests.blackbox.client import Client, refused
from tests.support.servers import QuietHandler, Server, stub_server


def test_games_stats_and_keys_survive_kill_9(server, client):
    if server is None:
        pytest.skip("the server at DEUCEJACK_URL is not ours to kill")
    client.ok("jack/start")
    client.ok("acey/start")
    hit, bet = client.ok("jack/move/hit", key="k"), client.ok("acey/bet", amount=1)
    stats = client.stats(), client.stats("acey")

    server.kill_and_restart()

    assert (client.ok("jack/move/hit", key="k"), client.ok("acey/state")) == (hit, bet)
    assert (client.stats(), client.stats("acey")) == stats
    assert '"route":"POST /acey/bet"' in server.output()
    assert client.session not in server.output()


@pytest.mark.parametrize(
    ("error", "status", "code"),
    [
        ("TransactionConflictException", 409, "busy"),
        ("ResourceNotFoundException", 503, "unavailable"),
    ],
)
def test_a_database_that_refuses_writes(error, status, code):
    class Refusing(QuietHandler):
        def do_POST(self):
            is_read = "RequestItems" in json.loads(self.read_body())
            answer = {"Responses": {}} if is_read else {"__type": f"dynamodb#{error}"}
            self.reply(200 if is_read else 400, json.dumps(answer).encode())

    with (
        stub_server(Refusing) as url,
        Server({"DEUCEJACK_TABLE": "games", "AWS_ENDPOINT_URL": url}) as server,
    ):
        client = Client(server.url)
        response = client.call("session")
        assert client.ok("jack/stats") == "Games played: 0\nUser win percentage: 0.0%"
    refused(response, status, code)
    assert ("Retry-After" in response.headers) == (status == 503)
