"""Draws a plan: the edge and the share of rounds by true count, and the likely bankrolls."""

from statistics import NormalDist

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from deucejack.blackjack.keys import key_of
from deucejack.blackjack.planning.findings import Findings
from deucejack.blackjack.planning.ramps import ramp_text
from deucejack.lab.figures import new_figure

HOURS = 1_000
_BANDS = {0.95: 0.15, 0.8: 0.2, 0.5: 0.25}  # by the share of players within it, its shade
_BLUE, _RED = "#1f5fa8", "#b3261e"


def draw(plan: Findings) -> Figure:
    with new_figure((10, 6)) as figure:
        figure.suptitle(f"{key_of(plan.run.rules)}, with the ramp {ramp_text(plan.ramp)}")
        panels = figure.subplot_mosaic([["edge", "fan"], ["share", "fan"]])
        panels["share"].sharex(panels["edge"])
        _draw_edges(plan, panels["edge"])
        _draw_shares(plan, panels["share"])
        _draw_fan(plan, panels["fan"])
    return figure


def _draw_edges(plan: Findings, axes: Axes) -> None:
    rows = [row for row in plan.rows if row.share]
    colours = [_BLUE if row.edge > 0 else _RED for row in rows]
    axes.bar([row.count for row in rows], [100 * row.edge for row in rows], color=colours)
    axes.axhline(0, color="black", linewidth=0.8)
    axes.set(title="Your edge", ylabel="% of the bet")


def _draw_shares(plan: Findings, axes: Axes) -> None:
    counts = [row.count for row in plan.rows]
    axes.bar(counts, [100 * row.share for row in plan.rows], color="grey")
    axes.set(title="How often", xlabel="True count", ylabel="% of rounds", xticks=counts[::2])


def _draw_fan(plan: Findings, axes: Axes) -> None:
    stakes = plan.stakes
    win = plan.worth.mean * stakes.unit * stakes.rounds_per_hour
    swing = plan.worth.sd * stakes.unit * stakes.rounds_per_hour**0.5
    hours = range(HOURS + 1)

    def bankrolls(share_below: float) -> list[float]:
        luck = NormalDist().inv_cdf(share_below) * swing
        return [max(0, stakes.bankroll + win * hour + luck * hour**0.5) for hour in hours]

    for share, shade in _BANDS.items():
        unlucky, lucky = bankrolls((1 - share) / 2), bankrolls((1 + share) / 2)
        axes.fill_between(hours, unlucky, lucky, color=_BLUE, alpha=shade, linewidth=0)
        axes.annotate(f" {share:.0%}", (HOURS, lucky[-1]), va="center", fontsize="small")
    axes.plot(hours, bankrolls(0.5), color=_BLUE)
    axes.axhline(stakes.bankroll, color="black", linewidth=0.8, linestyle="dashed")
    axes.set(xlabel="Hours", ylabel="Bankroll", xlim=(0, HOURS), ylim=(0, None))
    axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.set_title("Where players' bankrolls lie, if nobody stops at 0")
