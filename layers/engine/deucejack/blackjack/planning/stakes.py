"""The money side of a plan, as the library, the command and the route all read it."""

import re
from decimal import Decimal
from typing import Any, NamedTuple

from deucejack.blackjack.planning.ramps import Ramp
from deucejack.core.errors import Malformed, quoted
from deucejack.core.kinds import WholeNumber, read_as
from deucejack.core.option import Option
from deucejack.core.typed import narrowed, number_in

LARGEST_BET = 1_000
TRUE_COUNT = WholeNumber(-1_000, 1_000)

_SMALLEST = 0.01
_CURRENCIES = "$€£¥₹"
_ABOUT_ZERO = (
    " To bet nothing, use `sit_out_below`. If you wrote $30 or the like, put single quotes around "
    "the ramp, or the shell takes $3 for a variable."
)


class Money(NamedTuple):
    """
    >>> [Money(10**6).read(text) for text in ("25", "$10,000", "2,50 €")]
    [25, 10000, 2.5]
    """

    most: int

    def read(self, raw: object) -> float:
        text = f"{raw:f}" if isinstance(raw, Decimal) else narrowed(str(raw))
        amount = _amount_in(text.strip(_CURRENCIES), self.most)
        if round(amount, 2) != amount:
            raise Malformed(
                f"money has at most two decimals, unlike {quoted(str(raw))}. Write thousands with "
                "a comma, or with nothing."
            )
        return amount

    def schema(self) -> dict[str, Any]:
        return {"type": "number", "minimum": _SMALLEST, "maximum": self.most}


MONEY = Money(10**12)


class RampKind(NamedTuple):
    """
    >>> RampKind(unit=15).read("+2: 4, 1:2"), RampKind(unit=15).read("2:$30,3:$1,500")
    ({1: 2, 2: 4}, {2: 2.0, 3: 100.0})
    """

    unit: float

    def read(self, raw: object) -> Ramp:
        text = re.sub(" ?: ?", ":", narrowed(str(raw))).strip(" ,;")
        # A bet may hold commas and spaces of its own, so a step ends only where the next begins.
        steps = re.split("[ ,;]+(?=[^ ,;:]+:)", text)
        if len({_is_money(step) for step in steps}) > 1:
            raise Malformed("some of its bets are money and some are units. Write them all alike.")
        ramp: Ramp = {}
        for count, bet in map(self._read_step, steps):
            if ramp.setdefault(count, bet) != bet:
                raise Malformed(f"it gives two bets for a true count of {count}.")
        return dict(sorted(ramp.items()))

    def schema(self) -> dict[str, Any]:
        return {"type": "string"}

    def _read_step(self, step: str) -> tuple[int, float]:
        # In 1:2,4 the 4 is more likely a step with no count than a decimal.
        if step.count(":") != 1 or re.search(",(?![0-9]{3})", step):
            raise Malformed(f"each step is a true count and a bet, as in 2:4, not {quoted(step)}.")
        count, bet = step.split(":")
        part = "true count"
        try:
            from_count = TRUE_COUNT.read(count)
            part = "bet"
            return from_count, self._units_in(bet)
        except Malformed as error:
            cause = str(error).replace("it must", f"the {part} must")
            hint = _ABOUT_ZERO if bet.strip(_CURRENCIES) in ("", "0") else ""
            raise Malformed(f"in {quoted(step)}, {cause}{hint}") from None

    def _units_in(self, bet: str) -> float:
        if not _is_money(bet):
            return _amount_in(bet, LARGEST_BET)
        units = MONEY.read(bet) / self.unit
        if not _SMALLEST <= units <= LARGEST_BET:
            raise Malformed(
                f"it must be from {_SMALLEST} to {LARGEST_BET:,} times the unit of {self.unit:,}."
            )
        return units


class Spread:
    """
    >>> [Spread().read(text) for text in ("12", "1-12", "1 to 12")]
    [12, 12, 12]
    """

    def read(self, raw: object) -> int:
        return WholeNumber(1, LARGEST_BET).read(re.sub("^1 ?(-|:|to)", "", narrowed(str(raw))))

    def schema(self) -> dict[str, Any]:
        return WholeNumber(1, LARGEST_BET).schema()


class Amount(NamedTuple):
    most: int
    unit: str
    """A pattern for what may follow it."""

    def read(self, raw: object) -> float:
        return _amount_in(re.sub(f"(?i){self.unit}$", "", narrowed(str(raw))), self.most)

    def schema(self) -> dict[str, Any]:
        return {"type": "number", "minimum": _SMALLEST, "maximum": self.most}


def _is_money(text: str) -> bool:
    return not set(text).isdisjoint(_CURRENCIES)


def _amount_in(text: str, most: int) -> float:
    number = number_in(text, by_hand=True)
    if number is None or not _SMALLEST <= (amount := float(number)) <= most:
        raise Malformed(f"it must be from {_SMALLEST} to {most:,}, not {quoted(text)}.")
    return int(amount) if amount.is_integer() else amount


SPREAD = Option("spread", Spread(), "With no ramp, find the best from 1 unit to this.", 12)
RISK: Option[float | None] = Option(
    "risk", Amount(99, "%"), "Find the ramp that wins most at this percentage risk of ruin.", None
)
SIT_OUT_BELOW: Option[int | None] = Option(
    "sit_out_below", TRUE_COUNT, "Bet nothing below this true count.", None
)
UNIT = Option("unit", MONEY, "The money in one unit.", 10)
BANKROLL = Option("bankroll", MONEY, "The money that you could lose.", 10_000)
HOURS: Option[float | None] = Option(
    "hours", Amount(100_000, "h(ours?|rs?)?"), "Weigh a trip this long.", None
)
TRIP_BANKROLL: Option[float | None] = Option(
    "trip_bankroll", MONEY, "The money brought on the trip. Default: the bankroll.", None
)
ROUNDS_PER_HOUR = Option("rounds_per_hour", WholeNumber(1, 10_000), "The table's pace.", 100)
OPTIONS = (SPREAD, RISK, SIT_OUT_BELOW, UNIT, BANKROLL, HOURS, TRIP_BANKROLL, ROUNDS_PER_HOUR)
ABOUT_RAMP = "From each true count, the bet: in units, 1:2,2:4,3:8, or in money, '2:$30,3:$90'."


class Stakes(NamedTuple):
    ramp: Ramp | None
    spread: int
    risk: float | None
    """As a percentage."""
    sit_out_below: int | None
    unit: float
    bankroll: float
    hours: float | None
    trip_bankroll: float
    rounds_per_hour: int

    @property
    def steps(self) -> list[int]:
        """The true counts that it names."""
        return [*(self.ramp or ()), self.sit_out_below or 0]


def read_stakes(ramp: str | None, **given: object) -> Stakes:
    """`given` has each of `OPTIONS`, which is None if it was left out."""
    read: dict[str, Any] = {option.name: option.read(given[option.name]) for option in OPTIONS}
    read["trip_bankroll"] = read["trip_bankroll"] or read["bankroll"]
    own = None if ramp is None else read_as("ramp", RampKind(read["unit"]), ramp)
    stakes = Stakes(own, **read)
    _refuse_contradictions(stakes, {name for name, value in given.items() if value is not None})
    return stakes


def _refuse_contradictions(stakes: Stakes, given: set[str]) -> None:
    for name in ("spread", "risk"):
        if stakes.ramp is not None and name in given:
            raise Malformed(
                f"Give `ramp` to test your own bets, or `{name}` to find the best, not both."
            )
    if "trip_bankroll" in given and stakes.hours is None:
        raise Malformed("`trip_bankroll` is the money for a trip, so give its `hours` too.")
    if {"trip_bankroll", "bankroll"} <= given and stakes.trip_bankroll > stakes.bankroll:
        raise Malformed(
            f"`trip_bankroll` is {stakes.trip_bankroll:,}, which is more than the whole "
            f"`bankroll` of {stakes.bankroll:,}."
        )
    if stakes.hours is None:
        return
    if stakes.trip_bankroll < stakes.unit:
        raise Malformed(
            f"A trip with {stakes.trip_bankroll:,} does not cover one `unit` of {stakes.unit:,}."
        )
    if stakes.hours * stakes.rounds_per_hour < 1:
        raise Malformed("`hours` is too short for one round at these `rounds_per_hour`.")
