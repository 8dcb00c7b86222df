import json

import pytest

from tests.support.commands import assert_one_clear_line
from tests.support.players import Player
from tests.support.sandbox import REPO

EVENTS = REPO / "events"


def body_of(result):
    assert result.returncode == 0, result.stderr
    return json.loads(json.loads(result.stdout)["body"])


def test_one_invocation_follows_another(deucejack, deucejack_apart, either_store):
    start = "JackStartFunction", "-e", EVENTS / "jack_start.json"
    started = body_of(deucejack_apart("invoke", *start))  # whose logs must keep out of the result
    event = (EVENTS / "jack_hit.json").read_text()
    hit = body_of(
        deucejack("invoke", "jack_hit", "-e", "-", "--session", started["sessionId"], stdin=event)
    )
    assert hit["user"]["cards"][:-1] == started["user"]["cards"]


def test_a_challenges_id_goes_into_a_body_a_query_or_an_empty_request(deucejack, data_file, player):
    player.ok("session")
    made = player.ok("challenge/create", game="jack", size=5)["id"]

    def invoke(*arguments):
        ids = ("--session", player.session, "--challenge", made)
        return body_of(deucejack("invoke", *arguments, *ids))

    assert invoke("challenge_join", "-e", EVENTS / "challenge_join.json")["name"] == "Team 4"
    assert invoke("challenge_board", "-e", EVENTS / "challenge_board.json")["id"] == made
    assert invoke("challenge_state") == player.ok("challenge/state", id=made)


@pytest.mark.parametrize(
    ("arguments", "naming"),
    [
        (["jack_start", "--challenge", "abc"], "takes no challenge's id"),
        (["challenge_state", "--challenge", "abc", "-e", EVENTS / "session.json"], "CHALLENGE_ID"),
        (["challenge_state", "--challenge", "challenge.html#abc"], "'challenge.html#abc'"),
    ],
    ids=["function", "event", "id"],
)
def test_a_challenges_id_that_cannot_be_sent(deucejack, data_file, arguments, naming):
    assert_one_clear_line(deucejack("invoke", *arguments), naming)


def test_no_session_id_could_pass_for_an_option(data_file):
    assert all(Player().ok("session")["sessionId"].isalnum() for _ in range(50))


def test_mistakes(deucejack, data_file):
    assert_one_clear_line(deucejack("invoke", "JackFunction"), "JackStartFunction")
    assert_one_clear_line(deucejack("invoke", "jack_start", "-e", "absent.json"), "absent.json")
    for event in ("[]", '{"httpMethod": "GET"}'):
        assert_one_clear_line(deucejack("invoke", "jack_start", "-e", "-", stdin=event), "2.0")


@pytest.mark.parametrize(
    "part", [{"body": {"bet": 10}}, {"headers": {"content-length": 5}}], ids=str
)
def test_an_event_that_api_gateway_could_not_send(deucejack, data_file, part):
    event = json.dumps({"version": "2.0", **part})
    assert_one_clear_line(deucejack("invoke", "casino_start", "-e", "-", stdin=event), *part)


def test_create_table(deucejack, moto_url, dynamodb):
    env = {"DEUCEJACK_TABLE": "made-by-command", "AWS_ENDPOINT_URL_DYNAMODB": moto_url}
    assert "Created" in deucejack("create-table", **env).stdout
    assert "already exists" in deucejack("create-table", **env).stdout
    assert "made-by-command" in dynamodb.list_tables()["TableNames"]
    assert_one_clear_line(deucejack("create-table"), "DEUCEJACK_TABLE")


@pytest.mark.parametrize("command", [["invoke", "jack_start"], ["create-table"]], ids=str)
def test_a_local_run_with_no_endpoint_refuses_to_reach_aws(
    command, deucejack, data_file, monkeypatch
):
    def no_network(*_):
        pytest.fail("a request was about to leave")

    monkeypatch.setattr("botocore.httpsession.URLLib3Session.send", no_network)
    env = {"AWS_ENDPOINT_URL": None, "AWS_ENDPOINT_URL_DYNAMODB": ""}
    result = deucejack(*command, **env, DEUCEJACK_TABLE="production")
    assert "must not reach a real table" in result.stdout + result.stderr
