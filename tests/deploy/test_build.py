"""The output of `sam build`, under AWS's runtime client, with nothing else on its path."""

import ast
import base64
import csv
import hashlib
import json
import os
import re
import subprocess
import sys
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import botocore.session
import pytest
from botocore.config import Config

from deucejack.api.endpoint import Needs
from deucejack.games import GAMES
from deucejack_local.server.lambdas import handler_of, http_event
from deucejack_local.table import create_table
from deucejack_local.template import functions
from deucejack_local.verify.report import verify_file
from layers.packing.engine import SERVICES
from tests.support.explorer import play_every_route
from tests.support.players import USER_WINS, Player
from tests.support.project import copy_project
from tests.support.runtime import PYTHON, lambda_environment, layers_of, running
from tests.support.sandbox import REPO

NO_OVERRIDES = Config(ignore_configured_endpoint_urls=True)


def run_built(build, function, code, **env):
    env = os.environ | lambda_environment(build, function) | env
    command = [PYTHON, "-c", code]
    return subprocess.run(command, env=env, cwd=build, capture_output=True, text=True, check=True)


def test_the_runtime_brings_none_of_our_dependencies(build):
    code = "import importlib.util as u; print(u.find_spec('botocore'), u.find_spec('deucejack'))"
    assert run_built(build, "none", code, PYTHONPATH="").stdout == "None None\n"


@pytest.fixture(scope="module")
def live(build, dynamodb, moto_url):
    """Gives a function as it runs, and starts each one only once."""
    create_table(dynamodb, "built")
    env = {"DEUCEJACK_TABLE": "built", "AWS_ENDPOINT_URL": moto_url, "PYTHONVERBOSE": "1"}
    with ExitStack() as stack:
        yield cache(lambda function: stack.enter_context(running(build, function.name, env)))
    dynamodb.delete_table(TableName="built")


def test_whole_games_on_the_built_functions(live, tmp_path, capsys):
    player = Player(lambda function, event: live(function).invoke(event))
    assert player.play_blackjack(cards=USER_WINS) == "user"
    assert player.send("jack/move/hit").body["code"] == "illegal-move"
    player.play_blackjack()
    assert (player.stats()["gamesPlayed"], len(player.history())) == (1, 2)
    assert play_every_route(player) == set(functions())

    player = player.newcomer()
    player.ok("casino/start", decks=1, clientSeed="first")
    while not (state := player.finish_round())["shoe"]["shuffleNext"]:
        player.ok("casino/deal", clientSeed=f"after {state['round']}")
    (tmp_path / "shoe.json").write_text(json.dumps(player.history("casino")))
    assert verify_file(str(tmp_path / "shoe.json"))
    assert "0 unproved, 0 failed" in capsys.readouterr().out


def test_numpy_is_there_for_either_architecture(build):
    machines = {"x86_64": 62, "aarch64": 183}  # as an ELF header numbers them
    layer, modules = build / "NumPyLayer/python", {}
    for machine, number in machines.items():
        found = list(layer.rglob(f"*.cpython-313-{machine}-linux-gnu.so"))
        assert {path.read_bytes()[18] for path in found} == {number}
        modules[machine] = {path.name.partition(".")[0] for path in found}
        wanted = re.findall(rb"lib[\w.]+-[0-9a-f]{8}[\w.-]*", b"".join(map(Path.read_bytes, found)))
        assert {(layer / "numpy.libs" / name.decode()).read_bytes()[18] for name in wanted} == {
            number
        }
    assert "_multiarray_umath" in modules["x86_64"] == modules["aarch64"]
    sizes = [path.stat().st_size for path in build.glob("*Layer/**/*")]
    assert sum(sizes) < 250e6, "Lambda's limit for a function with its layers"
    assert not (build / "EngineLayer/python/numpy").exists()


def test_libraries_ship_as_their_makers_wrote_them(build):
    """Every file is held against the hash that its wheel recorded."""
    layer, checked = build / "EngineLayer/python", set()
    for record in layer.glob("*.dist-info/RECORD"):
        for name, digest, _ in csv.reader(record.read_text().splitlines()):
            data = re.fullmatch(r"boto(?:3|core)/data/(?:([^/]+)/.*|(endpoints)\.json.*)", name)
            is_dropped = data and data[1] not in SERVICES
            if digest and not is_dropped:
                found = hashlib.sha256((layer / name).read_bytes()).digest()
                assert f"sha256={base64.urlsafe_b64encode(found).decode().rstrip('=')}" == digest
                checked.add(name)
    assert {"boto3/compat.py", "botocore/data/dynamodb/2012-08-10/service-2.json.gz"} <= checked
    assert {path.name for path in layer.glob("botocore/data/*/") if path.is_dir()} == SERVICES


def services_used(source):
    """What each call that makes a client or a resource names. None, unless it is plain text."""
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call):
            name = getattr(call.func, "attr", getattr(call.func, "id", ""))
            if name in ("client", "resource", "create_client"):
                named = [one.value for one in call.keywords if one.arg == "service_name"]
                yield getattr([*call.args, *named, None][0], "value", None)


def test_the_source_uses_the_listed_aws_services_and_no_other():
    sources = [*REPO.glob("functions/**/*.py"), *REPO.glob("layers/engine/deucejack/**/*.py")]
    used = {service for path in sources for service in services_used(path.read_text())}
    assert used == SERVICES, "list each service in layers/packing/engine.py"
    others = "boto3.client('sqs'); resource(service_name='s3'); aws.create_client(chosen)"
    assert set(services_used(others)) == {"sqs", "s3", None}


def test_the_usual_ways_of_writing_a_handler_work_on_the_layer(build, table):
    code = f"""
import boto3
from aws_lambda_powertools.event_handler import APIGatewayHttpResolver
from aws_lambda_powertools.utilities.data_classes import APIGatewayProxyEventV2, SQSEvent

app, table = APIGatewayHttpResolver(), boto3.resource("dynamodb").Table({table!r})

@app.post("/visit")
def visit():
    changed = table.update_item(
        Key={{"pk": "page", "sk": "visits"}},
        UpdateExpression="ADD seen :one",
        ExpressionAttributeValues={{":one": 1}},
        ReturnValues="ALL_NEW",
    )
    return {{"seen": int(changed["Attributes"]["seen"])}}

event = {http_event("POST /visit")!r}
print(APIGatewayProxyEventV2(event).path, app.resolve(event, None)["body"], table.item_count)
"""
    assert run_built(build, "none", code).stdout.split() == ["/visit", '{"seen":1}', "1"]


@pytest.mark.parametrize("service", ["dynamodb", "cloudwatch"])
def test_the_trimmed_sdk_finds_a_service_in_every_region(build, service):
    session = botocore.session.get_session()
    stock = {
        region: session.create_client(service, region, config=NO_OVERRIDES).meta.endpoint_url
        for partition in session.get_available_partitions()
        for region in session.get_available_regions(service, partition)
    }
    code = (
        f"import boto3, json; regions = {list(stock)}\n"
        f"print(json.dumps({{r: boto3.client({service!r}, r).meta.endpoint_url for r in regions}}))"
    )
    found = run_built(build, "none", code, AWS_IGNORE_CONFIGURED_ENDPOINT_URLS="true")
    assert len(stock) > 30
    assert json.loads(found.stdout) == stock


@pytest.mark.parametrize("function", functions(), ids=lambda function: function.code.name)
def test_a_function_imports_only_what_it_needs_and_all_from_bytecode(live, function):
    sets_questions = function.code.name in ("challenge_create", "challenge_join")
    # A join solves only for a day's first visitor, and loads NumPy then.
    solves = "NumPyLayer" in layers_of(function.name) and function.code.name != "challenge_join"
    unwanted = {"sqlite3", "aws_lambda_powertools.utilities.data_classes"}
    others = [game for game in GAMES if f"/{game}/" not in function.path and not sets_questions]
    unwanted |= {f"deucejack.games.{game}" for game in others}
    unwanted |= {
        f"deucejack.games.{game}.{tool}"
        for game in GAMES
        for tool in ("generate", "replay", "simulation")
    }
    unwanted |= {"deucejack.library", "deucejack.blackjack.indices"}
    if not sets_questions:
        unwanted.add("deucejack.blackjack.chart")
    if not (sets_questions or "/casino/" in function.path):
        unwanted.add("deucejack.blackjack")
    if handler_of(function).needs is Needs.NOTHING:
        unwanted |= {"boto3", "botocore.session"}
    log = live(function).start_up_log()
    imported = set(re.findall(r"^import '([\w.]+)'", log, re.MULTILINE))
    assert {"app", "deucejack.api.endpoint"} <= imported
    assert not unwanted & imported
    assert ("numpy" in imported) == solves
    loads = [line for line in log.splitlines() if "code object from" in line]
    from_layer = [line for line in loads if "Layer/python" in line]
    assert from_layer
    assert all(line.endswith(".pyc'") for line in from_layer)


@pytest.mark.parametrize("function", ["JackOddsFunction", "ChallengeCreateFunction"])
def test_start_up_freezes_what_it_made_and_leaves_the_collector_on(build, function):
    code = "import app, gc; assert gc.isenabled() and gc.get_freeze_count()"
    run_built(build, function, code, DEUCEJACK_TABLE="games")


def test_importing_the_engine_starts_nothing(build):
    code = (
        "import deucejack, gc, importlib, pkgutil, sys\n"
        "frozen = gc.get_freeze_count()\n"
        "for module in pkgutil.walk_packages(deucejack.__path__, 'deucejack.'):\n"
        "    importlib.import_module(module.name)\n"
        "from deucejack.storage.selection import _dynamodb\n"
        "print(gc.isenabled(), gc.get_freeze_count() - frozen, _dynamodb.cache_info().currsize)"
    )
    result = run_built(build, "CasinoOddsFunction", code, DEUCEJACK_TABLE="games")
    assert result.stdout == "True 0 0\n"


def test_without_python_313_it_still_builds_and_warns(tmp_path):
    project = tmp_path / "project"
    copy_project(project)
    (project / "layers/find-python.sh").write_text("exit 1")
    sam = Path(sys.executable).with_name("sam")
    env = os.environ | {"PATH": f"{sam.parent}{os.pathsep}{os.environ['PATH']}"}
    command = [sam, "build", "JackOddsFunction"]
    built = subprocess.run(
        command, cwd=project, env=env, capture_output=True, text=True, check=True
    )
    is_313 = sys.version_info[:2] == (3, 13)
    assert ("no bytecode" in built.stdout + built.stderr) != is_313
    code = "import app; print(app.handler({'rawQueryString': 'hand=9,7&dealer=7'}, None)['body'])"
    assert (
        '"best": "stand"' in run_built(project / ".aws-sam/build", "JackOddsFunction", code).stdout
    )
