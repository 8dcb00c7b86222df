"""No entry in `deucejack simulate` can change another's result, or keep it from finishing."""

import json
import os
import re
import signal
import subprocess
import sys
from unittest.mock import Mock

import pytest

from deucejack_local.failure import Failure
from tests.support.commands import assert_one_clear_line
from tests.support.sandbox import REPO
from tests.support.servers import DEUCEJACK

USES_HELPER = "import helper\ndef bet(state): return helper.stake()"
SPAWNS_A_SLEEPER = """
import subprocess, sys
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)"])
"""
# It holds the GIL, and no handler of a signal runs until it returns.
STUCK_IN_C = "__import__('ctypes').PyDLL(None).system(b'sleep 100')"


def by_name(report):
    return {one.pop("name"): one for one in report["strategies"]}


def test_each_team_gets_its_own_helper_and_its_own_python(simulate, saved):
    saved("red/helper.py", "def stake(): return 10")
    saved("blue/helper.py", "def stake(): return 50")
    meddler = "import random\nrandom.Random.randbytes = lambda _, n: bytes(n)\ndef bet(_): pass"
    teams = [saved(f"{team}/play.py", USES_HELPER) for team in ("red", "blue")]
    found = by_name(
        simulate(saved("meddler.py", meddler), *teams, "basic", "--rounds", 300, "--jobs", 1)
    )
    assert found["red/play.py"] == found["basic"] != found["meddler.py"]
    assert found["blue/play.py"] != found["basic"]
    assert found["blue/play.py"] == by_name(simulate(teams[1], "--rounds", 300))["blue/play.py"]


def test_neither_jobs_nor_hash_order_changes_a_result(simulate, saved):
    remembers = """
import math
def stake():
    math.calls = getattr(math, "calls", 0) + 1  # outside the team's own files
    order = list(set("abcdefghijklmnop"))
    return 10 * (1 + order.index("a") + math.calls % 7)
"""
    saved("helper.py", remembers)
    asked = saved("team.py", USES_HELPER), "--rounds", 5_200
    alone = simulate(*asked, "--jobs", 1, PYTHONHASHSEED="1")  # which a worker could inherit
    assert alone == simulate(*asked, "--jobs", 2, PYTHONHASHSEED="2")


def test_those_that_hang_or_die_are_named_and_the_others_finish(deucejack, saved):
    slow = "in 1 second"
    faulty = {
        "def move(state):\n    while True: pass": f"{slow}.*line 2",
        "import time\ntime.sleep(100)": "in 3 seconds.*line 2",
        f"{SPAWNS_A_SLEEPER}def bet(state): {STUCK_IN_C}": slow,
        "import time\ndef bet(state):\n    try: time.sleep(100)\n    except: pass": slow,
        "import os\ndef bet(state):\n    if state['round'] == 7: os._exit(0)": "status 0",
        "import os\nos.kill(os.getpid(), 9)": "signal 9",
        "def move(state): raise KeyboardInterrupt": "KeyboardInterrupt",
        "def move(state): return input()": "EOFError",
    }
    files = [saved(f"{number}.py", source) for number, source in enumerate(faulty)]
    patient = (
        "import time\ntime.sleep(1.5)\ndef bet(state): time.sleep(0.1 * (state['round'] < 15))"
    )
    options = "--rounds", 40, "--time-limit", 1, "--jobs", 4, "--json"
    result = deucejack("simulate", *files, saved("patient.py", patient), "basic", *options)
    report = json.loads(result.stdout)
    assert (result.returncode, list(by_name(report))) == (1, ["patient.py", "basic"])
    for name, told, failed in zip(files, faulty.values(), report["failed"], strict=True):
        assert failed["name"] == name
        assert re.search(told, failed["error"])
        assert f"{name} failed" in result.stderr
    assert [one["round"] for one in report["failed"][1:6]] == [None, 2, 2, 8, None]
    assert report["failed"][0]["state"]["possibleMoves"]


def test_the_time_limit_is_ten_seconds(deucejack, monkeypatch):
    monkeypatch.setattr("deucejack.lab.tournament.rankings.run", run := Mock(side_effect=Failure))
    deucejack("simulate", "basic")
    assert run.call_args.args[0].time_limit == 10


def test_the_time_limit_is_not_waited_out_in_every_block(deucejack, saved):
    file = saved("stuck.py", "import signal\nprint('loading')\ndef bet(state): signal.pause()")
    result = deucejack("simulate", file, "--time-limit", 1, "--jobs", 1)
    assert (result.returncode, result.stderr.count("loading")) == (1, 1)


def test_a_strategy_gets_numpy_afresh_and_can_use_the_whole_lab(simulate, saved):
    source = """
import sys
assert "numpy" not in sys.modules
import gymnasium
gymnasium.make("deucejack.lab:Casino-v0")
def bet(state): return 10
"""
    assert simulate(saved("learner.py", source), "--rounds", 2)["failed"] == []


def test_a_worker_that_is_killed_is_no_strategys_fault(deucejack, saved):
    file = saved("killer.py", "import os\nos.kill(os.getppid(), 9)")
    assert_one_clear_line(deucejack("simulate", file, "--rounds", 2), "worker")


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL], ids=["TERM", "KILL"])
def test_nothing_outlives_a_command_that_is_killed(saved, ending):
    file = saved("stuck.py", f"{SPAWNS_A_SLEEPER}print('stuck', flush=True)\n{STUCK_IN_C}")
    command = [DEUCEJACK, "simulate", file, "--jobs", "1", "--time-limit", "100"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, process_group=0) as running:
        assert running.stderr.readline() == b"stuck\n"
        os.killpg(running.pid, ending)
        _, said = running.communicate(timeout=20)  # the pipe stays open while any of them lives
    assert (running.returncode, said) == (-ending, b"")


def test_every_kind_of_output_goes_where_it_belongs(deucejack, saved, tmp_path):
    noisy = """
import os, sys
print("one", end="")
print("two", file=sys.__stdout__)
os.write(1, b"three")
os.system("echo four")
log = open("log.txt", "w")
def bet(state): log.write("x")
"""
    result = deucejack("simulate", saved("noisy.py", noisy), "--rounds", 5, "--json")
    assert json.loads(result.stdout)["failed"] == []
    assert [word for word in ("one", "two", "three", "four") if word not in result.stderr] == []
    assert (tmp_path / "log.txt").read_text() == "xxxx"


def test_the_simulator_and_the_bot_load_the_same_file(simulate, saved, tmp_path, shared_server):
    """It only bets, is in UTF-16, and has siblings whose names are taken elsewhere."""
    source = """
from __future__ import annotations
import dataclasses, statistics
import learn, strategy
@dataclasses.dataclass
class Größe:
    chips: int = strategy.STAKE
def bet(state):
    with open("bets.txt", "a") as file:
        print(state["bet"], file=file)
    return Größe().chips * learn.TIMES
"""
    saved("team/strategy.py", "STAKE = 10")
    saved("team/learn.py", "TIMES = 3")
    saved("team/statistics.py", "def bet(state): pass\nraise SystemExit('This is another entry.')")
    file, bets = saved("team/entry.py", source, "utf-16"), tmp_path / "bets.txt"
    simulate(file, "--rounds", 4)
    assert bets.read_text().split() == ["10", "30", "30"]
    bot = [
        sys.executable,
        "-S",
        REPO / "examples/bot.py",
        shared_server.url,
        "4",
        "--strategy",
        file,
    ]
    for game in "casino", "jack":
        assert subprocess.check_output([*bot, "--game", game], text=True).startswith("\nWon")
    assert bets.read_text().split() == ["10", "30", "30"] * 2


def test_both_read_a_file_as_python_would(simulate, saved, tmp_path, shared_server):
    """In the encoding that it declares, and with its own helpers before any library's."""
    source = """# coding: cp1251
import calendar, random, statistics
def bet(state):
    with open("bets.txt", "a", encoding="utf-8") as file:
        print("Ставка", statistics.mean([10]), calendar.isleap(1), random.choice([7]), file=file)
"""
    saved("team/statistics.py", "def mean(_): return 100")
    saved("team/calendar.py", "def isleap(_): return 'mine'")
    saved("team/random.py", "def move(state): return 'another entry'")
    file = saved("team/entry.py", source, "cp1251")
    simulate(file, "--rounds", 2)
    bot = [sys.executable, "-S", REPO / "examples/bot.py", shared_server.url]
    subprocess.run([*bot, "2", "--strategy", file], check=True)
    for_casino = [*bot, "20", "--game", "jack", "--strategy", REPO / "examples/hi_lo.py"]
    said = subprocess.run(for_casino, capture_output=True, text=True, check=False).stderr
    assert (tmp_path / "bets.txt").read_text("utf-8").splitlines() == ["Ставка 100 mine 7"] * 2
    assert "--game" in said.splitlines()[-1]


def test_an_entry_that_cannot_be_read_fails_alone(simulate, saved, tmp_path):
    czech = saved("czech.py", "# coding: cp1250\ndef bet(_): return ord('ť') - 347", "cp1250")
    undeclared = saved("french.py", '"""Stratégie de Zoé"""\ndef bet(_): return 10', "cp1252")
    (tmp_path / "picture.py").write_bytes(b"\x89PNG\r\n\x1a\n\x00\x81")
    (tmp_path / "folder.py").mkdir()
    report = simulate("picture.py", czech, undeclared, "folder.py", "--rounds", 5, status=1)
    assert list(by_name(report)) == [czech, undeclared]
    assert [one["name"] for one in report["failed"]] == ["picture.py", "folder.py"]
    assert simulate("folder.py", status=1)["strategies"] == []


@pytest.mark.parametrize("rules", ["--game jack", "--decks 1 --hit-soft-17 false"])
def test_a_file_that_only_bets_plays_the_chart(simulate, saved, rules):
    file = saved("flat.py", "def bet(state): return 10")
    (lead,) = simulate(file, "basic", "--rounds", 1000, *rules.split())["differences"]
    assert (lead["low"], lead["high"]) == (0, 0)
