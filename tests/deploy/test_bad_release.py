"""A copy of the project is deployed to ministack by `emulate`, broken, and deployed again."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import time

import boto3
import pytest

from tests.deploy.test_deploy import deployed_player, layer_versions, switches
from tests.support.players import USER_WINS
from tests.support.project import copy_project, edit
from tests.support.sandbox import REPO
from tests.support.servers import Server
from tools.aws.pages import live_pages
from tools.aws.spending import pause
from tools.aws.stack import Stack

AWS = [sys.executable, "-m", "tools.aws"]
NEEDS_A_HIT = "TS TH 4D 8C 6S"


@pytest.fixture
def project(build, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", copy_project(tmp_path)["PYTHONPATH"])
    shutil.copytree(build, tmp_path / build.relative_to(REPO))
    return tmp_path


def differences(*builds):
    one, other = (
        {
            (path.relative_to(build).as_posix(), hashlib.sha256(path.read_bytes()).digest())
            for path in build.rglob("*")
            if path.is_file()
        }
        for build in builds
    )
    return {name for name, _ in one ^ other}


def test_it_is_put_back_with_its_pages_and_its_own_settings(build, project, monkeypatch):
    guided = '[default.deploy.parameters]\nparameter_overrides = "BurstLimit=1"\n'
    (project / "samconfig.toml").write_text(f"version = 0.1\n{guided}")
    command = ["sh", "-c", 'exec "$@" --port "$PORT"', "sh", *AWS, "emulate", "example"]
    with Server({"AWS_PROFILE": "must-not-be-used"}, command) as emulator:
        deadline = time.monotonic() + 300
        while "Ctrl-C" not in emulator.output():
            assert emulator.process.poll() is None, emulator.output()[-3000:]
            assert time.monotonic() < deadline
            time.sleep(0.5)
        (call,) = re.findall(r"^ +(curl .*)", emulator.output(), re.MULTILINE)
        assert "sessionId" in subprocess.check_output(
            f"{call} -s", shell=True, cwd=project, text=True
        )

        monkeypatch.setenv("AWS_ENDPOINT_URL", emulator.url)
        stack = Stack("example", boto3.Session())
        parameters, pages = stack.parameters(), live_pages(stack)
        assert [parameters[name] for name in ("MonthlyLimit", "RateLimit", "BurstLimit")] == [
            "10",
            "20",
            "30",
        ]

        pause(stack)
        numpy_versions = layer_versions(stack, "NumPyLayer")
        edit(project / "functions/jack_hit/app.py", "seat, receipt =", "raise RuntimeError  #")
        edit(project / "layers/engine/deucejack/games/jack/views.py", "game.winner or ", "")
        edit(project / "web/index.html", "Nothing up our sleeve", "A bad release")
        (project / "web/new.html").write_text("")
        bad = subprocess.run(
            [*AWS, "deploy", "example", "Memory=1024"],
            env=os.environ,
            capture_output=True,
            text=True,
            check=False,
        )

        assert bad.returncode == 2, bad.stdout[-3000:] + bad.stderr[-3000:]
        verdict = bad.stderr.splitlines()[-1]
        assert re.search(
            "smoke test failed: POST /jack/move/hit .* previous release was put back", verdict
        )
        assert (stack.parameters(), live_pages(stack)) == (parameters, pages)
        assert switches(stack) == (0, 0, False), "a pause outlasts a deploy and its undoing"
        assert deployed_player(stack).play_blackjack(cards=USER_WINS) == "user"
        assert deployed_player(stack).play_blackjack(cards=NEEDS_A_HIT) == "user"

        # That was a second build, in another folder, and only what was edited came out different.
        assert differences(build, project / build.relative_to(REPO)) == {
            "built-from",
            "JackHitFunction/app.py",
            "EngineLayer/python/deucejack/games/jack/views.py",
            "EngineLayer/python/deucejack/games/jack/__pycache__/views.cpython-313.pyc",
        }
        assert layer_versions(stack, "NumPyLayer") == numpy_versions
