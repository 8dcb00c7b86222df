"""Fields as a command's options, so that a command reads a value as the API does."""

import argparse
import os
import re
from collections.abc import Iterable
from typing import Any

from deucejack.api.fields import Field
from deucejack.core.errors import Malformed
from deucejack.core.kinds import WholeNumber
from deucejack.core.typed import number_in
from deucejack_local.failure import Failure

SEED: Field[int] = Field(
    "seed", WholeNumber(0, 2**64), "The same seed gives the same cards.", default=0
)
JOBS: Field[int] = Field("jobs", WholeNumber(0, 1024), "Cores to use. 0 means all.", default=0)


def add_flags(parser: argparse._ActionsContainer, fields: Iterable[Field[Any]]) -> None:
    """A field whose default is None says in its description what leaving it out means."""
    for field in fields:
        spellings = dict.fromkeys([flag_of(field), f"--{field.name}"])
        default = "" if field.default is None else f" Default: {str(field.default).lower()}."
        told = field.description + default
        parser.add_argument(*spellings, dest=field.name, metavar="VALUE", help=told)


def flag_of(field: Field[Any]) -> str:
    return "--" + re.sub(r"[A-Z]|[0-9]+", lambda found: f"-{found[0].lower()}", field.name)


def value_of(field: Field[Any], given: argparse.Namespace) -> Any:
    text = getattr(given, field.name)
    if text is None:
        return field.default
    try:
        number = number_in(text, by_hand=True)
        return field.kind.read(text if number is None else number)
    except Malformed as error:
        raise Failure(f"Bad {flag_of(field)}: {error}") from None


def jobs_in(given: argparse.Namespace) -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return value_of(JOBS, given) or (len(allowed(0)) if allowed else os.cpu_count() or 1)
