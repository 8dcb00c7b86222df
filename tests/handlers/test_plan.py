"""`GET casino/plan`, and the stored runs that it answers from."""

import random
import shlex
from dataclasses import replace
from itertools import product

import pytest

from deucejack import Rules, house_edge, plan
from deucejack.blackjack.keys import key_of
from deucejack.blackjack.planning.runs import FILE, stored_run, usual_tables
from deucejack.blackjack.presets import PRESETS
from deucejack.games.casino.views import rules_view
from deucejack_local.cli import main
from deucejack_local.cli.plan import plan as command
from tests.support.counting import gap_in_errors


@pytest.fixture
def ask(player):
    return lambda **fields: player.ok("casino/plan", **fields)


def test_every_usual_table_is_stored_in_full_and_the_file_is_small():
    names = ("hit_soft_17", "double_after_split", "surrender", "resplit_aces")
    tables = [preset.rules for preset in PRESETS] + [
        Rules(decks=decks, **dict(zip(names, choices, strict=True)))
        for decks, *choices in product((1, 2, 4, 6, 8), *[(True, False)] * 4)
    ]
    for rules, cut in product(tables, (50, 65, 75, 85)):
        run = stored_run(replace(rules, penetration=cut))
        assert (run.rounds, run.indices) == (400_000_000, 22), run.rules
    assert FILE.stat().st_size < 1_000_000


@pytest.mark.parametrize("rules", random.Random(1).sample(list(usual_tables()), 3), ids=key_of)
def test_the_route_and_a_fresh_run_agree_within_luck(ask, rules):
    stored = ask(**rules_view(rules), hours=4)
    fresh = plan(rules, ramp=stored["ramp"], hours=4, rounds=20_000_000, jobs=1).to_dict()
    assert (stored.keys(), stored["rules"]) == (fresh.keys(), fresh["rules"])
    assert gap_in_errors(stored, fresh) < 3
    for ours, theirs in zip(stored["byCount"], fresh["byCount"], strict=True):
        assert ours["share"] == pytest.approx(theirs["share"], abs=0.001)
        if ours["share"] > 0.05:
            assert ours["sd"] == pytest.approx(theirs["sd"], abs=0.004)


def test_on_the_same_sums_it_gives_the_commands_answer(ask, monkeypatch):
    run = stored_run(Rules())
    monkeypatch.setattr("deucejack.lab.planner.planning.play_run", lambda *_, **__: run)
    found = plan(unit=15, bankroll=6000, risk=2, sit_out_below=-1, hours=6, trip_bankroll=900)
    sent = {"unit": "$15", "bankroll": "6,000", "risk": "2%", "sitOutBelow": "−1", "hours": 6}
    assert ask(**sent, tripBankroll=900) == found.to_dict()


@pytest.mark.parametrize(
    ("asked", "nearest"),
    [
        ({"penetration": 80}, {"penetration": 75}),
        ({"penetration": 0}, {"penetration": 50}),
        ({"doubleOn": "10-11", "decks": 2}, {"decks": 2}),
        ({"blackjackPays": "6:5"}, {"blackjackPays": "6:5", "surrender": False}),
    ],
)
def test_another_table_is_refused_with_the_nearest_and_its_command(player, ask, asked, nearest):
    answer = player.send("casino/plan", **asked)
    assert (answer.status, answer.body["code"]) == (400, "not-simulated")
    assert ask(**answer.body["nearest"])["rules"] == rules_view(Rules()) | nearest
    words = shlex.split(answer.body["detail"].partition("deucejack plan")[2])
    typed = command.make_context("plan", words, **main.context_settings).params
    assert (
        rules_view(Rules(**{name: typed[name] for name in vars(Rules())})).items() >= asked.items()
    )


def test_a_cut_that_deals_as_a_stored_one_is_that_table(ask):
    assert ask(decks=2, penetration=90) == ask(decks=2)


@pytest.mark.parametrize("asked", [{"ramp": "12:4"}, {"ramp": "-11:2"}, {"sitOutBelow": -11}])
def test_a_bet_beyond_the_stored_counts_is_not_guessed_at(player, asked):
    assert player.send("casino/plan", **asked).body["code"] == "not-simulated"


def test_a_flat_bettor_is_estimated_under_any_rules(ask):
    evening = ask(spread=1, hitSoft17=False, surrender=False, hours=4, tripBankroll=300)
    assert evening["trip"]["ruin"] == pytest.approx(0.213, abs=0.002)
    assert (evening["indices"], evening["rounds"], evening["riskOfRuin"]) == (0, 0, 1)
    odd = Rules(decks=2, double_on="9-11", max_hands=2, penetration=63)
    assert ask(spread=1, **rules_view(odd))["mean"] == pytest.approx(-house_edge(odd) - 0.0009)


def test_one_who_sits_out_is_a_counter_even_with_flat_bets(ask):
    assert ask(spread=1, sitOutBelow=2)["low"] > 0


def test_each_remedy_that_is_offered_works(ask):
    asked = {"bankroll": 5000, "risk": 5}
    unsafe = ask(**asked)
    bankroll, unit, sitting_out = unsafe["remedies"].values()
    assert unsafe["riskOfRuin"] > 0.05
    for named in (unsafe["ramp"], f"{unit:.2f}", sitting_out["ramp"]):
        assert named in unsafe["verdict"]
    below = sitting_out["sitOutBelow"]
    for remedy in ({"bankroll": int(bankroll) + 1}, {"unit": unit}, {"sitOutBelow": below}):
        mended = ask(**asked | remedy)
        assert (0.04 < mended["riskOfRuin"] <= 0.05, "remedies" in mended) == (True, False)
    assert "remedies" in ask(**asked | {"bankroll": int(bankroll) - 1})


def test_no_remedy_is_offered_that_would_not_help(ask):
    machine = ask(**rules_view(PRESETS[3].rules), risk=5)
    assert set(machine["remedies"].values()) == {None}
    assert "shuffling machine" in machine["verdict"]


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"ramp": "1:2", "spread": 12}, "Give ramp to test your own bets, or spread to"),
        ({"tripBankroll": 500}, "tripBankroll is the money for a trip, so give its hours"),
        ({"ramp": "1:" + "2" * 400}, "the limit is 400"),
    ],
)
def test_a_refusal_names_the_routes_fields(player, asked, cause):
    assert cause in player.send("casino/plan", **asked).body["detail"]


def test_what_the_counting_lesson_says_beside_its_figures(ask):
    usual = ask()
    rows = usual["byCount"]
    assert usual["mean"] / sum(row["share"] * row["bet"] for row in rows) < 0.01
    assert 0.2 < sum(row["share"] for row in rows if row["edge"] > 0) < 0.3
    assert min(row["count"] for row in rows if row["bet"] > 1) == 1
    assert plan(Rules(blackjack_pays="6:5"), rounds=5_000_000, jobs=1).high < 0
