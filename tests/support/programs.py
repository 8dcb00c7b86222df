"""Runs a Click program in this process, and reports as `subprocess.run` does."""

import inspect
import os
import sys
from subprocess import CompletedProcess
from types import SimpleNamespace
from unittest.mock import patch

from click.testing import CliRunner

# Later versions of Click always keep the two streams apart.
_APART = {"mix_stderr": False} if "mix_stderr" in inspect.signature(CliRunner).parameters else {}


def run(program, *arguments, stdin=None, **env):
    """A variable that is None is unset. Any that the program sets is put back."""

    def main(**asked):
        try:
            program.main(**asked)
        finally:
            sys.stderr.flush()  # which Click 8.1 forgets

    words, flushed = [*map(str, arguments)], SimpleNamespace(name=program.name, main=main)
    runner = CliRunner(env.get("PYTHONIOENCODING", "utf-8"), **_APART)
    with patch.dict(os.environ):
        result = runner.invoke(flushed, words, stdin, env, catch_exceptions=False)
    return CompletedProcess(words, result.exit_code, result.stdout, result.stderr)
