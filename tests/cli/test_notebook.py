"""`simulate` with functions and objects, and the example notebook in a real kernel."""

import io
import os
import sys
import threading
from functools import partial
from itertools import count

import nbformat
import pytest
from ipykernel.iostream import OutStream
from nbclient import NotebookClient

from deucejack import Rules, simulate
from deucejack.lab.showing import progress
from deucejack.lab.simulator import isolation
from deucejack.lab.simulator.blocks import Pulse, play_block
from deucejack.lab.simulator.plan import Plan
from deucejack.lab.tournament.entries import entered
from tests.support.sandbox import REPO

RISING = """
class Rising:
    bets = 0
    def bet(self, state):
        self.bets += 1
        return 10 * self.bets
"""
INTERRUPTED = """
import os, signal, psutil
kernel = os.getpid()
def stuck(state):
    os.kill(kernel, signal.SIGINT)
    while True: pass
try:
    simulate(stuck, jobs=1)
except KeyboardInterrupt:
    print("left:", psutil.Process().children(recursive=True))
"""


def as_in_a_cell(source, name):
    exec(compile(source, "<cell>", "exec"), names := {"__name__": "__main__"})
    return names[name]


def test_the_example_runs_and_an_interrupt_leaves_no_worker(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.setenv("JUPYTER_PATH", f"{sys.prefix}/share/jupyter")
    notebook = nbformat.read(REPO / "examples/tour.ipynb", as_version=4)
    for cell in notebook.cells:
        cell.source = cell.source.replace("50_000_000", "100_000").replace("50_000", "2_000")
    notebook.cells.append(nbformat.v4.new_code_cell(INTERRUPTED))
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    shown = [output.data for output in outputs if "data" in output]
    tables = "".join(one.get("text/html", "") for one in shown)
    assert [word for word in ("Soft 18", "<td>timid", "Risk of ruin") if word not in tables] == []
    assert sum("image/png" in one for one in shown) == 2
    assert "failed" not in tables
    assert outputs[-1].text == "left: []\n"


@pytest.mark.parametrize(("home", "shown"), [(OutStream.__module__, True), ("io", False)])
def test_long_work_gets_a_bar_in_a_cell_but_not_in_a_log_beside_one(monkeypatch, home, shown):
    monkeypatch.setattr(sys, "stderr", type("Stream", (io.StringIO,), {"__module__": home})())
    monkeypatch.setattr("tqdm.std.time", count(step=60).__next__)
    with progress(10) as played:
        played(10)
    assert ("100%" in sys.stderr.getvalue()) == shown


def test_an_object_plays_as_its_file_does_and_a_failure_keeps_its_row(saved):
    file = saved("rising.py", f"{RISING}bet = Rising().bet")
    broken = as_in_a_cell("def broken(state):\n    return 1 / 0", "broken")
    entries = {"<b>": as_in_a_cell(RISING, "Rising")(), "file": file, "broken": broken}
    ranked = simulate(entries, evenings=3, evening_rounds=5, jobs=1)
    (lead,) = ranked.differences
    assert (lead["low"], lead["high"]) == (0, 0)
    assert ranked.failed[0]["error"].endswith("(line 2)")
    assert "ZeroDivisionError" in str(ranked)
    assert "<b>" not in ranked._repr_html_()


def test_a_cells_strategy_plays_alike_in_a_spawned_process(monkeypatch):
    monkeypatch.setattr(isolation, "START_METHOD", "spawn")
    (entrant,), _ = entered({"rising": as_in_a_cell(RISING, "Rising")()})
    plan = Plan("acey", {}, rounds=50, seed=1, jobs=1, time_limit=60)
    lifeline, held = os.pipe()
    with open(lifeline), open(held):  # noqa: PTH123
        (won,) = isolation.play_apart(plan, 0, entrant, lifeline)
    assert [won] == play_block(plan, 0, entrant, Pulse())


@pytest.mark.parametrize(
    ("strategies", "asked", "naming"),
    [
        ([], {}, "strategies: .* at least one"),
        ([None], {}, "strategies: .* a function"),
        ([lambda _: "hit", lambda _: "stand"], {}, "strategies: two are called"),
        (as_in_a_cell(RISING, "Rising"), {}, "strategies: .* a class"),
        (partial(print, threading.Lock()), {}, "strategies: .*lock"),
        ("basci", {}, "strategies: .*basci"),
        ("basic", {"game": "jack", "rules": Rules()}, "Bad rules"),
        ("basic", {"max_bet": 5}, "Bad max_bet"),
    ],
)
def test_a_bad_argument_is_named(strategies, asked, naming):
    with pytest.raises(ValueError, match=naming):
        simulate(strategies, **asked)
