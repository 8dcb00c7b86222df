import json
from typing import Any

import click

import deucejack
from deucejack.blackjack.counting import tags_text
from deucejack.blackjack.planning import stakes
from deucejack.games.casino.fields import RULES, rules_in
from deucejack.library.arguments import JOBS, SEED
from deucejack.library.plan_options import COUNT, INDICES, JUDGE, ROUNDS
from deucejack_local.cli.options import (
    FILE,
    arguments_of,
    as_json,
    options,
    refusals_with_flags,
    values_of,
    with_flags,
)
from deucejack_local.files import plot_file, save_plot

_COUNTING = (COUNT, INDICES, JUDGE)


@click.command()
@options(*_COUNTING)
@click.option("--ramp", metavar="VALUE", help=stakes.ABOUT_RAMP)
@options(*stakes.OPTIONS, ROUNDS)
@click.option("--plot", type=FILE, help="Draw the plan in a .png or .svg file.")
@as_json
@options(SEED, JOBS, *RULES)
@refusals_with_flags()
def plan(ramp: str | None, plot: str | None, as_json: bool, **given: Any) -> None:
    """Say what counting cards is worth at a table.

    It needs the lab extra.
    """
    plot_path = None if plot is None else plot_file(plot)
    asked = arguments_of((*_COUNTING, *stakes.OPTIONS, ROUNDS, SEED, JOBS), given)
    if "count" in asked:
        asked["count"] = tags_text(asked["count"])  # a bare list might be refused as ambiguous
    found = deucejack.plan(rules_in(values_of(RULES, given)), ramp=ramp, **asked)
    print(with_flags(json.dumps(found.to_dict(), indent=2) if as_json else str(found)))
    if plot_path:
        save_plot(found.plot(), plot_path)
