"""Draws the banks: a panel for each strategy, in order of rank, and all on one scale."""

from math import ceil, sqrt
from statistics import quantiles
from textwrap import fill

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from deucejack.api.response import Json
from deucejack.games.simulation import Limits
from deucejack.lab.figures import drawable, new_figure
from deucejack.lab.simulator.plan import is_ruined
from deucejack.lab.simulator.tally import Tally
from deucejack.lab.tournament.report import heading, percentage

_EVENINGS_DRAWN = 30
_TITLE_WIDTH = 40  # in letters, so that a long name stays over its own panel
_BLUE, _ORANGE, _GREY = "#0072b2", "#d55e00", "#777777"  # told apart with any colour vision


def draw(report: Json, tally: Tally) -> Figure:
    ranked, in_evenings = report["strategies"], "evenings" in report
    columns = max(min(len(ranked), 3), ceil(sqrt(len(ranked))), 1)
    rows = max(ceil(len(ranked) / columns), 1)
    with new_figure((max(4.2 * columns, 8), 3.2 * rows + 1.6)) as figure:
        figure.suptitle(heading(report) if ranked else "No strategy finished.")
        first = None
        for rank, one in enumerate(ranked, 1):
            axes = figure.add_subplot(rows, columns, rank, sharey=first)
            first = first or axes
            lines = tally.lines[one["name"]]
            if in_evenings:
                _draw_evenings(axes, tally.marks, lines, Limits(report["bank"], report["maxBet"]))
                figures = f"Ruin {percentage(one['ruin'])}, median {one['medianResult']:+,.1f}"
            else:
                axes.plot(tally.marks, lines[0], color=_BLUE)
                figures = f"{one['mean']:+.4f} chips a round"
            axes.axhline(report.get("bank", 0), color="black", linewidth=0.6, linestyle="dashed")
            name = fill(f"{rank}. {drawable(one['name'])}", _TITLE_WIDTH, max_lines=4)
            axes.set_title(f"{name}\n{figures}", fontsize=11)
            _label(axes, "Chips in the bank" if in_evenings else "Chips won so far")
        if first and in_evenings:
            figure.legend(*first.get_legend_handles_labels(), loc="outside lower center", ncols=4)
    return figure


def _draw_evenings(axes: Axes, marks: list[int], lines: list[list[float]], limits: Limits) -> None:
    banks = [[limits.bank + won for won in line] for line in lines]
    for bank in banks[:_EVENINGS_DRAWN]:
        colour = _ORANGE if is_ruined(limits, bank[-1] - limits.bank) else _GREY
        axes.plot(marks, bank, color=colour, linewidth=0.6, alpha=0.7)
    axes.plot([], color=_GREY, linewidth=1, label="One evening")
    axes.plot([], color=_ORANGE, linewidth=1, label="One that ends in ruin")
    tenths = [quantiles(mark, n=10, method="inclusive") for mark in zip(*banks, strict=True)]
    low, middle, high = ([cuts[place] for cuts in tenths] for place in (0, 4, 8))
    axes.fill_between(marks, low, high, color=_BLUE, alpha=0.18, label="8 evenings in 10")
    axes.plot(marks, middle, color=_BLUE, linewidth=2.2, label="The median")


def _label(axes: Axes, chips: str) -> None:
    axes.set(xlabel="Round", ylabel=chips, xmargin=0)
    axes.locator_params(nbins=5, integer=True)
    for axis in axes.xaxis, axes.yaxis:
        axis.set_major_formatter("{x:,.0f}")
    axes.spines[["top", "right"]].set_visible(False)
