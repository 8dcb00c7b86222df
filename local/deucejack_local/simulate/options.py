"""The command's arguments. Each game's rules become options, read as the API reads them."""

import argparse
import os
import re
from importlib.util import find_spec
from typing import Any, NamedTuple

from deucejack.api.fields import Field
from deucejack.api.kinds import WholeNumber
from deucejack.core.errors import Malformed
from deucejack.games import GAMES, module_of
from deucejack.games.simulation import Chosen, Simulation
from deucejack_local.failure import Failure

BASIC = "basic"

_NUMBERS: tuple[Field[int], ...] = (
    Field("rounds", WholeNumber(2, 10**10), "Rounds for each strategy.", default=100_000),
    Field("seed", WholeNumber(0, 2**64), "The same seed gives the same cards.", default=0),
    Field("jobs", WholeNumber(0, 1024), "Processes to use. 0 means one for each core.", default=0),
)


class Plan(NamedTuple):
    game: str
    chosen: Chosen
    rounds: int
    seed: int
    jobs: int


def simulation_of(game: str) -> Simulation:
    simulation: Simulation = module_of(game, "simulation").SIMULATION
    return simulation


def parse_arguments(words: list[str]) -> tuple[Plan, list[str], bool]:
    """The plan, the strategies' names, and whether to answer in JSON."""
    games = [name for name in GAMES if find_spec(f"deucejack.games.{name}.simulation")]
    rules = {field.name: field for game in games for field in simulation_of(game).options}
    parser = argparse.ArgumentParser("deucejack simulate", description="Ranks strategies.")
    parser.add_argument(
        "strategy", nargs="+", help=f"{BASIC}, or a Python file with move(state) and bet(state)"
    )
    parser.add_argument(
        "--game", type=str.lower, choices=games, default=games[-1], help="Default: %(default)s."
    )
    parser.add_argument("--json", action="store_true", help="Print JSON in place of a table.")
    for field in (*_NUMBERS, *rules.values()):
        spellings = dict.fromkeys([_flag(field), f"--{field.name}"])
        told = f"{field.description} Default: {str(field.default).lower()}."
        parser.add_argument(*spellings, dest=field.name, metavar="VALUE", help=told)
    given = parser.parse_intermixed_args(words)

    own = simulation_of(given.game).options
    for field in rules.values():
        if field not in own and getattr(given, field.name) is not None:
            raise Failure(f"{_flag(field)} is not a rule of {given.game}.")
    rounds, seed, jobs = (_value(field, given) for field in _NUMBERS)
    chosen = tuple(_value(field, given) for field in own)
    return Plan(given.game, chosen, rounds, seed, jobs or _cores()), given.strategy, given.json


def _flag(field: Field[Any]) -> str:
    return "--" + re.sub(r"[A-Z]|[0-9]+", lambda found: f"-{found[0].lower()}", field.name)


def _value(field: Field[Any], given: argparse.Namespace) -> Any:
    text = getattr(given, field.name)
    try:
        return field.default if text is None else field.kind.read(text)
    except Malformed as error:
        raise Failure(f"Bad {_flag(field)}: {error}") from None


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1
