"""The output of `sam build`, under AWS's runtime client, with nothing else on its path."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import botocore.session
import pytest
from botocore.config import Config

from deucejack_local.template import functions
from tests.support.players import USER_WINS, Player
from tests.support.runtime import PYTHON, lambda_environment, running
from tests.support.sandbox import REPO

NO_OVERRIDES = Config(ignore_configured_endpoint_urls=True)


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sam") / "build"
    sam = Path(sys.executable).with_name("sam")
    subprocess.run([sam, "build", "--build-dir", folder], cwd=REPO, check=True)
    return folder


def run_built(build, function, code, *flags, **env):
    env = os.environ | lambda_environment(build, function) | env
    command = [PYTHON, *flags, "-c", code]
    return subprocess.run(command, env=env, cwd=build, capture_output=True, text=True, check=True)


def test_the_runtime_brings_none_of_our_dependencies(build):
    code = "import importlib.util as u; print(u.find_spec('botocore'), u.find_spec('deucejack'))"
    assert run_built(build, "none", code, PYTHONPATH="").stdout == "None None\n"


def test_whole_games_on_the_built_functions(build, table):
    with ExitStack() as stack:
        live = {one: stack.enter_context(running(build, one.name, {})) for one in functions()}
        player = Player(lambda function, event: live[function].invoke(event))

        player.play_every_route()
        assert player.stats()["gamesPlayed"] == player.stats("acey")["bets"] == 2
        assert player.play_blackjack(cards=USER_WINS) == "user"
        assert len(player.history()) == 3
        assert player.send("jack/move/hit").body["code"] == "illegal-move"


def test_the_trimmed_sdk_still_reads_errors(build, table):
    code = (
        "from collections import Counter\n"
        "from deucejack.storage.selection import current_store\n"
        "from deucejack.storage.store import Record, Write\n"
        "for counts in Counter(), Counter(played=1):\n"
        "    try: current_store().commit(Write('ann', Record(2, 0, ''), 'jack', counts))\n"
        "    except Exception as error: print(type(error).__name__)"
    )
    assert run_built(build, "JackStartFunction", code).stdout.split() == ["VersionConflict"] * 2


def test_the_trimmed_sdk_finds_dynamodb_in_every_region(build):
    session = botocore.session.get_session()
    stock = {
        region: session.create_client("dynamodb", region, config=NO_OVERRIDES).meta.endpoint_url
        for partition in session.get_available_partitions()
        for region in session.get_available_regions("dynamodb", partition)
    }
    code = (
        f"import boto3, json; regions = {list(stock)}\n"
        "print(json.dumps({r: boto3.client('dynamodb', r).meta.endpoint_url for r in regions}))"
    )
    found = run_built(build, "none", code, AWS_IGNORE_CONFIGURED_ENDPOINT_URLS="true")
    assert len(stock) > 30
    assert json.loads(found.stdout) == stock


@pytest.mark.parametrize(
    ("function", "unwanted"),
    [
        ("JackOddsFunction", {"boto3", "botocore.session", "sqlite3"}),
        ("AceyOddsFunction", {"boto3", "botocore.session", "sqlite3", "deucejack.coach.table"}),
        (
            "JackStartFunction",
            {"sqlite3", "multiprocessing", "aws_lambda_powertools.utilities.data_classes.s3_event"},
        ),
    ],
)
def test_a_function_imports_only_what_it_needs_and_all_from_bytecode(build, function, unwanted):
    code = (
        "import app, gc, sys; assert gc.isenabled() and gc.get_freeze_count(); print(*sys.modules)"
    )
    result = run_built(build, function, code, "-v", DEUCEJACK_TABLE="games")
    assert not unwanted & set(result.stdout.split())
    loads = [line for line in result.stderr.splitlines() if "code object from" in line]
    from_layer = [line for line in loads if "EngineLayer" in line]
    assert from_layer
    assert all(line.endswith(".pyc'") for line in from_layer)
