"""The pinned packages have wheels where people install them, so nothing is compiled."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.sandbox import REPO


def resolved_from_wheels(python, platform):
    resolve = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--only-binary=:all:"]
    target = [f"--python-version={python}", f"--python-platform={platform}"]
    pins = [REPO / "requirements/serve.txt", REPO / "requirements/lab.txt"]
    env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "13.0"}
    return subprocess.check_output([*resolve, "--no-deps", *target, *pins], env=env, text=True)


def test_make_run_and_make_lab():
    pythons, platforms = ("3.15", "3.13"), ("x86_64-manylinux_2_28", "x86_64-apple-darwin")
    with ThreadPoolExecutor() as pool:  # each spends its time waiting for the package index
        for resolved in pool.map(resolved_from_wheels, pythons, platforms):
            assert "numpy==" in resolved


def test_plan_says_which_python_an_intel_mac_needs(monkeypatch):
    from deucejack_local import plots

    with monkeypatch.context() as patch:
        patch.setattr(plots, "find_spec", lambda _: None)
        patch.setattr("platform.machine", lambda: "x86_64")
        patch.setattr("sys.platform", "darwin")
        patch.setattr("sys.version_info", (3, 14))
        with pytest.raises(plots.Failure, match=r"PYTHON=python3\.13"):
            plots.require_lab("numba", "This command")
