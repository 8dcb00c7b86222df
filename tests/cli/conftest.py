import json
import os
import subprocess

import pytest

from deucejack_local.cli import main
from tests.support.programs import run
from tests.support.servers import DEUCEJACK, Server


@pytest.fixture(scope="session")
def shared_server():
    """For tests that only play, each in a session of its own."""
    with Server({"DEUCEJACK_DB": "games.db"}) as server:
        yield server


@pytest.fixture
def deucejack(capfd):
    """The command, in this process. What its workers print joins its standard error."""

    def run_here(*arguments, **options):
        capfd.readouterr()
        result = run(main, *arguments, **options)
        result.stderr += capfd.readouterr().err
        return result

    return run_here


@pytest.fixture
def deucejack_apart():
    """For what only a process of its own can show."""

    def run_apart(*arguments, stdin=None, preexec_fn=None, **env):
        command = [DEUCEJACK, *map(str, arguments)]
        options = {"capture_output": True, "text": True, "timeout": 120, "preexec_fn": preexec_fn}
        return subprocess.run(command, input=stdin, env=os.environ | env, check=False, **options)

    return run_apart


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def save(name, source, encoding="utf-8"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(source, encoding=encoding)
        return name

    return save


@pytest.fixture
def simulate(deucejack):
    def report_of(*arguments, status=0, **env):
        result = deucejack("simulate", *arguments, "--json", **env)
        assert result.returncode == status, result.stderr
        return json.loads(result.stdout)

    return report_of
