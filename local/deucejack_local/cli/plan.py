import json
from typing import Any

import click

from deucejack.api.fields import Field
from deucejack.blackjack.indices.plays import PLAYS_TO_LEARN
from deucejack.core.kinds import WholeNumber
from deucejack.games.casino.fields import RULES, rules_in
from deucejack_local.cli.options import (
    FILE,
    JOBS,
    SEED,
    as_json,
    cores,
    options,
    value_of,
    values_of,
    was_given,
)
from deucejack_local.failure import Failure
from deucejack_local.plan.kinds import COUNT, MONEY, TRUE_COUNT, HowMany, RampKind, Spread
from deucejack_local.plots import plot_file

_COUNT = Field("count", COUNT.kind, f"{COUNT.description} Default: hi-lo.", None)
_INDICES = Field("indices", HowMany(), "How many of the best index plays, or none.", PLAYS_TO_LEARN)
_SPREAD = Field("spread", Spread(), "With no ramp, find the best from 1 unit to this.", 12)
_SIT_OUT = Field("sitOutBelow", TRUE_COUNT, "Bet nothing below this true count.", None)
_UNIT = Field("unit", MONEY, "The money in one unit.", 10)
_BANKROLL = Field("bankroll", MONEY, "The money that you could lose.", 10_000)
_PACE = Field("roundsPerHour", WholeNumber(1, 10_000), "The table's pace.", 100)
_ROUNDS = Field("rounds", WholeNumber(2, 10**13), "Rounds to play.", 200_000_000)


@click.command()
@options(_COUNT, _INDICES)
@click.option(
    "--ramp",
    metavar="VALUE",
    help="From each true count, the bet: in units, 1:2,2:4,3:8, or in money, '2:$30,3:$90'.",
)
@options(_SPREAD, _SIT_OUT, _UNIT, _BANKROLL, _PACE, _ROUNDS)
@click.option("--plot", type=FILE, help="Draw the plan in a .png or .svg file.")
@as_json
@options(SEED, JOBS, *RULES)
def plan(ramp: str | None, plot: str | None, as_json: bool, **given: Any) -> None:
    """Say what counting cards is worth at a table.

    It needs the lab extra.
    """
    from deucejack_local.plan.planning import Options, make_plan
    from deucejack_local.plan.plot import draw
    from deucejack_local.plan.report import json_of, text_of

    if ramp is not None and was_given(_SPREAD):
        raise Failure("Give --ramp to test your own bets, or --spread to find the best, not both.")
    given["rules"] = rules_in(values_of(RULES, given)).as_dealt
    given["tags"] = given["count"] or COUNT.default
    ramp_field = Field("ramp", RampKind(given["unit"]), "", None)  # its money needs a unit
    given["ramp"] = value_of(ramp_field, ramp)
    given["jobs"] = cores(given["jobs"])
    asked = Options._make(given[name] for name in Options._fields)
    plot_path = None if plot is None else plot_file(plot)
    made = make_plan(asked)
    print(json.dumps(json_of(made), indent=2) if as_json else text_of(made))
    if plot_path:
        draw(made, plot_path)
