"""A copy of the project is deployed to ministack by `emulate`, broken, and deployed again."""

import os
import re
import shutil
import subprocess
import sys
import time

import boto3
import pytest

from deucejack_local.aws.pages import live_pages
from deucejack_local.aws.stack import Stack
from tests.deploy.test_deploy import deployed_player
from tests.support.players import USER_WINS
from tests.support.sandbox import REPO
from tests.support.servers import Server

AWS = [sys.executable, "-m", "deucejack_local.aws"]


@pytest.fixture
def project(tmp_path, monkeypatch):
    for folder in ("events", "functions", "layers", "local", "stacks", "web"):
        shutil.copytree(REPO / folder, tmp_path / folder)
    shutil.copy(REPO / "template.yaml", tmp_path)
    (tmp_path / ".venv").symlink_to(REPO / ".venv")
    monkeypatch.setenv("PYTHONPATH", f"{tmp_path}/layers/engine:{tmp_path}/local")
    return tmp_path


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_it_is_put_back_with_its_pages_and_its_own_settings(project, monkeypatch):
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
            "smoke test failed: POST /jack/won .* previous release was put back", verdict
        )
        assert (stack.parameters(), live_pages(stack)) == (parameters, pages)
        assert deployed_player(stack).play_blackjack(cards=USER_WINS) == "user"
