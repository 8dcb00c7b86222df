"""`deucejack plan`: its options, its report and its plot."""

import json
import re
import shlex
from dataclasses import replace
from math import exp
from statistics import NormalDist
from unittest.mock import Mock

import pytest

from deucejack import IndexPlay, indices, plan
from deucejack.library import extra
from deucejack_local.failure import Failure
from tests.support.commands import assert_one_clear_line, example

RAMP = "--ramp 1:2,2:4,3:8,4:12"


@pytest.fixture
def text_of(deucejack):
    def run(options, rounds=4_000_000):
        result = deucejack("plan", *shlex.split(options), "--rounds", rounds)
        assert (result.returncode, result.stderr) == (0, "")
        return " ".join(result.stdout.split())

    return run


@pytest.fixture
def report_of(text_of):
    return lambda options, **more: json.loads(text_of(f"{options} --json", **more))


def test_the_figures_follow_their_formulas(report_of):
    report = report_of(f"{RAMP} --sit-out-below 0 --unit 25 --bankroll 5000")
    mean, sd, rows = report["mean"], report["sd"], report["byCount"]
    assert 0 < report["low"] < mean < report["high"]
    assert report["n0"] == pytest.approx((sd / mean) ** 2)
    assert report["score"] == pytest.approx(1_000_000 / report["n0"])
    assert report["riskOfRuin"] == pytest.approx(exp(-2 * mean * 200 / sd**2))
    ends = [1_000_000 * (report[end] / sd) ** 2 for end in ("low", "high")]
    assert [report["scoreLow"], report["scoreHigh"]] == pytest.approx(ends)
    assert [row["count"] for row in rows] == list(range(-10, 11))
    assert [row["bet"] for row in rows] == [0] * 10 + [1, 2, 4, 8] + [12] * 7
    assert sum(row["share"] for row in rows) == pytest.approx(1)
    assert sum(row["share"] * row["edge"] * row["bet"] for row in rows) == pytest.approx(mean)
    squares = sum(
        row["share"] * row["bet"] ** 2 * (row["sd"] ** 2 + row["edge"] ** 2) for row in rows
    )
    assert squares == pytest.approx(sd**2 + mean**2, rel=1e-4)


def test_a_trip_follows_its_formulas_even_for_a_plan_that_loses(report_of):
    report = report_of("--spread 1 --indices none --unit 25 --hours 4 --trip-bankroll 500")
    mean, sd, trip, below = report["mean"], report["sd"], report["trip"], NormalDist().cdf

    def ruin(bank):
        late = exp(-2 * mean * bank / sd**2) * below((-bank + 400 * mean) / (20 * sd))
        return below((-bank - 400 * mean) / (20 * sd)) + late

    due = {"mean": 400 * mean * 25, "sd": 20 * sd * 25, "ahead": below(20 * mean / sd)}
    assert trip == pytest.approx(due | {"ruin": ruin(20), "bring": trip["bring"]})
    assert ruin(trip["bring"] / 25) == pytest.approx(0.05)


def test_a_trip_that_the_formula_cannot_weigh_still_says_what_to_bring(text_of):
    text = text_of(f"{RAMP} --indices none --hours 0.5 --trip-bankroll 200", rounds=100_000)
    assert ("Unknown with as little as 200" in text, "ahead" in text) == (True, False)


def test_judging_the_decks_is_said_and_moves_the_counts(report_of, text_of):
    exact, whole = (
        report_of(f"--indices none {judge}", rounds=100_000) for judge in ("", "--judge 1")
    )
    assert (exact["judge"], whole["judge"]) == (None, 1)
    assert exact["byCount"] != whole["byCount"]
    assert "judged to a half" in text_of("--indices none --judge 0.5", rounds=2)


def test_the_best_ramp_beats_a_usual_one_and_can_be_given_back(report_of):
    best = report_of("")
    assert best["indices"] == 22
    assert best["score"] > report_of(RAMP)["score"]
    assert report_of(f"--ramp {best['ramp']}") == best
    assert {row["bet"] for row in best["byCount"]} <= set(range(1, 13))


def test_another_count_has_its_own_indices_and_true_counts(report_of):
    hi_lo, zen = (report_of(f"--count {name} --decks 2") for name in ("hi-lo", "zen"))
    assert zen["byCount"][-1]["share"] > 3 * hi_lo["byCount"][-1]["share"]
    assert zen["low"] > 0


def test_the_report_names_each_tags_cards_and_the_bets_in_money(text_of, report_of):
    assert "2-6:+1,T:-1,A:-1" in text_of("--indices none", rounds=2)
    assert (
        report_of("--indices none --count -1,0,0,0,1,0,0,0,0,0", rounds=2)["count"] == "5:+1,A:-1"
    )
    assert " 15 to 2,250 " in text_of("--indices none --unit 15 --ramp 2:30,4:150", rounds=2)
    assert " 30 to 60 " in text_of("--indices none --unit 15 --ramp 1:2,2:4 --sit-out-below 1", 2)


@pytest.mark.parametrize(
    ("table", "depth"),
    [("--decks 2 --penetration 85", 75), ("--decks 1", 50), ("--penetration 85", 85)],
)
def test_the_depth_that_is_said_is_the_one_that_is_dealt(text_of, report_of, table, depth):
    assert report_of(f"{table} --indices none", rounds=2)["rules"]["penetration"] == depth
    heading = text_of(f"{table} --indices none", rounds=2).partition("True count")[0]
    assert set(re.findall(r"P(\d\d)", heading) + re.findall(r"(\d+)%", heading)) == {str(depth)}


def test_a_large_risk_of_ruin_leads_the_verdict(report_of):
    risky, safe = (report_of(f"{RAMP} --unit {unit}") for unit in (25, 1))
    assert risky["riskOfRuin"] > 0.3
    assert f"{risky['riskOfRuin']:.1%}" in risky["verdict"].partition("wins")[0]
    assert "risk" not in safe["verdict"]


def test_a_plan_that_never_bets_risks_nothing(report_of):
    assert report_of("--indices none --sit-out-below 500", rounds=1000)["riskOfRuin"] == 0


def test_a_losing_plan_says_so(text_of, report_of):
    report = report_of("--spread 1 --indices none")
    assert (report["riskOfRuin"], report["n0"], report["score"]) == (1, None, None)
    text = text_of("--spread 1 --indices none")
    assert ("This plan loses" in text, "SCORE" in text) == (True, False)


@pytest.mark.parametrize(
    ("options", "rounds", "words"),
    [
        (RAMP, 20_000, "too short to tell whether"),
        ("", 2, "too short to tell whether"),
        (RAMP, 1_500_000, "too short to tell by how much"),
        (
            "--penetration 0",
            4_000_000,
            "counting cannot tell you when to bet more. This plan loses",
        ),
        ("--penetration 0 --sit-out-below 1", 1000, "sat out every round"),
    ],
)
def test_the_text_says_what_a_run_cannot_show(text_of, options, rounds, words):
    assert words in text_of(options, rounds)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("--ramp '+1: 2, 3 : 8,'", "--ramp 1:2,3:8"),
        ("--ramp '3:8 1:2'", "--ramp 1:2,3:8"),
        ("--ramp -1:2 --sit-out-below -2", "--ramp=-1:2 --sit-out-below=-2"),
        ("--count -1,1,1,1,1,1,0,0,0,-1", "--count Hi-Lo"),
        ("--count 2-6:+1,T:-1,A:-1", ""),
        ("--sit-out-below −1", "--sit-out-below=-1"),
        ("--unit 15 --ramp '2:$30,3:$90,4:$150'", "--unit 15 --ramp 2:2,3:6,4:10"),
        ("--unit 500 --ramp '2: 1 000 €; 3: 1,250 €'", "--unit 500 --ramp 2:2,3:2.5"),
        ("--unit '2,50 €' --spread '1 \N{EN DASH} 8'", "--unit 2.5 --spread 8"),
        ("--spread 1-8 --indices NONE", "--spread 8 --indices 0"),
        ("--bankroll '$10,000' --unit 10.00 --rounds 1e9", "--rounds 1,000,000,000"),
        ("--count 'Zen Count' --indices 'Illustrious 18'", "--count zen --indices i18"),
        ("--judge ½ --risk 5% --hours 2,5", "--judge 0.5 --risk 5 --hours 2.5"),
        ("--hours '2½ Hours'", "--hours 2.5"),
        ("--hitSoft17 FALSE --penetration 80%", "--hit-soft-17 false --penetration 80"),
    ],
)
def test_options_as_people_type_them(deucejack, monkeypatch, typed, clean):
    planner = Mock(side_effect=Failure)
    monkeypatch.setattr("deucejack.lab.planner.planning.play_run", lambda *run, **more: (run, more))
    monkeypatch.setattr("deucejack.lab.planner.plans.weigh", planner)
    for options in typed, clean:
        deucejack("plan", *shlex.split(options))
    as_typed, as_clean = planner.call_args_list
    assert as_typed == as_clean


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--ramp 1,2,4", "Bad --ramp: .* 2:4, not '1,2,4'"),
        ("--ramp 1:2,4,3:8", "2:4, not '1:2,4'"),
        ("--ramp '2:$30,3:6'", "money .* units"),
        ("--ramp '2:$20,000'", "1,000 times the unit of 10"),
        ("--ramp 2:0,3:0,4:50", "single quotes"),  # "2:$30,3:$90,4:$150", once a shell has read it
        ("--bankroll 10.000", " 10 .* 10000 "),
        ("--bankroll 12.345€", "at most two decimals"),
        ("--count 1,1,1,1,1,0,0,0,-1,-1", "2-5:.1,9:-1,T:-1,A:.1. .* as 2-6:.1,T:-1,A:-1"),
        ("--ramp ''", "2:4, not ''"),
        ("--ramp 1:2,1:4", "two bets for a true count of 1"),
        ("--ramp 1.5:2", "'1.5:2'.* true count .* whole number"),
        ("--ramp 1:-2", "'1:-2'.* bet .* 0.01 to 1,000"),
        ("--ramp 0:0", "use --sit-out-below"),
        ("--ramp 1:2 --spread 8", "not both"),
        ("--ramp 1:2 --risk 5", "--ramp .* --risk .* not both"),
        ("--trip-bankroll 500", "--trip-bankroll .* --hours"),
        ("--hours 4 --bankroll 400 --trip-bankroll 500", "500, .* more than .* --bankroll of 400"),
        ("--hours 4 --unit 25 --trip-bankroll 20", "does not cover one --unit"),
        ("--hours 0.01 --rounds-per-hour 50", "too short for one round"),
        ("--indices i18+fab4 --surrender false", "Bad --indices: .* no surrender"),
        ("--count KO", "'KO' is unbalanced"),
        ("--judge 0.25", "0.5 or 1"),
        ("--spread 2-8", "Bad --spread"),
        ("--count 0,1,1,1,1,1,0,0,0,-1", r"add up to \+4 over a deck"),
        ("--indices some", "i18, i18.fab4, none or a whole number"),
        ("--unit 0", "Bad --unit"),
        ("--bankroll nan", "Bad --bankroll"),
        ("--decks 3", "Bad --decks"),
        ("--plot plan.pdf", "must end in .png or .svg"),
        ("--plot nowhere/plan.png", "no folder 'nowhere'"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(deucejack, options, cause):
    result = deucejack("plan", *shlex.split(options))
    assert_one_clear_line(result, "")
    assert re.search(cause, result.stderr)


def test_a_plot_as_svg_of_a_plan_that_never_bets(text_of, tmp_path):
    text_of(f"--sit-out-below 500 --plot {tmp_path}/plan.SVG", rounds=1000)
    assert "True count" in (tmp_path / "plan.SVG").read_text()


def test_the_manuals_command_draws_its_plot_and_compiles_nothing_again(
    text_of, deucejack_apart, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    text_of("", rounds=2)  # so the kernel has been compiled once
    _, *words = shlex.split(example("docs/counting.md", "--plot").replace("\\\n", ""))
    result = deucejack_apart(*words, "--rounds", 1000, NUMBA_DEBUG_CACHE="1")
    assert (result.returncode, result.stderr) == (0, "")
    assert ("data loaded" in result.stdout, "data saved" in result.stdout) == (True, False)
    assert (tmp_path / "plan.png").read_bytes().startswith(b"\x89PNG")


def test_plan_says_which_python_an_intel_mac_needs(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(extra, "find_spec", lambda _: None)
        patch.setattr("platform.machine", lambda: "x86_64")
        patch.setattr("sys.platform", "darwin")
        patch.setattr("sys.version_info", (3, 14))
        with pytest.raises(ModuleNotFoundError, match=r"PYTHON=python3\.13"):
            extra.require_lab("numba", "This command")


def test_a_limit_on_the_risk_gets_the_ramp_that_wins_most_within_it():
    asked = {"spread": 16, "bankroll": 20_000, "indices": 0, "rounds": 4_000_000, "hours": 4}
    hopeless, careful, bold = (plan(risk=risk, **asked) for risk in (0.01, 10, 50))
    assert careful.risk_of_ruin <= 0.1 < bold.risk_of_ruin <= 0.5
    assert careful.mean < bold.mean
    assert 0.0001 < hopeless.risk_of_ruin <= careful.risk_of_ruin
    assert ("No ramp" in hopeless.verdict, "No ramp" in careful.verdict) == (True, False)
    assert bold.to_dict()["trip"]["mean"] == pytest.approx(bold.mean * 400 * 10)


def test_the_library_gives_the_commands_plan_and_takes_a_players_own_plays(report_of):
    report = report_of("--indices 2", rounds=200_000)
    first, second = indices()[:2]
    as_typed = replace(second, hand=second.hand.upper(), up=10, index=float(second.index))
    found = plan(indices=[first, as_typed], rounds=200_000)
    assert (found.mean, found.risk_of_ruin) == (report["mean"], report["riskOfRuin"])
    assert [row._asdict() for row in found.by_count] == report["byCount"]
    assert plan(indices=[first], rounds=200_000).mean != found.mean


@pytest.mark.parametrize(
    "asked",
    [
        {"unit": 0},
        {"risk": 100},
        {"ramp": {1: -2}},
        {"indices": ["Hard 16"]},
        {"indices": [IndexPlay("16", "T", "stand", "hit", 0)]},
        {"indices": [IndexPlay("Hard 16", "T", "split", "hit", 0)]},
    ],
)
def test_the_library_names_a_bad_argument(asked):
    with pytest.raises(ValueError, match=f"Bad {next(iter(asked))}:"):
        plan(**asked)
