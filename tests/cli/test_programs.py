"""What every command shares: help, suggestions, completion and a quick start."""

import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import click
import pytest

from deucejack_local.cli import main
from tests.support.commands import assert_one_clear_line, example
from tests.support.programs import run
from tests.support.servers import DEUCEJACK
from tools.__main__ import tools
from tools.generate.reference import REFERENCE, commands_of, reference


def test_the_version_is_the_installed_one(deucejack):
    result = deucejack("--version")
    assert (result.returncode, result.stdout) == (0, f"deucejack {version('deucejack')}\n")


@pytest.mark.parametrize("program", [main, tools], ids=lambda program: program.name)
def test_every_command_and_option_has_help(program):
    for name, command in commands_of(program).items():
        assert (command.name, bool(command.help)) == (name, True)
        options = [one for one in command.params if isinstance(one, click.Option)]
        assert [one.name for one in options if not one.help] == [], name
        assert command.help.splitlines()[0] in run(program, name, "-h").stdout


def test_the_reference_is_current():
    assert REFERENCE.read_text("utf-8") == reference(), "Run `make generate`."


def test_with_no_command_it_lists_them_and_fails(deucejack):
    result = deucejack()
    assert (result.returncode, result.stdout, result.stderr) == (2, "", deucejack("-h").stdout)
    assert "host-key" in result.stderr


@pytest.mark.parametrize(
    ("words", "naming"),
    [
        ("simulat basic", "simulate"),
        ("EXPORT a.jsonl", "export"),
        ("--verison", "--version"),
        ("simulate basic --round 5", "--rounds"),
        ("plan --hitSoft false", "--hit-soft-17"),
        ("plan --decks", "--decks"),
        ("simulate", "STRATEGY"),
        ("verify a.json \x1b[2J", r"\x1b[2J"),
        ("\x1b[2J", r"\x1b[2J"),
    ],
)
def test_a_slip_gets_one_line_with_what_was_meant(deucejack, words, naming):
    assert_one_clear_line(deucejack(*words.split()), naming)


@pytest.mark.parametrize("words", ["--delete-data=yes", "--port=1", "Memory=512"])
def test_a_tool_takes_no_other_tools_options(words):
    assert_one_clear_line(run(tools, "status", "cards", words), words.partition("=")[0])


def test_bash_completes_commands_options_and_values():
    setup = example("docs/commands.md", "bash_source").strip()
    offered = {
        "sim": "simulate",
        "plan --bankr": "--bankroll",
        "simulate basic --surrender f": "false",
        "invoke JackHi": "JackHitFunction",
    }
    press_tab = """
        COMP_WORDS=(deucejack $words) COMP_CWORD=$(wc -w <<< $words) COMPREPLY=()
        _deucejack_completion deucejack; echo "${COMPREPLY[@]}"
    """
    script = f"PATH={Path(DEUCEJACK).parent}:$PATH; {setup}; for words; do {press_tab} done"
    shown = subprocess.check_output(["bash", "-c", script, "bash", *offered], text=True)
    assert shown.splitlines() == list(offered.values())


@pytest.mark.parametrize(
    ("flag", "unwanted"),
    [
        ("--version", {"deucejack.games", "importlib.metadata", "sqlite3"}),
        ("--help", {"boto3", "granian", "gymnasium", "matplotlib", "numpy"}),
    ],
)
def test_it_starts_without_what_is_slow_to_import(flag, unwanted):
    command = [sys.executable, "-X", "importtime", DEUCEJACK, flag]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.split()[-1] for line in result.stderr.splitlines()}
    assert imported & {"click", *unwanted} == {"click"}
