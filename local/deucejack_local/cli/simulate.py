import json
import sys
from typing import TYPE_CHECKING, Any

import click

from deucejack.api.fields import Field
from deucejack.blackjack import chips
from deucejack.core.kinds import OneOf, WholeNumber
from deucejack.games.simulation import Limits, simulated_games, simulation_of
from deucejack_local.cli.options import (
    FILE,
    JOBS,
    SEED,
    as_json,
    cores,
    flag_of,
    options,
    values_of,
    was_given,
)
from deucejack_local.failure import Failure
from deucejack_local.files import output_file
from deucejack_local.plots import plot_file

if TYPE_CHECKING:
    from deucejack.lab.simulator.plan import Plan

_GAMES = tuple(simulated_games())
_RULES = {rule.name: rule for game in _GAMES for rule in simulation_of(game).options}.values()
_GAME = Field("game", OneOf(_GAMES), "The game to play.", default=_GAMES[-1])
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


@click.command()
@click.argument("strategies", metavar="STRATEGY...", type=FILE, nargs=-1, required=True)
@options(_GAME, _ROUNDS, _TIME_LIMIT, *_OF_EVENINGS)
@click.option("--csv", type=FILE, help="Save the table in a .csv file.")
@click.option("--plot", type=FILE, help="Draw the banks in a .png or .svg file.")
@as_json
@options(SEED, JOBS, *_RULES)
def simulate(
    strategies: tuple[str, ...], csv: str | None, plot: str | None, as_json: bool, **given: Any
) -> None:
    """Rank strategies by playing them offline.

    A STRATEGY is basic, or a Python file with move(state) or bet(state). Any of --bank, --max-bet,
    --evening-rounds and --evenings plays many evenings, with a bank that can run out. The exit
    status is 1 if a strategy fails.
    """
    from deucejack.lab.simulator.tally import Tally
    from deucejack_local.simulate.contest import contest
    from deucejack_local.simulate.plot import save_plot
    from deucejack_local.simulate.report import fault_text, save_csv, table_text

    plan = _plan(given)
    csv_path = None if csv is None else output_file("--csv", csv, [".csv"])
    plot_path = None if plot is None else plot_file(plot)
    _tell_of_limits(plan)
    tally = Tally(plan, for_a_plot=plot_path is not None)
    report = contest(plan, list(dict.fromkeys(strategies)), tally)
    print(json.dumps(report, indent=2) if as_json else table_text(report), flush=True)
    for fault in report["failed"]:
        print(fault_text(report, fault), file=sys.stderr)
    if csv_path:
        save_csv(report, csv_path)
    if plot_path:
        save_plot(report, tally, plot_path)
    sys.exit(1 if report["failed"] else 0)


def _plan(given: dict[str, Any]) -> "Plan":
    from deucejack.lab.simulator.plan import Plan

    simulation = simulation_of(given["game"])
    foreign = [rule for rule in _RULES if rule not in simulation.options]
    for field in filter(was_given, foreign if simulation.takes_bets else [*foreign, _MAX_BET]):
        raise Failure(f"{flag_of(field)} is not a rule of {given['game']}.")
    plan = Plan(
        game=given["game"],
        chosen=values_of(simulation.options, given),
        rounds=given["rounds"],
        seed=given["seed"],
        jobs=cores(given["jobs"]),
        time_limit=given["time_limit"],
    )
    return _in_evenings(plan, given) if any(map(was_given, _OF_EVENINGS)) else plan


def _in_evenings(plan: "Plan", given: dict[str, Any]) -> "Plan":
    if was_given(_EVENINGS) and was_given(_ROUNDS):
        raise Failure("Give --evenings or --rounds, not both. --evening-rounds sets their length.")
    length = given["evening_rounds"]
    evenings = given["evenings"] or -(-plan.rounds // length)
    if evenings < 2:
        raise Failure(
            f"{plan.rounds:,} rounds in all do not make two evenings of {length:,}. "
            "Raise --rounds, or lower --evening-rounds."
        )
    limits = Limits(given["bank"], given["max_bet"])
    return plan._replace(rounds=evenings * length, sitting_rounds=length, limits=limits)


def _tell_of_limits(plan: "Plan") -> None:
    simulation = simulation_of(plan.game)
    played = simulation.as_played(plan.chosen)
    for field in filter(was_given, simulation.options):
        if played[field.name] != plan.chosen[field.name]:
            told = f"{flag_of(field)} is played as {played[field.name]}, the most that fits."
            print(told, file=sys.stderr)
