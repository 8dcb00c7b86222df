"""What commands' options share. A field becomes an option, and is read as the API reads it."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from deucejack.api.fields import Field
from deucejack.core.errors import Malformed
from deucejack.core.option import Option
from deucejack.core.typed import number_in
from deucejack.library.extra import NeedsLab
from deucejack_local.cli.program import hyphenated
from deucejack_local.failure import Failure

Callback = TypeVar("Callback", bound=Callable[..., None])
Declared = Field[Any] | Option[Any]

FILE = click.Path(readable=False)  # for completion: whoever opens it says what is wrong

_MOST_CHOICES_SHOWN = 5

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON in place of text.")


def options(*fields: Declared) -> Callable[[Callback], Callback]:
    """The command gets each field's value under its name in snake case."""

    def add_to(command: Callback) -> Callback:
        for field in reversed(fields):
            command = _option(field)(command)
        return command

    return add_to


def _option(field: Declared) -> Callable[[Callback], Callback]:
    """A field whose default is None says in its description what leaving it out means."""
    schema = field.kind.schema()
    words = (
        ["true", "false"] if schema["type"] == "boolean" else [*map(str, schema.get("enum", ()))]
    )
    unlisted = "VALUE" if schema["type"] == "string" else "N"
    default = "" if field.default is None else f" Default: {str(field.default).lower()}."
    return click.option(
        flag_of(field),
        metavar="|".join(words) if 0 < len(words) <= _MOST_CHOICES_SHOWN else unlisted,
        help=field.description + default,
        callback=lambda _context, _option, text: value_of(field, text),
        shell_complete=lambda _context, _option, typed: [
            word for word in words if word.startswith(typed)
        ],
    )


def flag_of(field: Declared) -> str:
    return _flag(field.name)


def value_of(field: Declared, text: str | None) -> Any:
    if text is None:
        return field.default
    try:
        number = number_in(text, by_hand=True)
        return field.kind.read(text if number is None else number)
    except Malformed as error:
        raise Failure(f"Bad {flag_of(field)}: {error}") from None


def was_given(field: Declared) -> bool:
    source = click.get_current_context().get_parameter_source(_parameter_of(field))
    return source is ParameterSource.COMMANDLINE


def values_of(fields: tuple[Declared, ...], given: Mapping[str, Any]) -> dict[str, Any]:
    """By the fields' own names."""
    return {field.name: given[_parameter_of(field)] for field in fields}


def arguments_of(fields: tuple[Declared, ...], given: Mapping[str, Any]) -> dict[str, Any]:
    """For the library: only those that were typed, since some rule others out."""
    return values_of(tuple(filter(was_given, fields)), given)


def with_flags(text: str) -> str:
    """The library names an argument in backticks, or after "Bad". Here it is a flag."""
    command = click.get_current_context().command
    names = "|".join(str(one.name) for one in command.params if isinstance(one, click.Option))
    return re.sub(f"`({names})`|(?<=^Bad )({names})(?=:)", lambda at: _flag(at[1] or at[2]), text)


@contextmanager
def refusals_with_flags() -> Iterator[None]:
    try:
        yield
    except (Malformed, NeedsLab) as error:
        raise Failure(with_flags(str(error)).removeprefix("Bad strategies: ")) from None


def _flag(name: str) -> str:
    return f"--{hyphenated(name).replace('_', '-')}"


def _parameter_of(field: Declared) -> str:
    return hyphenated(field.name).replace("-", "_")
