"""The recipe's `sam local` side, short of Docker: SAM's own gateway and variables, our handlers."""

import json
from types import SimpleNamespace

import pytest
from samcli.commands.local.lib.local_lambda import LocalLambdaRunner
from samcli.lib.providers.api_provider import ApiProvider
from samcli.lib.providers.sam_function_provider import SamFunctionProvider
from samcli.lib.providers.sam_stack_provider import SamLocalStackProvider
from samcli.local.apigw.local_apigw_service import LocalApigwService

from deucejack_local.server.lambdas import invoke
from deucejack_local.template import functions
from tests.support.players import USER_WINS
from tests.support.sandbox import REPO


@pytest.fixture(scope="module")
def stacks():
    overrides = {"Architecture": "x86_64"}
    return SamLocalStackProvider.get_stacks(
        str(REPO / "template.yaml"), parameter_overrides=overrides
    )[0]


def test_the_recipe_sets_the_architecture_and_the_local_table(stacks):
    provider = SamFunctionProvider(stacks)
    recipe = json.loads((REPO / "local/sam-local-env.json").read_text())
    runner = LocalLambdaRunner(None, provider, str(REPO), str(REPO), env_vars_values=recipe)
    function = provider.get("JackStartFunction")
    variables = runner._make_env_vars(function).resolve()
    assert function.architectures == ["x86_64"]
    assert variables.items() >= recipe["Parameters"].items()
    assert variables["AWS_SAM_LOCAL"] == "true"  # what turns on the guard against real tables


def test_a_function_with_numpy_keeps_the_engine_and_uses_one_thread(stacks):
    """test_build.py checks that just those which solve have it."""
    solving = [one for one in SamFunctionProvider(stacks).get_all() if len(one.layers) > 1]
    assert {one.name for one in solving} >= {
        f"{name}Function"
        for name in ("CasinoMove", "CasinoOdds", "ChallengeCreate", "ChallengeJoin")
    }
    assert "SpendingGuardFunction" not in {one.name for one in solving}
    for function in solving:
        assert {layer.layer_id for layer in function.layers} == {"EngineLayer", "NumPyLayer"}
        assert function.environment["Variables"]["OPENBLAS_NUM_THREADS"] == "1"


def test_a_game_through_sams_gateway(stacks, table):
    by_name = {function.name: function for function in functions()}

    def in_place_of_docker(name, event, stdout, **_):
        stdout.write_str(json.dumps(invoke(by_name[name], json.loads(event))))

    runner = SimpleNamespace(invoke=in_place_of_docker, is_debugging=lambda: False)
    gateway = LocalApigwService(ApiProvider(stacks).api, runner)
    gateway.create()
    browser = gateway._app.test_client()

    assert browser.post("/jack/start", data={"cards": USER_WINS}).json["practice"]
    assert browser.post("/jack/move/stand?deal=1").json["computer"]["total"] == 18
    assert browser.post("/jack/won", json={"deal": 1}).text == "user"
    assert browser.get("/jack/odds?hand=9,7&dealer=7").json["best"] == "stand"
