"""The command's arguments. Each game's rules become options, read as the API reads them."""

import argparse
import sys
from pathlib import Path
from typing import NamedTuple

from deucejack.api.fields import Field
from deucejack.blackjack import chips
from deucejack.core.kinds import WholeNumber
from deucejack.games.simulation import Limits
from deucejack_local.failure import Failure, Parser
from deucejack_local.flags import JOBS, SEED, add_flags, flag_of, jobs_in, value_of
from deucejack_local.output_files import output_file
from deucejack_local.plots import plot_file
from deucejack_local.simulate.plan import BLOCK_ROUNDS, Plan, simulated_games, simulation_of

BASIC = "basic"

_ROUNDS: Field[int] = Field(
    "rounds", WholeNumber(2, 10**10), "Rounds for each strategy, in all.", default=100_000
)
_TIME_LIMIT: Field[int] = Field(
    "timeLimit",
    WholeNumber(1, 86_400),
    "Seconds that a strategy may take over one move or bet. Loading gets three times as long.",
    default=10,
)
_BANK: Field[int] = Field(
    "bank",
    WholeNumber(chips.MIN_BET, chips.MAX_STARTING_BANK),
    "The chips that each evening starts with.",
    default=chips.DEFAULT_BANK,
)
_MAX_BET: Field[int] = Field(
    "maxBet",
    WholeNumber(chips.MIN_BET, chips.MAX_BET, step=chips.MIN_BET),
    "The table's limit. A larger bet is cut to it.",
    default=chips.MAX_BET,
)
_EVENING_ROUNDS: Field[int] = Field(
    "eveningRounds", WholeNumber(1, 100_000), "Rounds in an evening.", default=200
)
_EVENINGS: Field[int | None] = Field(
    "evenings",
    WholeNumber(2, 10**8),
    "Evenings for each strategy. Default: enough to make up --rounds.",
    default=None,
)
_OF_EVENINGS = (_BANK, _MAX_BET, _EVENING_ROUNDS, _EVENINGS)


class Outputs(NamedTuple):
    as_json: bool
    csv: Path | None
    plot: Path | None


def parse_arguments(words: list[str]) -> tuple[Plan, list[str], Outputs]:
    """The plan, the strategies' names, and where the results go."""
    games = simulated_games()
    rules = {field.name: field for game in games for field in simulation_of(game).options}
    parser = _parser(games)
    add_flags(parser.add_argument_group("the casino's rules"), rules.values())
    given = parser.parse_intermixed_args(words)

    simulation = simulation_of(given.game)
    foreign = [field for field in rules.values() if field not in simulation.options]
    for field in foreign if simulation.takes_bets else [*foreign, _MAX_BET]:
        if getattr(given, field.name) is not None:
            raise Failure(f"{flag_of(field)} is not a rule of {given.game}.")
    plan = Plan(
        game=given.game,
        chosen={field.name: value_of(field, given) for field in simulation.options},
        rounds=value_of(_ROUNDS, given),
        sitting_rounds=BLOCK_ROUNDS,
        limits=None,
        seed=value_of(SEED, given),
        jobs=jobs_in(given),
        time_limit=value_of(_TIME_LIMIT, given),
    )
    if any(getattr(given, field.name) is not None for field in _OF_EVENINGS):
        plan = _in_evenings(plan, given)
    csv = None if given.csv is None else output_file("--csv", given.csv, [".csv"])
    plot = None if given.plot is None else plot_file(given.plot)
    _tell_of_limits(plan, given)
    return plan, given.strategy, Outputs(given.json, csv, plot)


def _parser(games: list[str]) -> argparse.ArgumentParser:
    parser = Parser("deucejack simulate", description="Ranks strategies.")
    parser.add_argument(
        "strategy", nargs="+", help=f"{BASIC}, or a Python file with move(state) or bet(state)"
    )
    parser.add_argument(
        "--game", type=str.lower, choices=games, default=games[-1], help="Default: %(default)s."
    )
    parser.add_argument("--json", action="store_true", help="Print JSON in place of a table.")
    parser.add_argument("--csv", metavar="FILE", help="Save the table as a .csv file.")
    parser.add_argument("--plot", metavar="FILE", help="Draw the banks in a .png or .svg file.")
    add_flags(parser, (_ROUNDS, SEED, JOBS, _TIME_LIMIT))
    about = "Any of these gives each strategy a bank that can run out, and many evenings to play."
    add_flags(parser.add_argument_group("evenings", about), _OF_EVENINGS)
    return parser


def _tell_of_limits(plan: Plan, given: argparse.Namespace) -> None:
    simulation = simulation_of(plan.game)
    played = simulation.as_played(plan.chosen)
    for field in simulation.options:
        if getattr(given, field.name) is not None and played[field.name] != plan.chosen[field.name]:
            told = f"{flag_of(field)} is played as {played[field.name]}, the most that fits."
            print(told, file=sys.stderr)


def _in_evenings(plan: Plan, given: argparse.Namespace) -> Plan:
    if given.evenings is not None and given.rounds is not None:
        raise Failure("Give --evenings or --rounds, not both. --evening-rounds sets their length.")
    length = value_of(_EVENING_ROUNDS, given)
    evenings = value_of(_EVENINGS, given) or -(-plan.rounds // length)
    if evenings < 2:
        raise Failure(
            f"{plan.rounds:,} rounds in all do not make two evenings of {length:,}. "
            "Raise --rounds, or lower --evening-rounds."
        )
    limits = Limits(value_of(_BANK, given), value_of(_MAX_BET, given))
    return plan._replace(rounds=evenings * length, sitting_rounds=length, limits=limits)
