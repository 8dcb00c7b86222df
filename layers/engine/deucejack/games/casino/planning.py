"""What `GET casino/plan` takes, and which stored run may answer it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from deucejack.api.errors import NotSimulated
from deucejack.api.fields import Field
from deucejack.blackjack.keys import key_of
from deucejack.blackjack.planning.findings import Findings, weigh
from deucejack.blackjack.planning.runs import STEP_COUNTS, Run, nearest_stored, stored_run
from deucejack.blackjack.planning.stakes import ABOUT_RAMP, OPTIONS, Stakes, read_stakes
from deucejack.blackjack.rules import DECLARED, USUAL_RULES, Rules, json_name
from deucejack.core.errors import Malformed
from deucejack.core.kinds import Text
from deucejack.core.option import Option
from deucejack.games.casino.fields import RULES, rules_in
from deucejack.games.casino.views import rules_view

_STEP = "[-+]?[0-9]+:[$€£¥₹]?[0-9.]+"


def _field_of(option: Option[Any]) -> Field[Any]:
    """It has no default of its own, since some options rule out others that were sent."""
    default = "" if option.default is None else f" Default: {option.default}."
    return Field(json_name(option.name), option.kind, option.description + default, None)


class _RampText(Text):
    """Its bets are read later, since those in money depend on the unit."""

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": f"^{_STEP}(,{_STEP})*$"}


RAMP: Field[str | None] = Field(
    "ramp", _RampText(400), f"{ABOUT_RAMP} At most 400 characters.", default=None
)
_FIELD_OF = {option.name: _field_of(option) for option in OPTIONS}
FIELDS = (*RULES, RAMP, *_FIELD_OF.values())


def plan_for(values: Mapping[str, Any]) -> Findings:
    """From the values of `FIELDS`, by their names."""
    given = {name: values[field.name] for name, field in _FIELD_OF.items()}
    with _refusals_with_fields():
        stakes = read_stakes(values[RAMP.name], **given)
    return weigh(_run_for(rules_in(values).as_dealt, stakes), stakes)


def _run_for(rules: Rules, stakes: Stakes) -> Run:
    if stakes.spread == 1 and stakes.sit_out_below is None:
        return Run(rules, results={})
    if not (run := stored_run(rules)):
        nearest = nearest_stored(rules)
        raise NotSimulated(
            f"The table {key_of(rules)} has not been simulated. The nearest that has is "
            f"{key_of(nearest)}. To play your own, run: {_command_for(rules)}",
            nearest=rules_view(nearest),
        )
    if not all(count in STEP_COUNTS for count in stakes.steps):
        raise NotSimulated(
            f"A bet can change only at a true count from {STEP_COUNTS[0]} to {STEP_COUNTS[-1]} "
            f"here. For any other, add your bets to: {_command_for(rules)}"
        )
    return run


def _command_for(rules: Rules) -> str:
    flags = [
        f"--{name.replace('_', '-')} {str(value).lower()}"
        for name in DECLARED
        if (value := getattr(rules, name)) != getattr(USUAL_RULES, name)
    ]
    return " ".join(["deucejack plan", *flags])


@contextmanager
def _refusals_with_fields() -> Iterator[None]:
    try:
        yield
    except Malformed as error:
        names = "|".join([RAMP.name, *_FIELD_OF])
        named = re.sub(f"`({names})`", lambda name: json_name(name[1]), str(error))
        raise Malformed(named) from None
