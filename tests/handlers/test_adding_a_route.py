"""The steps of "Adding a route" in docs/architecture.md, followed in a copy of the project."""

import json
import os
import subprocess
import sys
from typing import TypedDict

import pytest

from deucejack_local.failure import Failure
from deucejack_local.server.routes import missing_steps
from tests.support.commands import example
from tests.support.project import copy_project, edit
from tests.support.servers import Server
from tools.generate.schemas import Schemas

# Renamed, or these tests would fail for a reader who has followed the guide.
HANDLER, FUNCTION = (
    block.replace("shoe", "trial").replace("Shoe", "Trial")
    for block in (
        example("docs/architecture.md", "@endpoint"),
        example("docs/architecture.md", "CodeUri"),
    )
)
SESSION_HANDLER = '''
from deucejack.api.endpoint import endpoint
from deucejack.api.request import Request
from deucejack.api.response import Answer
from deucejack.sessions.lookup import live_session


@endpoint("GET /trial/expiry")
def handler(request: Request) -> Answer[int]:
    """Say when the session ends."""
    return Answer(live_session(request).expires_at)
'''
SESSION_FUNCTION = FUNCTION.replace(
    "      Events:", "      Policies: [!Ref ReadSessions]\n      Events:"
)
# Those that look at every route, and need neither moto nor a build.
CHECKS = [
    "tests/deploy/test_template.py",
    "tests/deploy/test_smoke.py::test_it_calls_every_route",
    "tests/handlers/test_adding_a_route.py::test_no_route_lacks_a_step",
    "tests/contract/test_shape.py::test_every_package_is_registered_and_every_function_has_its_folder",
    "tests/handlers/test_openapi.py::test_all_three_have_the_same_routes",
    "tests/handlers/test_openapi.py::test_real_answers_fit_their_schemas_and_have_no_undescribed_field",
]


def add_route(project, name, handler, function=FUNCTION):
    (project / f"functions/trial_{name}").mkdir()
    (project / f"functions/trial_{name}/app.py").write_text(handler)
    neighbour = "  SessionFunction:\n"
    named = function.replace("size", name).replace("Size", name.title())
    edit(project / "template.yaml", neighbour, named + neighbour)


def test_no_route_lacks_a_step():
    assert list(missing_steps()) == []


def test_each_step_that_is_left_out_is_named(tmp_path, data_file):
    env = os.environ | copy_project(tmp_path)
    add_route(tmp_path, "unlisted", HANDLER, function="")
    add_route(tmp_path, "size", HANDLER.replace(", example=6", ""))
    add_route(tmp_path, "twin", HANDLER, FUNCTION.replace("/trial/size", "/jack/stats"))
    add_route(tmp_path, "dot", HANDLER.replace("/size", "/a.b"), FUNCTION.replace("/size", "/a.b"))
    add_route(tmp_path, "expiry", SESSION_HANDLER)
    add_route(tmp_path, "odds", SESSION_HANDLER.replace("expiry", "odds"), SESSION_FUNCTION)
    with Server(env, [sys.executable, "-m", "deucejack_local", "serve"]) as server:
        warnings = [line for line in server.output().splitlines() if line.startswith("Warning")]
    for subject, naming in [
        ("functions/trial_unlisted", "CodeUri"),
        ("GET /trial/size", "make generate"),
        ("TrialSizeFunction", "decks"),
        ("GET /jack/stats", "2 functions"),
        ("TrialTwinFunction", "GET /trial/size"),
        ("TrialDotFunction", "no dot"),
        ("TrialExpiryFunction", "Policies"),
        ("TrialOddsFunction", "cached"),
    ]:
        assert any(subject in line and naming in line for line in warnings), subject


def test_the_guides_route_and_a_session_route_are_described_and_pass_the_checks(tmp_path):
    env = os.environ | copy_project(tmp_path)

    def run(*module_and_arguments):
        command = [sys.executable, "-m", *module_and_arguments]
        result = subprocess.run(
            command, cwd=tmp_path, env=env, capture_output=True, text=True, check=False
        )
        assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]

    add_route(tmp_path, "size", HANDLER)
    add_route(tmp_path, "expiry", SESSION_HANDLER, SESSION_FUNCTION)
    run("tools", "generate")

    spec = json.loads((tmp_path / "web/openapi.json").read_text())
    assert spec["paths"]["/trial/size"]["get"]["operationId"] == "trialSize"
    assert spec["components"]["schemas"]["TrialSize"]["required"] == ["cards"]
    assert "SESSION_ID" in (tmp_path / "events/trial_expiry.json").read_text()
    run("pytest", "--quiet", "--disable-plugin-autoload", "--show-capture=no", *CHECKS)


class PlainView:
    cards: int


@pytest.mark.parametrize(
    ("view", "fix"),
    [
        pytest.param(
            TypedDict("OldView", {"cards": int}),
            "OldView.*from typing_extensions",
            marks=pytest.mark.skipif(sys.version_info >= (3, 12), reason="either works there"),
        ),
        (PlainView, "PlainView.*Build it from TypedDicts"),
    ],
)
def test_a_view_that_cannot_be_described_is_named_with_its_fix(view, fix):
    with pytest.raises(Failure, match=fix):
        Schemas().of(view)
