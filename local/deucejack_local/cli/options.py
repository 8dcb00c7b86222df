"""What commands' options share. A field becomes an option, and is read as the API reads it."""

import os
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from deucejack.api.fields import Field
from deucejack.core.errors import Malformed
from deucejack.core.kinds import WholeNumber
from deucejack.core.typed import number_in
from deucejack_local.cli.program import hyphenated
from deucejack_local.failure import Failure

Callback = TypeVar("Callback", bound=Callable[..., None])

FILE = click.Path(readable=False)  # for completion: whoever opens it says what is wrong
SEED = Field("seed", WholeNumber(0, 2**64), "The same seed gives the same cards.", default=0)
JOBS = Field("jobs", WholeNumber(0, 1024), "Cores to use. 0 means all.", default=0)

_MOST_CHOICES_SHOWN = 5

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON in place of text.")


def options(*fields: Field[Any]) -> Callable[[Callback], Callback]:
    """The command gets each field's value under its name in snake case."""

    def add_to(command: Callback) -> Callback:
        for field in reversed(fields):
            command = _option(field)(command)
        return command

    return add_to


def _option(field: Field[Any]) -> Callable[[Callback], Callback]:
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


def flag_of(field: Field[Any]) -> str:
    return f"--{hyphenated(field.name)}"


def value_of(field: Field[Any], text: str | None) -> Any:
    if text is None:
        return field.default
    try:
        number = number_in(text, by_hand=True)
        return field.kind.read(text if number is None else number)
    except Malformed as error:
        raise Failure(f"Bad {flag_of(field)}: {error}") from None


def was_given(field: Field[Any]) -> bool:
    source = click.get_current_context().get_parameter_source(_parameter_of(field))
    return source is ParameterSource.COMMANDLINE


def values_of(fields: tuple[Field[Any], ...], given: Mapping[str, Any]) -> dict[str, Any]:
    """By the fields' own names."""
    return {field.name: given[_parameter_of(field)] for field in fields}


def cores(jobs: int) -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return jobs or (len(allowed(0)) if allowed else os.cpu_count() or 1)


def _parameter_of(field: Field[Any]) -> str:
    return hyphenated(field.name).replace("-", "_")
