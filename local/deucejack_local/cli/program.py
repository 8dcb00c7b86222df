"""What `deucejack` and the repository's tools add to Click."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from pkgutil import resolve_name
from typing import Any

import click

from deucejack_local.failure import Failure, failures_as_one_line


def hyphenated(name: str) -> str:
    """The API's spelling of an option is accepted too."""
    return re.sub(r"(?<=[a-z])([A-Z]|[0-9]+)", lambda found: f"-{found[0].lower()}", name)


class Program(click.Group):
    """It imports a command when that is asked for, and gives up in one line, with status 2."""

    def __init__(self, *, homes: Mapping[str, str], **settings: Any) -> None:
        """`homes` gives each command's place, as `module:name`."""
        spellings = {"help_option_names": ["-h", "--help"], "token_normalize_func": hyphenated}
        super().__init__(context_settings=spellings, **settings)
        self._homes = homes

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self._homes, *self.commands]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        home = self._homes.get(cmd_name)
        return resolve_name(home) if home else self.commands.get(cmd_name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        known = self.list_commands(ctx)
        if args[0] not in known and not ctx.resilient_parsing:
            likely = get_close_matches(args[0].lower(), known, n=1)
            ctx.fail(
                f"No such command {args[0]!r}." + (f" Did you mean {likely[0]}?" if likely else "")
            )
        return super().resolve_command(ctx, args)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _giving_up_in_one_line():
            if not (args or ctx.resilient_parsing):
                click.echo(ctx.get_help(), err=True)
                ctx.exit(2)  # which Click's own versions disagree on
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _giving_up_in_one_line():
            return super().invoke(ctx)


@contextmanager
def _giving_up_in_one_line() -> Iterator[None]:
    """Within Click's own handling, which exits with 1 and prints users' text as it is."""
    with failures_as_one_line():
        try:
            yield
        except click.UsageError as error:
            see = f" (see {error.ctx.command_path} --help)" if error.ctx else ""
            raise Failure(error.format_message() + see) from None
