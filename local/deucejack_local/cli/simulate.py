import json
import sys
from typing import Any

import click

import deucejack
from deucejack.blackjack.rules import Rules
from deucejack.core.kinds import OneOf
from deucejack.core.option import Option
from deucejack.games.casino.fields import RULES, rules_in
from deucejack.games.simulation import simulated_games, simulation_of
from deucejack.library.arguments import JOBS, SEED
from deucejack.library.simulate_options import (
    BANK,
    EVENING_ROUNDS,
    EVENINGS,
    MAX_BET,
    ROUNDS,
    TIME_LIMIT,
)
from deucejack_local.cli.options import (
    FILE,
    arguments_of,
    as_json,
    flag_of,
    options,
    refusals_with_flags,
    values_of,
    was_given,
)
from deucejack_local.failure import Failure
from deucejack_local.files import output_file, plot_file, save_plot, written_whole

_GAME = Option("game", OneOf(tuple(simulated_games())), "The game to play.", default="casino")
_PLAYING = (_GAME, ROUNDS, TIME_LIMIT, BANK, MAX_BET, EVENING_ROUNDS, EVENINGS)


@click.command()
@click.argument("strategies", metavar="STRATEGY...", type=FILE, nargs=-1, required=True)
@options(*_PLAYING)
@click.option("--csv", type=FILE, help="Save the table in a .csv file.")
@click.option("--plot", type=FILE, help="Draw the banks in a .png or .svg file.")
@as_json
@options(SEED, JOBS, *RULES)
@refusals_with_flags()
def simulate(
    strategies: tuple[str, ...], csv: str | None, plot: str | None, as_json: bool, **given: Any
) -> None:
    """Rank strategies by playing them offline.

    A STRATEGY is basic, or a Python file with move(state) or bet(state). Any of --bank, --max-bet,
    --evening-rounds and --evenings plays many evenings, with a bank that can run out. The exit
    status is 1 if a strategy fails.
    """
    from deucejack.lab.simulator.pool import WorkerDied
    from deucejack.lab.tournament.report import csv_of, fault_texts, table_text

    csv_path = None if csv is None else output_file("--csv", csv, [".csv"])
    plot_path = None if plot is None else plot_file(plot)
    asked = arguments_of((*_PLAYING, SEED, JOBS), given)
    try:
        ranked = deucejack.simulate(strategies, _rules(given), **asked)
    except WorkerDied as error:
        raise Failure(str(error)) from None
    report = ranked.to_dict()
    print(json.dumps(report, indent=2) if as_json else table_text(report), flush=True)
    for fault in fault_texts(report):
        print(fault, file=sys.stderr)
    if csv_path:
        with written_whole(csv_path) as file:
            file.write(csv_of(report))
    if plot_path:
        save_plot(ranked.plot(), plot_path)
    sys.exit(1 if ranked.failed else 0)


def _rules(given: dict[str, Any]) -> Rules | None:
    """Tells of any that cannot be played as it was typed."""
    simulation, chosen = simulation_of(given["game"]), values_of(RULES, given)
    for field in filter(was_given, RULES):
        if field not in simulation.options:
            raise Failure(f"{flag_of(field)} is not a rule of {given['game']}.")
        if (played := simulation.as_played(chosen)[field.name]) != chosen[field.name]:
            print(f"{flag_of(field)} is played as {played}, the most that fits.", file=sys.stderr)
    return rules_in(chosen) if simulation.options else None
