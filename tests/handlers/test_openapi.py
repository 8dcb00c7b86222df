"""The OpenAPI description, the template and the handlers must agree."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from deucejack.api.problems import BUG, PROBLEMS
from deucejack.api.request import REQUIRED
from deucejack_local.lambdas import handler_of, invoke
from deucejack_local.site import WEB
from deucejack_local.template import functions
from tests.blackbox.client import Client
from tests.support.players import Answer, Player
from tests.support.servers import Server

SPEC = json.loads((WEB / "openapi.json").read_text())


def operation_of(function):
    return SPEC["paths"][function.path][function.method.lower()]


def test_it_is_valid_and_linked_from_the_home_page():
    validate(SPEC)
    assert SPEC["openapi"].startswith("3.1")
    assert 'href="openapi.json"' in (WEB / "index.html").read_text()


def test_all_three_have_the_same_routes():
    described = {f"{verb.upper()} {path}" for path, item in SPEC["paths"].items() for verb in item}
    assert described == {function.route for function in functions()}
    assert [one.route for one in functions()] == [handler_of(one).route for one in functions()]


@pytest.mark.parametrize("function", functions(), ids=lambda function: function.code.name)
def test_it_describes_the_fields_that_the_handler_takes(function):
    operation = operation_of(function)
    described = {
        one["name"]: one.get("required", False)
        for one in operation.get("parameters", [])
        if one.get("in") == "query"
    }
    if "requestBody" in operation:
        body = operation["requestBody"]["content"]["application/json"]["schema"]
        described |= {name: name in body.get("required", []) for name in body["properties"]}
    assert described == {one.name: one.default is REQUIRED for one in handler_of(function).fields}


def test_it_lists_every_error_code():
    codes = SPEC["components"]["schemas"]["Problem"]["properties"]["code"]["enum"]
    assert set(codes) == {problem.code for problem in (*PROBLEMS.values(), BUG)}


def field_names(value):
    if isinstance(value, dict):
        return set(value).union(*map(field_names, value.values()))
    return set().union(*map(field_names, value)) if isinstance(value, list) else set()


def test_real_answers_fit_their_schemas_and_have_no_undescribed_field(data_file):
    described = field_names(SPEC["components"]["schemas"])

    def checked(function, event):
        result = invoke(function, event)
        media_type = result["headers"]["Content-Type"].partition(";")[0]
        schema = operation_of(function)["responses"]["200"]["content"][media_type]["schema"]
        Draft202012Validator(schema | {"components": SPEC["components"]}).validate(
            Answer(result).body
        )
        assert field_names(Answer(result).body) <= described
        return result

    player = Player(checked)
    player.play_every_route()
    assert player.history("acey")
    assert player.stats()["gamesPlayed"] == player.stats("acey")["gamesPlayed"] == 2


def test_schemathesis_finds_nothing(tmp_path):
    checks = ["status_code", "content_type", "response_headers", "response_schema"]
    with Server({"DEUCEJACK_DB": "games.db"}) as server:
        client = Client(server.url)
        client.ok("jack/start")
        client.ok("acey/start")
        result = subprocess.run(
            [
                *(
                    Path(sys.executable).with_name("schemathesis"),
                    "run",
                    f"{server.url}/openapi.json",
                ),
                *("--seed=1", "--max-examples=25", "--phases=examples,coverage,fuzzing"),
                *("--header", f"X-Session-Id: {client.session}"),
                "--checks=not_a_server_error," + ",".join(f"{one}_conformance" for one in checks),
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
            check=False,
        )
    assert result.returncode == 0, result.stdout + result.stderr
    assert f"Tested: {len(functions())}" in result.stdout
