"""Says in a few sentences whether a plan wins, with its risk first."""

from math import ceil

from deucejack.blackjack.planning.findings import Findings, Remedies
from deucejack.blackjack.planning.ramps import SMALL_RISK, ramp_text

_ROUGH = 0.2  # an interval that reaches farther than this share of the win
_MACHINE = (
    "A shuffling machine takes the cards back after each round, so every bet is made at a true "
    "count of 0, and counting cannot tell you when to bet more."
)


def verdict_on(plan: Findings, remedies: Remedies | None) -> str:
    counts_in_vain = plan.run.results and plan.run.rules.penetration == 0
    sentences = [_MACHINE] if counts_in_vain else []
    if remedies:
        sentences += _what_would_help(plan, remedies)
    return " ".join([*sentences, _outlook(plan)])


def chance_text(chance: float) -> str:
    return "under 0.1%" if chance < 0.001 else f"{chance:.1%}"


def _what_would_help(plan: Findings, remedies: Remedies) -> list[str]:
    stakes = plan.stakes
    sentences = [f"No ramp keeps the risk of ruin within {stakes.risk:g}%."]
    if remedies.bankroll:
        smaller = f", or a unit of {remedies.unit:,.2f}" if remedies.unit else ""
        sentences.append(
            f"The safest is {ramp_text(plan.ramp)}, which would need a bankroll of "
            f"{ceil(remedies.bankroll):,}{smaller}."
        )
    else:
        sentences.append("None wins, so no bankroll and no smaller unit would help.")
    if other := remedies.sitting_out:
        hourly = other.worth.mean * stakes.unit * stakes.rounds_per_hour
        sentences.append(
            f"Sitting out below a true count of {other.stakes.sit_out_below}, with the ramp "
            f"{ramp_text(other.ramp)}, would win {hourly:,.2f} an hour at a risk of "
            f"{chance_text(other.risk_of_ruin)}."
        )
    elif plan.run.results:
        sentences.append("Sitting out more would not help.")
    return sentences


def _outlook(plan: Findings) -> str:
    worth, run = plan.worth, plan.run
    can_run_longer = run.results and not run.is_stored
    if not any(plan.bets):
        return "This plan sat out every round, so it wins nothing."
    if can_run_longer and (worth.low <= 0 <= worth.high or run.rounds < 1_000):
        return "This run is too short to tell whether the plan wins. Give it more `rounds`."
    if worth.low <= 0 <= worth.high:
        return "This plan comes out about even, so luck will in time use up any bankroll."
    if worth.mean < 0:
        return "This plan loses. Played for long enough, it will use up any bankroll."
    if can_run_longer and worth.high - worth.mean > _ROUGH * worth.mean:
        return f"{_win(plan)} The run is too short to tell by how much. Give it more `rounds`."
    return f"{_win(plan)} After N0 rounds, about one player in six is still behind."


def _win(plan: Findings) -> str:
    wins = "wins in the long run, if it is played with no mistakes."
    if plan.risk_of_ruin <= SMALL_RISK:
        return f"This plan {wins}"
    takes = f"{ceil(plan.bankroll_for(SMALL_RISK) or 0):,}, or a smaller unit"
    # With a limit of their own, the player has been told what that takes.
    advice = "" if plan.stakes.risk else f"A risk of {SMALL_RISK:.0%} takes {takes}. "
    return (
        f"The risk of ruin is {chance_text(plan.risk_of_ruin)}: that share of players lose the "
        f"whole bankroll of {plan.stakes.bankroll:,}. {advice}For those who last, the plan {wins}"
    )
