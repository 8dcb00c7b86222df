"""The command's arguments."""

import argparse
import re
from pathlib import Path
from typing import Any, NamedTuple

from deucejack.api.fields import Field
from deucejack.blackjack.counting import Tags
from deucejack.blackjack.indices.plays import PLAYS_TO_LEARN
from deucejack.blackjack.ramps import Ramp
from deucejack.blackjack.rules import Rules
from deucejack.core.kinds import WholeNumber
from deucejack.games.casino.fields import RULES, rules_in
from deucejack_local.failure import Failure
from deucejack_local.flags import JOBS, SEED, add_flags, jobs_in, value_of
from deucejack_local.plan.kinds import COUNT, MONEY, TRUE_COUNT, HowMany, RampKind, Spread
from deucejack_local.plots import plot_file


def _option(name: str, kind: Any, description: str, default: object = None) -> Field[Any]:
    return Field(name, kind, description, default=default)


_COUNT = _option("count", COUNT.kind, f"{COUNT.description} Default: hi-lo.")
_INDICES = _option("indices", HowMany(), "How many of the best plays, or none.", PLAYS_TO_LEARN)
_SPREAD = _option("spread", Spread(), "With no ramp, find the best from 1 unit to this.", 12)
_SIT_OUT = _option("sitOutBelow", TRUE_COUNT, "Bet nothing below this true count.")
_UNIT = _option("unit", MONEY, "The money in one unit.", 10)
_RAMP = _option(
    "ramp",
    RampKind(_UNIT.default),
    "From each true count, the bet: in units, 1:2,2:4,3:8, or in money, '2:$30,3:$90'.",
)
_BANKROLL = _option("bankroll", MONEY, "The money that you could lose.", 10_000)
_PACE = _option("roundsPerHour", WholeNumber(1, 10_000), "The table's pace.", 100)
_ROUNDS = _option("rounds", WholeNumber(2, 10**13), "Rounds to play.", 200_000_000)


class Options(NamedTuple):
    rules: Rules
    tags: Tags
    indices: int
    ramp: Ramp | None
    spread: int
    sit_out_below: int | None
    unit: float
    bankroll: float
    rounds_per_hour: int
    rounds: int
    seed: int
    jobs: int
    plot: Path | None
    as_json: bool


def parse_arguments(words: list[str]) -> Options:
    parser = argparse.ArgumentParser(
        "deucejack plan", description="Says what counting cards is worth at a table."
    )
    add_flags(parser, (_COUNT, _INDICES, _RAMP, _SPREAD, _SIT_OUT, _UNIT, _BANKROLL, _PACE))
    parser.add_argument("--plot", metavar="FILE", help="Draw the plan, as .png or .svg.")
    parser.add_argument("--json", action="store_true", help="Print JSON in place of text.")
    add_flags(parser, (_ROUNDS, SEED, JOBS, *RULES))
    given = parser.parse_args(_with_negatives_joined(words))
    if given.ramp is not None and given.spread is not None:
        raise Failure("Give --ramp to test your own bets, or --spread to find the best, not both.")
    unit = value_of(_UNIT, given)
    return Options(
        rules=rules_in({rule.name: value_of(rule, given) for rule in RULES}).as_dealt,
        tags=value_of(_COUNT, given) or COUNT.default,
        indices=value_of(_INDICES, given),
        ramp=value_of(_RAMP._replace(kind=RampKind(unit)), given),
        spread=value_of(_SPREAD, given),
        sit_out_below=value_of(_SIT_OUT, given),
        unit=unit,
        bankroll=value_of(_BANKROLL, given),
        rounds_per_hour=value_of(_PACE, given),
        rounds=value_of(_ROUNDS, given),
        seed=value_of(SEED, given),
        jobs=jobs_in(given),
        plot=None if given.plot is None else plot_file(given.plot),
        as_json=given.json,
    )


def _with_negatives_joined(words: list[str]) -> list[str]:
    """Or argparse would take the tags -1,1,1 for an option of their own."""
    joined: list[str] = []
    for word in words:
        if joined and re.fullmatch(r"--[\w-]+", joined[-1]) and re.match(r"-[0-9]", word):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined
