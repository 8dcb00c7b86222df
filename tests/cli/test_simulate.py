import json
import os
import pty
import re
import runpy
import signal
import subprocess
import sys
from itertools import permutations
from math import sqrt
from statistics import fmean, stdev

import pytest

from deucejack.blackjack.chart import chart_move
from deucejack.blackjack.first_round import first_deals
from deucejack.blackjack.round import new_game
from deucejack.blackjack.rules import USUAL_RULES, Rules
from deucejack.blackjack.solved import chart_rows, house_edge
from deucejack.core.cards import DECK
from deucejack.core.shuffle import Shuffle
from deucejack.games.acey.coach import advise
from deucejack.games.casino.views import position_view
from deucejack.lab.simulator.tally import Scores
from tests.support.commands import assert_one_clear_line
from tests.support.sandbox import REPO
from tests.support.servers import DEUCEJACK

HI_LO = str(REPO / "examples/hi_lo.py")
STANDS = 'def move(state): return "decline" if "decline" in state["possibleMoves"] else "Stand"\n'
KEEPS_NOTES = """
import random
seen = []
def move(state):
    print("thinking")
    return random.choice(state["possibleMoves"])
def bet(state):
    seen.append(state["change"])
    return 10.0 * (1 + len(seen) % 7)
"""


def test_a_long_run_of_basic_strategy_agrees_with_the_solver(simulate):
    """Within three standard errors, which leaves out the edge of the default rules."""
    rules = Rules(decks=8, double_after_split=False, surrender=False, blackjack_pays="6:5")
    options = [
        "--decks",
        "8",
        "--doubleAfterSplit",
        "off",
        "--surrender=false",
        "--blackjack-pays",
        "6:5",
    ]
    (basic,) = simulate("basic", "--rounds", 100_000, "--seed", 1, *options)["strategies"]
    near = pytest.approx(basic["mean"], abs=3 * (basic["high"] - basic["mean"]) / 1.96)
    assert -10 * house_edge(rules) == near
    assert -10 * house_edge(Rules()) != near


def test_every_rule_has_its_flag_and_both_strategies_keep_to_it(simulate):
    flags = "--dealer-peeks false --double-on 9-11 --resplit-aces on --max-hands 3 --penetration 0"
    report = simulate("basic", HI_LO, "--rounds", 8000, *flags.split())
    due = {"dealerPeeks": False, "doubleOn": "9-11", "resplitAces": True, "maxHands": 3}
    assert report["rules"].items() >= (due | {"penetration": 0}).items()
    assert (len(report["strategies"]), report["failed"]) == (2, [])


def test_the_depth_that_is_said_is_the_one_that_is_dealt(deucejack):
    options = "--rounds", 2, "--decks", 2, "--penetration", 85, "--json"
    result = deucejack("simulate", "basic", *options)
    assert json.loads(result.stdout)["rules"]["penetration"] == 75
    assert "75" in result.stderr


def test_the_hi_lo_example_follows_the_chart_until_the_count_says_otherwise():
    counter, chart = runpy.run_path(HI_LO), chart_rows(USUAL_RULES)
    for hand, up_card, _ in first_deals(6):
        cards = (hand.cards[0] + "S", up_card + "H", hand.cards[1] + "D", "5C")
        game = new_game(Shuffle(bytes(32)), cards=cards)
        game = game.apply("decline") if up_card == "A" else game
        state = position_view(game, ended=False)
        state["shoe"]["trueCount"] = 0
        if not game.deal_ended:
            due = chart_move(chart, game.hand, up_card, game.possible_moves)
            assert counter["move"](state) == due, cards
    bets = [
        counter["bet"]({"bank": 1000, "shoe": {"trueCount": count, "shuffleNext": shuffles}})
        for count, shuffles in [(-3, False), (3.5, False), (20, False), (20, True)]
    ]
    assert bets == [10, 60, 150, 10]


def test_a_seed_gives_one_result_on_any_number_of_cores(simulate, saved):
    asked = (saved("notes.py", KEEPS_NOTES), "--rounds", 5_300)
    alone = simulate(*asked, "--jobs", 1)
    assert alone == simulate(*asked, "--jobs", 3)
    assert alone["strategies"] != simulate(*asked, "--seed", 1)["strategies"]


def test_the_table_ranks_and_says_what_is_real(deucejack, saved):
    files = saved("stands.py", STANDS), saved("same.py", f"# naïve\r\n{STANDS}", "utf-16")
    result = deucejack("simulate", *files, "basic", HI_LO, "--rounds", 10_000)
    lines = result.stdout.splitlines()
    assert [line.split()[:2] for line in lines[5:7]] == [["3", "stands.py"], ["4", "same.py"]]
    verdicts = [re.findall(r"\b(luck|real|the same)\b", line) for line in lines[-3:]]
    assert verdicts == [["luck"], ["real"], ["the same"]]
    assert re.findall(r"\w+\.py", lines[-1]) == list(files)
    assert (result.returncode, result.stderr) == (0, "")


def test_intervals_match_the_textbook():
    one, other, scores = [10, -10, 15, 0, -20, 10], [10, -10, -10, 0, -10, 20], Scores()
    scores.add({"one": one[:2], "other": other[:2]})
    scores.add({"one": one[2:], "other": other[2:]})
    gaps = [a - b for a, b in zip(one, other, strict=True)]
    for found, values in (scores.of("one"), one), (scores.lead("one", "other", 1), gaps):
        mean, reach = fmean(values), 1.959964 * stdev(values) / sqrt(6)
        assert found == pytest.approx((mean, mean - reach, mean + reach))


def test_faulty_strategies_are_named_and_the_others_finish(deucejack, saved):
    faulty = {
        "def move(state):\n    return 1 / 0": "ZeroDivisionError: division by zero (line 2)",
        "def move(state):\n    state.clear()\n    return 'insure'": "cannot insure",
        "def move(state): pass": "Bad move",
        "def move(state): raise SystemExit(3)": "SystemExit",
        f"{STANDS}def bet(state): return 12": "multiple of 5",
        "def move(state:": "SyntaxError",
        "def play(state): pass": "defines no move(state)",
    }
    files = [saved(f"{number}.py", source) for number, source in enumerate(faulty)]
    result = deucejack("simulate", *files, "basic", "--rounds", 500, "--json")
    report = json.loads(result.stdout)
    assert (result.returncode, [one["name"] for one in report["strategies"]]) == (1, ["basic"])
    for name, told, failed in zip(files, faulty.values(), report["failed"], strict=True):
        assert failed["name"] == name
        assert told in failed["error"]
        assert f"{name} failed" in result.stderr
    assert [bool(one["state"]) for one in report["failed"]] == [True] * 5 + [False] * 2
    assert result.stderr.count('{"game": "casino"') == 5


def test_a_file_for_the_other_game_is_called_that(simulate, saved):
    for_jack = saved("jack.py", 'def move(state): state["user"]')
    mistyped = saved("slip.py", 'def move(state): state["shoes"]')
    wrong_game, slip = simulate(for_jack, mistyped, "--rounds", 20, status=1)["failed"]
    assert ("--game jack" in wrong_game["error"], "--game" in slip["error"]) == (True, False)
    (counter,) = simulate(HI_LO, "--game", "jack", "--rounds", 20, status=1)["failed"]
    assert "--game casino" in counter["error"]


def test_a_plot_is_drawn_under_a_notebooks_backend(deucejack_apart, tmp_path):
    notebook = "module://matplotlib_inline.backend_inline"
    asked = "simulate", "basic", "--rounds", 2, "--plot", tmp_path / "won.png"
    assert deucejack_apart(*asked, MPLBACKEND=notebook).returncode == 0
    assert (tmp_path / "won.png").read_bytes().startswith(b"\x89PNG")


def test_the_bank_never_runs_out(simulate, saved):
    source = 'def move(state): return state["possibleMoves"][-1]\ndef bet(state): return 10_000'
    (quitter,) = simulate(saved("quitter.py", source), "--rounds", 600)["strategies"]
    assert quitter["mean"] * 600 < -2_000_000


@pytest.mark.parametrize("game", ["casino", "jack"])
def test_one_file_sees_the_same_state_here_and_on_a_live_server(
    simulate, saved, game, tmp_path, shared_server
):
    noting = """
def note(state):
    with open("fields.txt", "a") as file:
        print(*sorted(state), file=file)
def bet(state):
    note(state)
    return 20
def move(state):
    note(state)
    return "decline" if "decline" in state["possibleMoves"] else "hit"
"""
    file = saved("noting.py", noting)
    assert simulate(file, "--game", game, "--rounds", 20)["strategies"][0]["mean"] < 0
    bot = [sys.executable, REPO / "examples/bot.py", shared_server.url, "20", "--game", game]
    assert subprocess.check_output([*bot, "--strategy", file], text=True).startswith("\nWon")
    assert subprocess.check_output(bot, text=True).startswith("\nWon")
    (fields,) = set((tmp_path / "fields.txt").read_text().splitlines())
    assert "possibleMoves" in fields
    assert not {"review", "fairness"} & set(fields.split())


def test_the_house_games_chart_beats_standing(simulate, saved):
    report = simulate(saved("stands.py", STANDS), "basic", "--game", "JACK", "--rounds", 3000)
    basic, _ = report["strategies"]
    assert basic["low"] < 0.079 < basic["high"]
    assert report["differences"][0]["real"]


@pytest.mark.parametrize(
    ("arguments", "naming"),
    [
        ("missing.py", "missing.py"),
        ("basic --rounds 0", "Bad --rounds"),
        ("basic --seed x", "Bad --seed"),
        ("basic --seed -1", "not -1"),
        ("basic --game poker", "jack, acey or casino"),
        ("basic --decks 3", "1, 2, 4, 6 or 8"),
        ("basic --game jack --decks 2", "not a rule of jack"),
        ("basic --game jack --max-bet 50", "--max-bet is not a rule of jack"),
        ("basic --bank 5", "Bad --bank"),
        ("basic --max-bet 22", "multiple of 5"),
        ("basic --bank 500 --rounds 100", "two evenings of 200"),
        ("basic --evenings 5 --rounds 100", "not both"),
        ("basic --csv team.py", "must end in .csv"),
        ("basic --plot nowhere/banks.png", "there is no folder"),
    ],
)
def test_bad_arguments(deucejack, arguments, naming):
    assert_one_clear_line(deucejack("simulate", *arguments.split()), naming)


def test_a_terminal_gets_a_bar_and_ctrl_c_ends_an_endless_strategy(saved):
    endless = "def move(state):\n    print('stuck', flush=True)\n    while True: pass"
    screen, terminal = pty.openpty()
    subprocess.run(["stty", "cols", "80", "rows", "24"], stdin=terminal, check=True)
    command = [DEUCEJACK, "simulate", saved("endless.py", endless), "--jobs", "1"]
    with subprocess.Popen(command, stderr=terminal, stdout=subprocess.PIPE) as running:
        shown = b""
        while b"stuck" not in shown:
            shown += os.read(screen, 1000)
        running.send_signal(signal.SIGINT)
        running.communicate(timeout=20)  # the pipe stays open while any worker lives
    assert (running.returncode, b"0%|" in shown) == (130, True)


def test_acey_deucey_agrees_with_its_odds(simulate, saved):
    blind = saved("blind.py", "def bet(state): return 10 if state['middle'] is None else 0")
    evs = [advise(left, right, 1).ev for left, right in permutations(DECK, 2)]
    basic, every_deal = simulate(blind, "basic", "--game", "acey", "--rounds", 4000)["strategies"]
    assert basic["low"] < 10 * fmean(max(ev, 0) for ev in evs) < basic["high"]
    assert every_deal["low"] < 10 * fmean(evs) < every_deal["high"]
