"""`deucejack simulate` with a bank that can run out, and the files that it saves."""

import csv
import json
import re
from collections import Counter
from itertools import islice
from math import sqrt
from statistics import median, stdev
from xml.etree import ElementTree

import pytest

from deucejack.core.shuffle import Shuffle
from deucejack.games.acey.rules import Spread
from deucejack.games.casino.simulation import SIMULATION
from deucejack.games.simulation import Limits, Misplay, Strategy, simulation_of
from deucejack.lab.simulator.plan import Plan
from deucejack.lab.simulator.tally import Tally, chance, median_of
from tests.support.sandbox import REPO

MARTINGALE = str(REPO / "examples/martingale.py")


def states_shown_to(bet, limits, seed=0):
    """What `bet` is given in an evening of up to 40 rounds."""
    shown = []
    strategy = Strategy(bet=lambda state: shown.append(state) or bet)
    shuffles = (Shuffle(bytes([seed, number]) * 16) for number in range(99))
    bank = limits.bank
    for won in islice(SIMULATION.rounds({}, strategy, shuffles, limits), 40):
        if (bank := bank + won) < 10:
            break
    return shown


@pytest.mark.parametrize("bet", [50, "50", 992, 10**40, float("inf")])
def test_a_bet_is_cut_to_the_limit_and_to_the_bank(bet):
    taken = set()
    for seed in range(10):
        shown = states_shown_to(bet, Limits(bank=95, max_bet=40), seed)
        due = [min(40, state["bank"] // 10 * 10) for state in shown[:-1]]
        assert [state["bet"] for state in shown[1:]] == due
        taken.update(due)
    assert taken == {10, 20, 30, 40}


def test_only_a_bet_in_odd_fives_is_cut_to_fives():
    taken = set()
    for seed in range(10):
        shown = states_shown_to(45, Limits(bank=95, max_bet=1000), seed)
        due = [min(45, state["bank"] // 5 * 5) for state in shown[:-1]]
        assert [state["bet"] for state in shown[1:]] == due
        taken.update(due)
    assert taken & {15, 25, 35}


def test_a_strategy_sits_out_with_a_bet_of_0():
    first, *watched = states_shown_to(0, Limits(bank=100, max_bet=100))
    assert {(state["bet"], state["bank"]) for state in watched} == {(0, first["bank"])}


@pytest.mark.parametrize("bet", [-5, 12, float("nan"), "lots"])
def test_a_bet_that_no_table_takes_is_still_a_fault(bet):
    with pytest.raises(Misplay) as raised:
        states_shown_to(bet, Limits(bank=1000, max_bet=100))
    assert "Bad bet" in str(raised.value.__cause__)


def test_the_figures_are_those_of_the_evenings_that_were_played(simulate, saved, tmp_path):
    """A longer evening begins with the same cards, so its `bet` sees how a short one ends."""
    noting = """
import helper
def bet(state):
    helper.calls += 1
    assert helper.calls == state["round"], "each evening must start afresh"
    if state["round"] == 12:
        with open("banks.txt", "a") as file:
            print(state["bank"], file=file)
    return 40
"""
    saved("helper.py", "calls = 0")
    asked = saved("noting.py", noting), "--bank", 150, "--evenings", 60, "--jobs", 1
    simulate(*asked, "--evening-rounds", 13)
    survivors = [int(bank) - 150 for bank in (tmp_path / "banks.txt").read_text().split()]
    report = simulate(*asked, "--evening-rounds", 12)
    (found,) = report["strategies"]
    ruined = 60 - len(survivors)
    assert 0 < ruined < 30
    results = survivors + [-150] * ruined  # the ruined may have up to 9 chips more
    reach = 1.959964 * stdev(results) / sqrt(60) / 12
    assert (found["ruin"], found["medianResult"]) == (ruined / 60, median(results))
    assert 0 <= round(60 * found["meanResult"]) - sum(results) < 10 * ruined
    assert found["mean"] == pytest.approx(found["meanResult"] / 12)
    assert found["high"] - found["mean"] == pytest.approx(reach, rel=0.02)
    due = {"rounds": 720, "evenings": 60, "eveningRounds": 12, "bank": 150, "maxBet": 10_000}
    assert report.items() >= due.items()


def test_a_martingale_is_ruined_where_a_flat_bet_is_not(deucejack, saved, tmp_path):
    files = saved("=$x^$.py", "def bet(state): return 10"), saved("bad.py", "def bet(s): 1 / 0")
    options = "--max-bet", 500, "--rounds", 3900, "--csv", "table.csv", "--plot", "banks.svg"
    result = deucejack("simulate", MARTINGALE, *files, *options)
    heading = result.stdout.partition("\n\n")[0]
    facts = re.findall(r"\d+ evenings|casino|seed \d+|\d+ rounds", heading)
    assert facts == ["20 evenings", "casino", "seed 0", "200 rounds"]
    assert result.stdout.splitlines()[3].split()[-3:] == ["Ruin", "Mean", "Median"]
    assert "bad.py failed in round 2 of evening 1" in result.stderr
    with (tmp_path / "table.csv").open(encoding="utf-8-sig") as file:
        rows = {row["name"]: row for row in csv.DictReader(file)}
    assert float(rows[MARTINGALE]["ruin"]) > 0.25
    assert rows["'=$x^$.py"]["ruin"] == "0.0"
    assert (rows["bad.py"]["rank"], rows["bad.py"]["error"][:17]) == ("", "ZeroDivisionError")
    assert f"{float(rows[MARTINGALE]['ruin']):.1%}" in result.stdout
    ElementTree.parse(tmp_path / "banks.svg")
    drawn = (tmp_path / "banks.svg").read_text()
    assert (drawn.count("Ruin "), "=$x^$.py" in drawn, "bad.py" in drawn) == (2, True, False)


def test_saving_files_leaves_a_run_without_a_bank_as_it_was_released(simulate, saved, tmp_path):
    report = simulate("basic", "--rounds", 500, "--csv", "table.csv", "--plot", "won.png")
    assert report == simulate("basic", "--rounds", 500)
    assert " ".join(report) == "game rules rounds seed strategies differences failed"
    (basic,) = report["strategies"]
    assert list(basic) == ["name", "mean", "low", "high"]
    assert (tmp_path / "table.csv").read_text("utf-8-sig").splitlines() == [
        "rank,name,mean,low,high,error",
        "1,basic,{mean},{low},{high},".format(**basic),
    ]
    assert (tmp_path / "won.png").read_bytes().startswith(b"\x89PNG")


def test_the_house_game_has_a_bank_but_no_limit(deucejack):
    options = "--game", "jack", "--bank", 20, "--evenings", 30, "--evening-rounds", 30, "--json"
    report = json.loads(deucejack("simulate", "basic", *options).stdout)
    (basic,) = report["strategies"]
    assert (report["maxBet"], basic["medianResult"], basic["ruin"] > 0.5) == (None, -20, True)


def test_the_plotted_lines_follow_the_chips():
    plan = Plan("casino", {}, rounds=5050, seed=0, jobs=1, time_limit=1)
    endless = Tally(plan)
    endless.add({"one": [[10] * 5000]})
    endless.add({"one": [[10] * 50]})
    assert endless.lines["one"] == [[10 * mark for mark in endless.marks]]
    assert endless.marks[-1] == 5050
    evenings = Tally(plan._replace(sitting_rounds=3, limits=Limits(1000, 10)))
    evenings.add({"one": [[10, -10, 15], [-1000]]})
    assert evenings.lines["one"] == [[0, 10, 0, 15], [0, -1000, -1000, -1000]]


@pytest.mark.parametrize("values", [[5], [1, 4], [3, -2, 3, 9, -2], [0, 0, 0, 7, 7, 7]])
def test_the_median_of_counts(values):
    assert median_of(Counter(values)) == median(values)


@pytest.mark.parametrize(("times", "tries"), [(0, 20), (7, 50), (20, 20)])
def test_each_end_of_wilsons_interval_is_as_far_as_chance_would_reach(times, tries):
    seen, *ends = chance(times, tries)
    assert ends[0] <= seen == times / tries <= ends[1] > ends[0]
    for end in ends:
        assert abs(end - seen) == pytest.approx(1.959964 * sqrt(end * (1 - end) / tries))


def test_a_bet_at_acey_deucey_is_cut_to_the_limit_and_the_bank():
    shown = []
    greedy = Strategy(bet=lambda state: shown.append(state["bank"]) or 10**9)
    shuffles = [Shuffle(bytes([number]) * 32) for number in range(40)]
    rounds = simulation_of("acey").rounds({}, greedy, iter(shuffles), Limits(70, 50))
    for shuffle, won in zip(shuffles, rounds, strict=False):
        assert won == min(shown[-1], 50) * Spread.dealt_from(shuffle).payout
        if shown[-1] + won < 10:
            break
    assert min(shown) < 50 < max(shown)
