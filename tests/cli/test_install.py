"""Each way of installing gives a server and a library that work away from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml

from tests.support.commands import assert_one_clear_line
from tests.support.runtime import PYTHON
from tests.support.sandbox import REPO
from tests.support.servers import Server
from tools.aws.smoke import over_http, smoke_test

UV = [sys.executable, "-m", "uv"]
PINS = "--constraint", REPO / "requirements/serve.txt"


def assert_serves(command, **env):
    with Server({"DEUCEJACK_DB": "games.db", **env}, command) as server:
        smoke_test(over_http(server.url))


def resolved_from_wheels(python, platform):
    resolve = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--only-binary=:all:"]
    target = [f"--python-version={python}", f"--python-platform={platform}"]
    pins = [REPO / "requirements/serve.txt", REPO / "requirements/lab.txt"]
    env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "13.0"}
    return subprocess.check_output([*resolve, "--no-deps", *target, *pins], env=env, text=True)


@pytest.fixture(scope="module", autouse=True)
def resolutions():
    """They only wait for the package index, so they start first and are read last."""
    pythons, platforms = ("3.15", "3.13"), ("x86_64-manylinux_2_28", "x86_64-apple-darwin")
    with ThreadPoolExecutor() as pool:
        yield pool.map(resolved_from_wheels, pythons, platforms)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the source archive, which must therefore be whole too."""
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([*UV, "build", "--quiet", "--out-dir", folder, REPO], check=True)
    (built,) = folder.glob("*.whl")
    return built


def test_the_wheel_holds_only_what_a_user_runs(wheel):
    with ZipFile(wheel) as archive:
        paths = [Path(name) for name in archive.namelist() if ".dist-info/" not in name]

    def inside(folder):
        below = (path.relative_to(folder) for path in paths if path.is_relative_to(folder))
        return {path.parts[0] for path in below if len(path.parts) > 1}

    assert inside("") == {"deucejack", "deucejack_local"}
    assert inside("deucejack_local/app") == {"functions", "web"}
    rooms = {"app", "cli", "server", "transfer", "verify"}
    assert inside("deucejack_local") == rooms
    assert [path for path in paths if path.suffix in (".pyc", ".nbi", ".nbc", ".db")] == []


def git_url():
    asked = ["git", "-C", REPO, "rev-parse", "--is-shallow-repository"]
    if subprocess.check_output(asked, text=True).strip() == "true":
        pytest.skip("Given a shallow clone by pip, git can start processes without end.")
    return f"git+{REPO.as_uri()}"


def install(env, *wanted):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", env], check=True)
    subprocess.run([*UV, "pip", "install", "--quiet", "--python", env, *PINS, *wanted], check=True)


def test_a_git_url_serves(tmp_path):
    """The manual gives the URL to pip, but uv gets the rest far more quickly."""
    url, env = git_url(), tmp_path / "env"
    install(env, "--requirement", REPO / "pyproject.toml")
    pip = [sys.executable, "-m", "pip", "--python", env]
    subprocess.run([*pip, "install", "--quiet", "--no-compile", *PINS, url], check=True)
    assert_serves([env / "bin/deucejack", "serve"])


def test_the_wheel_serves_simulates_and_is_a_library(tmp_path, wheel):
    install(tmp_path / "env", wheel)
    assert_serves([tmp_path / "env/bin/deucejack", "serve"])

    def run(program, *arguments):
        command = [tmp_path / "env/bin" / program, *arguments]
        return subprocess.run(command, cwd="/", capture_output=True, text=True, check=False)

    library = run("python", "-m", "doctest", "-o", "ELLIPSIS", REPO / "docs/library.md")
    assert library.returncode == 0, library.stdout
    assert list(tmp_path.glob("env/lib/*/site-packages/deucejack/py.typed"))
    simulated = run("deucejack", "simulate", REPO / "examples/hi_lo.py", "--rounds", "20")
    assert (simulated.returncode, simulated.stderr) == (0, "")
    assert_one_clear_line(run("deucejack", "plan"), "make lab")
    (line,) = run("python", REPO / "examples/learn.py").stderr.splitlines()
    assert "make lab" in line


def test_the_dockerfiles_commands_work_outside_docker(tmp_path):
    for line in (REPO / ".dockerignore").read_text().splitlines():
        if line.startswith("!"):
            (tmp_path / "src").mkdir(exist_ok=True)
            copy = shutil.copytree if (REPO / line[1:]).is_dir() else shutil.copy
            copy(REPO / line[1:], tmp_path / "src" / line[1:])
    dockerfile = (REPO / "Dockerfile").read_text()
    rooted = re.sub(r'(?<=[ "=])/(?=src|opt|data)', f"{tmp_path}/", dockerfile)
    steps = [line.split(" ", 1) for line in rooted.splitlines() if line[:1].isalpha()]

    path = f"{Path(PYTHON).parent}{os.pathsep}{os.environ['PATH']}"  # the image's Python is 3.13
    quickly = {"PATH": path, "PIP_COMPILE": "false"}  # few of the modules are ever imported
    for command in (argument for verb, argument in steps if verb == "RUN"):
        subprocess.run(command, shell=True, check=True, env=os.environ | quickly)
    shutil.rmtree(tmp_path / "src")

    last = dict(steps)
    *start, host = json.loads(last["CMD"])
    assert host == "0.0.0.0"
    assert int(last["USER"]) > 0
    env = dict(argument.split("=") for verb, argument in steps if verb == "ENV")
    assert env.keys() == {"DEUCEJACK_DB", "DEUCEJACK_IN_CONTAINER"}
    assert_serves([*start, "127.0.0.1"], **env, DEUCEJACK_THROWAWAY="yes")  # there is no volume
    assert (tmp_path / "data/deucejack.db").exists()
    heroku = yaml.safe_load((REPO / "heroku.yml").read_text())
    assert f"CMD {json.dumps(heroku['run']['web'].split())}" in dockerfile


def test_every_pin_has_a_wheel_on_the_newest_python_and_on_an_intel_mac(resolutions):
    assert ["numpy==" in resolved for resolved in resolutions] == [True, True]
