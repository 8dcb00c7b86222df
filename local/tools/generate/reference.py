"""The part of docs/commands.md that comes from the commands' help and from the Makefile."""

import re
from collections import defaultdict
from textwrap import fill

import click

from deucejack_local.cli import main
from deucejack_local.template import APP_ROOT

REFERENCE = APP_ROOT / "docs/commands.md"

_START = "<!-- From here on, `make generate` writes this page from the help and the Makefile. -->"


def reference() -> str:
    by_hand, _, _ = REFERENCE.read_text("utf-8").partition(_START)
    return "\n\n".join([by_hand + _START, *_commands(), "## Make targets", _targets()]) + "\n"


def commands_of(program: click.Group) -> dict[str, click.Command]:
    context = click.Context(program)
    found = {name: program.get_command(context, name) for name in program.list_commands(context)}
    return {name: command for name, command in found.items() if command}


def _commands() -> list[str]:
    """An option that several commands take is listed once, after them all."""
    commands, takers = commands_of(main), defaultdict(list)
    for name, command in commands.items():
        for line in _options(command):
            takers[line].append(name)
    parts, shared = [], defaultdict(list)
    for name, command in commands.items():
        usage = ["deucejack", name, *command.collect_usage_pieces(_context_of(command))]
        own = [line for line in _options(command) if takers[line] == [name]]
        parts += [
            f"## {name}",
            f"`{' '.join(usage)}`",
            _wrapped(command.help or ""),
            "\n".join(own),
        ]
    for line, names in takers.items():
        if len(names) > 1:
            shared[" and ".join(names)].append(line)
    for both, lines in shared.items():
        parts += [f"## Options of {both}", "\n".join(lines)]
    return [part for part in parts if part]


def _context_of(command: click.Command) -> click.Context:
    """With the program's settings, since a command keeps the help option of its first context."""
    return click.Context(command, **main.context_settings)


def _options(command: click.Command) -> list[str]:
    options = (one for one in command.params if isinstance(one, click.Option))
    records = (one.get_help_record(_context_of(command)) for one in options)
    return [_item(*record) for record in records if record]


def _targets() -> str:
    described = re.findall(r"^([a-z-]+):.*## (.*)", (APP_ROOT / "Makefile").read_text(), re.M)
    return "\n".join(_item(target, f"{words}.") for target, words in described)


def _item(name: str, words: str) -> str:
    return f"- `{name}`: {_wrapped(words, ' ' * 2, len(name) + 6)}"


def _wrapped(words: str, indent: str = "", taken: int = 0) -> str:
    """Flags and variables are set as code, or Markdown would take $ for mathematics."""
    text = re.sub(r"--[a-z0-9-]+|'[^ ]+'|\$[A-Z_]+", r"`\g<0>`", " ".join(words.split()))
    return fill(
        text, 100, initial_indent=" " * taken, subsequent_indent=indent, break_on_hyphens=False
    ).lstrip()
