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


def _option(name: str, kind: Any, description: str, default: object = None) -> Field[Any]:
    return Field(name, kind, description, default=default)


_COUNT = _option("count", COUNT.kind, f"{COUNT.description} Default: hi-lo.")
_INDICES = _option(
    "indices", HowMany(), "How many of the best index plays, or none.", PLAYS_TO_LEARN
)
_SPREAD = _option("spread", Spread(), "With no ramp, find the best from 1 unit to this.", 12)
_SIT_OUT = _option("sitOutBelow", TRUE_COUNT, "Bet nothing below this true count.")
_UNIT = _option("unit", MONEY, "The money in one unit.", 10)
_BANKROLL = _option("bankroll", MONEY, "The money that you could lose.", 10_000)
_PACE = _option("roundsPerHour", WholeNumber(1, 10_000), "The table's pace.", 100)
_ROUNDS = _option("rounds", WholeNumber(2, 10**13), "Rounds to play.", 200_000_000)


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
    asked = Options(
        rules=rules_in(values_of(RULES, given)).as_dealt,
        tags=given["count"] or COUNT.default,
        indices=given["indices"],
        ramp=value_of(_option("ramp", RampKind(given["unit"]), ""), ramp),  # its money needs a unit
        spread=given["spread"],
        sit_out_below=given["sit_out_below"],
        unit=given["unit"],
        bankroll=given["bankroll"],
        rounds_per_hour=given["rounds_per_hour"],
        rounds=given["rounds"],
        seed=given["seed"],
        jobs=cores(given["jobs"]),
    )
    plot_path = None if plot is None else plot_file(plot)
    made = make_plan(asked)
    print(json.dumps(json_of(made), indent=2) if as_json else text_of(made))
    if plot_path:
        draw(made, plot_path)
