"""A plan as JSON, which the route and `deucejack plan --json` both give."""

from typing import Annotated, NotRequired, cast

from typing_extensions import TypedDict

from deucejack.blackjack.counting import tags_text
from deucejack.blackjack.planning.findings import Findings, Remedies, remedies_for
from deucejack.blackjack.planning.ramps import SMALL_RISK, ramp_text
from deucejack.blackjack.planning.verdict import verdict_on
from deucejack.core.schema import Schema
from deucejack.games.casino.views import CasinoRules, rules_view
from deucejack.games.views import Chance, Count


class PlanRow(TypedDict):
    """One true count. Its edge and sd are those of a bet of one unit."""

    count: int
    share: Chance
    edge: float
    bet: float
    sd: float


class PlanTrip(TypedDict):
    """In money. A chance is null where its formula would be badly wrong."""

    mean: float
    sd: float
    ahead: Chance | None
    ruin: Chance | None
    bring: float


class PlanSittingOut(TypedDict):
    sitOutBelow: int | None
    ramp: str
    mean: float
    riskOfRuin: Chance


class PlanRemedies(TypedDict):
    """What would help when no ramp is within `risk`. Each is null if it would not."""

    bankroll: float | None
    unit: float | None
    sittingOut: PlanSittingOut | None


class CasinoPlan(TypedDict):
    """Wins are in units for each round dealt."""

    rules: CasinoRules
    count: str
    tags: list[float]
    indices: Count
    judge: float | None
    ramp: str
    sitOutBelow: int | None
    rounds: Annotated[Count, Schema(format="int64", description="0 if the win is an estimate.")]
    seed: Count
    mean: float
    low: float
    high: float
    sd: float
    n0: float | None
    score: float | None
    scoreLow: float | None
    scoreHigh: float | None
    riskOfRuin: Chance
    bankrollForSmallRisk: float | None
    verdict: str
    byCount: list[PlanRow]
    remedies: NotRequired[PlanRemedies]
    trip: NotRequired[PlanTrip]


def plan_view(plan: Findings) -> CasinoPlan:
    run, worth, remedies = plan.run, plan.worth, remedies_for(plan)
    score_low, score_high = worth.score_range or (None, None)
    view: CasinoPlan = {
        "rules": rules_view(run.rules),
        "count": tags_text(run.tags),
        "tags": list(run.tags),
        "indices": run.indices,
        "judge": run.judge,
        "ramp": ramp_text(plan.ramp),
        "sitOutBelow": plan.stakes.sit_out_below,
        "rounds": run.rounds,
        "seed": run.seed,
        "mean": worth.mean,
        "low": worth.low,
        "high": worth.high,
        "sd": worth.sd,
        "n0": worth.n0,
        "score": worth.score,
        "scoreLow": score_low,
        "scoreHigh": score_high,
        "riskOfRuin": plan.risk_of_ruin,
        "bankrollForSmallRisk": plan.bankroll_for(SMALL_RISK),
        "verdict": verdict_on(plan, remedies),
        "byCount": [cast(PlanRow, row._asdict()) for row in plan.rows],
    }
    if remedies:
        view["remedies"] = _remedies_view(remedies)
    if trip := plan.trip:
        view["trip"] = cast(PlanTrip, trip._asdict())
    return view


def _remedies_view(remedies: Remedies) -> PlanRemedies:
    view: PlanRemedies = {"bankroll": remedies.bankroll, "unit": remedies.unit, "sittingOut": None}
    if other := remedies.sitting_out:
        view["sittingOut"] = {
            "sitOutBelow": other.stakes.sit_out_below,
            "ramp": ramp_text(other.ramp),
            "mean": other.worth.mean,
            "riskOfRuin": other.risk_of_ruin,
        }
    return view
