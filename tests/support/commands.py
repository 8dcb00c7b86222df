"""Runs the docs' commands, and checks what every command promises when it gives up."""

import re
import subprocess

from tests.support.sandbox import REPO
from tests.support.servers import DEUCEJACK


def example(page, containing):
    blocks = re.findall(r"```\w+\n(.*?)```", (REPO / page).read_text(), re.DOTALL)
    return next(block for block in blocks if containing in block)


def run_example(page, containing, url, folder):
    script = example(page, containing).replace("localhost:8080", url)
    script = script.replace(".venv/bin/deucejack", DEUCEJACK)
    return subprocess.check_output(["sh", "-ec", script], cwd=folder, text=True, timeout=120)


def assert_one_clear_line(result, naming):
    assert result.returncode == 2, result.stdout + result.stderr
    (line,) = result.stderr.splitlines()
    assert line.startswith("deucejack: ")
    assert naming in line
