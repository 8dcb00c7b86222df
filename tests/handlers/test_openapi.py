"""The OpenAPI description, the template and the handlers must agree."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from deucejack.games import GAMES
from deucejack.progress.document import PROGRESS
from deucejack_local.server.lambdas import handler_of, invoke
from deucejack_local.server.site import WEB
from deucejack_local.template import functions
from tests.blackbox.client import Client
from tests.support.explorer import play_every_route
from tests.support.players import FUNCTIONS, Answer, Player, path_of
from tests.support.sandbox import REPO
from tests.support.servers import Server
from tools.generate.events import examples
from tools.generate.files import EVENTS, generated_files

SPEC = json.loads((WEB / "openapi.json").read_text())


def operation_of(function):
    return SPEC["paths"][function.path][function.method.lower()]


def test_it_is_valid_and_linked_from_the_home_page():
    validate(SPEC)
    assert SPEC["openapi"].startswith("3.1")
    assert 'href="openapi.json"' in (WEB / "src/pages/index/main.tsx").read_text()


def test_all_three_have_the_same_routes():
    described = {f"{verb.upper()} {path}" for path, item in SPEC["paths"].items() for verb in item}
    assert described == {function.route for function in functions()}
    assert [one.route for one in functions()] == [handler_of(one).route for one in functions()]


def test_the_generated_files_are_current():
    files = generated_files()
    stale = [
        path.name for path, text in files.items() if not path.exists() or path.read_text() != text
    ]
    assert not stale, "run `make generate`"
    assert set(EVENTS.iterdir()) <= files.keys(), "run `make generate`"


def test_released_operation_ids_and_schema_names_remain():
    released = json.loads((REPO / "tests/samples/openapi-names.json").read_text())
    for route, operation_id in released["operations"].items():
        verb, path = route.split()
        assert SPEC["paths"][path][verb.lower()]["operationId"] == operation_id
    for kind, names in released["components"].items():
        assert set(names) <= SPEC["components"][kind].keys()


def described_fields(function):
    operation = operation_of(function)
    fields = {one["name"]: one["schema"] for one in operation["parameters"] if "name" in one}
    if "requestBody" in operation:
        fields |= operation["requestBody"]["content"]["application/json"]["schema"]["properties"]
    schemas = SPEC["components"]["schemas"]
    return {
        name: schemas.get(one.get("$ref", "").split("/")[-1], one) for name, one in fields.items()
    }


def values_at_limits(schema):
    """Pairs of a value that is just allowed, and one that is just not."""
    if "minimum" in schema:
        yield schema["minimum"], schema["minimum"] - 1
    if "maximum" in schema:
        yield schema["maximum"], schema["maximum"] + 1
    if "maxLength" in schema:
        # It counts code points. Names and titles also have a limit on what a reader counts.
        text = ("x" + "\N{VARIATION SELECTOR-16}" * 9) * schema["maxLength"]
        yield text[: schema["maxLength"]], text[: schema["maxLength"] + 1]
    yield from ((choice, f"{choice}x") for choice in schema.get("enum", ()) if choice)


@pytest.mark.parametrize("function", functions(), ids=lambda function: function.code.name)
def test_each_described_limit_is_where_the_handler_has_it(function, data_file, player):
    def is_bad_input(name, value):
        answer = player.send(path_of(function), **examples(handler_of(function)) | {name: value})
        return answer.status == 400 and answer.body["detail"].startswith(f"Bad {name}:")

    fields = described_fields(function)
    assert list(fields) == [field.name for field in handler_of(function).fields]
    for name, schema in fields.items():
        for allowed, beyond in values_at_limits(schema):
            assert (is_bad_input(name, allowed), is_bad_input(name, beyond)) == (False, True), name


def field_names(value):
    if isinstance(value, dict):
        return set(value).union(*map(field_names, value.values()))
    return set().union(*map(field_names, value)) if isinstance(value, list) else set()


def test_real_answers_fit_their_schemas_and_have_no_undescribed_field(data_file, fixed_seeds):
    described = field_names(SPEC["components"]["schemas"]) | field_names(PROGRESS.example["parts"])

    def checked(function, event):
        result = invoke(function, event)
        if result["statusCode"] != 200:
            assert str(result["statusCode"]) in operation_of(function)["responses"]
            return result
        media_type = result["headers"]["Content-Type"].partition(";")[0]
        schema = operation_of(function)["responses"]["200"]["content"][media_type]["schema"]
        Draft202012Validator(schema | {"components": SPEC["components"]}).validate(
            Answer(result).body
        )
        assert field_names(Answer(result).body) <= described
        return result

    assert play_every_route(Player(checked)) == set(functions())


def test_schemathesis_finds_nothing(tmp_path):
    """It sends what the description allows. test_any_input.py sends what it does not."""
    checks = ["status_code", "content_type", "response_headers", "response_schema"]
    with Server({"DEUCEJACK_DB": "games.db"}) as server:
        client = Client(server.url)
        for game in GAMES:
            client.ok(f"{game}/start")
        # The delete gets another id, so that the other routes keep their games.
        (tmp_path / "schemathesis.toml").write_text(
            f'headers = {{X-Session-Id = "{client.session}"}}\n'
            '[[operations]]\ninclude-path = "/session/delete"\n'
            'headers = {X-Session-Id = "another"}\n'
        )
        result = subprocess.run(
            [
                *(
                    Path(sys.executable).with_name("schemathesis"),
                    "run",
                    f"{server.url}/openapi.json",
                ),
                *("--seed=1", "--max-examples=10", "--phases=examples,coverage,fuzzing"),
                "--mode=positive",
                "--checks=not_a_server_error," + ",".join(f"{one}_conformance" for one in checks),
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
            check=False,
        )
        assert client.ok("jack/state")["fairness"]["deal"] > 1, "it did not play in the session"
    assert result.returncode == 0, result.stdout + result.stderr
    assert f"Tested: {len(functions())}" in result.stdout


def test_it_gives_tools_values_that_play_a_game(data_file, player):
    """Postman, for one, sends each field's default, and a placeholder if there is none."""
    assert next(iter(operation_of(FUNCTIONS["jack/move/hit"])["security"])) == {"cookie": []}
    for path in ("jack/start", "jack/move/hit", "jack/move/stand", "jack/won"):
        fields = described_fields(FUNCTIONS[path])
        player.ok(path, **{name: schema["default"] for name, schema in fields.items()})
    assert all("429" in operation_of(function)["responses"] for function in functions())
