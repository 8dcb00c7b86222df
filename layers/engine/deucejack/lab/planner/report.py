"""Says what a plan is worth, as text or HTML."""

from math import ceil
from textwrap import fill

from deucejack.blackjack.counting import COUNTS, tags_text
from deucejack.blackjack.keys import key_of
from deucejack.blackjack.planning.findings import Findings, remedies_for
from deucejack.blackjack.planning.ramps import FARTHEST_SHOWN, SMALL_RISK, Row, bet_at, ramp_text
from deucejack.blackjack.planning.stakes import Stakes
from deucejack.blackjack.planning.trips import Trip
from deucejack.blackjack.planning.verdict import chance_text, verdict_on
from deucejack.blackjack.rules import FEWEST_CARDS_FOR_A_ROUND, Rules
from deucejack.lab.showing import block_html, paragraphs_html, table_html

_JUDGED = {0.5: " The decks left are judged to a half.", 1: " The decks left are judged whole."}


def text_of(plan: Findings) -> str:
    table = ["True count  Rounds     Edge  Bet", *(_line(row) for row in plan.rows if row.share)]
    figures = [f"{name:<20}{figure}" for name, figure in _figures(plan).items()]
    parts = [_heading(plan), "\n".join(table), "\n".join(figures), fill(_verdict(plan), 80)]
    return "\n\n".join(parts)


def html_of(plan: Findings) -> str:
    rows = (_cells(row) for row in plan.rows if row.share)
    return block_html(
        paragraphs_html(_heading(plan)),
        table_html(rows, ("True count", "Rounds", "Edge", "Bet")),
        table_html(_figures(plan).items()),
        paragraphs_html(_verdict(plan)),
    )


def _heading(plan: Findings) -> str:
    run = plan.run
    names = [name for name, tags in COUNTS.items() if tags == run.tags]
    count = f"{names[0]} ({tags_text(run.tags)})" if names else tags_text(run.tags)
    plays = {0: "no index plays", 1: "1 index play"}.get(run.indices, f"{run.indices} index plays")
    return (
        f"{run.rounds:,} rounds of {key_of(run.rules)}, from seed {run.seed}.\n"
        f"{_depth(run.rules)}{_JUDGED[run.judge] if run.judge else ''}\n"
        f"The count is {count}, with {plays}."
    )


def _depth(rules: Rules) -> str:
    if not rules.penetration:
        return "The cards are shuffled after every round."
    dealt = f"{rules.penetration}% of the shoe is dealt"
    if rules.penetration < rules.deepest_cut:
        return f"{dealt}."
    return f"{dealt}, and no more can be, since a round needs {FEWEST_CARDS_FOR_A_ROUND} cards."


def _line(row: Row) -> str:
    counts, share, edge, bet = _cells(row)
    count, _, beyond = counts.partition(" ")
    return f"{count:>3} {beyond:<7}{share:>7}{edge:>9}{bet:>5}"


def _cells(row: Row) -> tuple[str, str, str, str]:
    beyond = {-FARTHEST_SHOWN: "or less", FARTHEST_SHOWN: "or more"}.get(row.count, "")
    count = f"{row.count:+}" if row.count else "0"
    bet = f"{round(row.bet, 1):g}" if row.bet else "out"
    return f"{count} {beyond}".strip(), f"{row.share:.1%}", f"{row.edge:+.2%}", bet


def _figures(plan: Findings) -> dict[str, str]:
    stakes = plan.stakes
    worth = plan.worth
    pace = stakes.rounds_per_hour
    merit = "safest" if plan.is_too_risky else "best"
    origin = "" if stakes.ramp else f", the {merit} from 1 to {stakes.spread}"
    figures = {
        "Ramp": f"{ramp_text(plan.ramp)}{origin}",
        "Bets in money": _bets_in_money(plan),
        "Win": f"{worth.mean:+.5f} units a round (95%: {worth.low:+.5f} to {worth.high:+.5f})",
        "": f"{worth.mean * stakes.unit * pace:+,.2f} an hour, "
        f"with a unit of {stakes.unit:,} and {pace:,} rounds an hour",
        "Standard deviation": f"{worth.sd:.3f} units a round, "
        f"or {worth.sd * stakes.unit * pace**0.5:,.0f} in an hour",
    }
    if worth.n0:
        figures["N0"] = (
            f"{worth.n0:,.0f} rounds ({worth.n0 / pace:,.0f} hours) to win one standard deviation"
        )
        figures["SCORE"] = f"{worth.score:.1f}"
    figures["Risk of ruin"] = (
        f"{chance_text(plan.risk_of_ruin).capitalize()} with a bankroll of {stakes.bankroll:,}"
    )
    if needed := plan.bankroll_for(SMALL_RISK):
        figures["Bankroll"] = f"{ceil(needed):,} for a risk of {SMALL_RISK:.0%}"
    return figures | (_trip_figures(trip, stakes) if (trip := plan.trip) else {})


def _trip_figures(trip: Trip, stakes: Stakes) -> dict[str, str]:
    ahead = "" if trip.ahead is None else f", ahead {trip.ahead:.0%} of the time"
    if trip.ruin is None:
        ruin = f"Unknown with as little as {stakes.trip_bankroll:,}, but"
    else:
        ruin = f"{chance_text(trip.ruin).capitalize()} with {stakes.trip_bankroll:,}, or"
    return {
        f"In {stakes.hours:,} hour{'s' * (stakes.hours != 1)}": (
            f"{trip.mean:+,.0f}, give or take {trip.sd:,.0f}{ahead}"
        ),
        "Ruin in that time": f"{ruin} {SMALL_RISK:.0%} if you bring {ceil(trip.bring):,}",
    }


def _bets_in_money(plan: Findings) -> str:
    """So that sums which were taken for units show at once."""
    stakes = plan.stakes
    counts = [*plan.ramp, min(plan.ramp, default=0) - 1, stakes.sit_out_below or 0]
    bets = {bet_at(count, plan.ramp, stakes.sit_out_below) for count in counts} - {0}
    ends = dict.fromkeys(f"{bet * stakes.unit:,.2f}" for bet in (min(bets), max(bets)))
    return " to ".join(end.removesuffix(".00") for end in ends)


def _verdict(plan: Findings) -> str:
    return verdict_on(plan, remedies_for(plan))
