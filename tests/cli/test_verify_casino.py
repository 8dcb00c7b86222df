"""What carries from round to round: a history may not splice together two honest games."""

import json

import pytest

from deucejack_local.verify.report import verify_file
from tests.support.players import Player


def play(seeds, rounds=3, first_move="stand", **terms):
    """The same seeds each time, so that the commitment chains of two games agree."""
    seeds.seed(5)
    player = Player()
    state = player.ok("casino/start", **{"decks": 1} | terms)
    for number in range(rounds):
        state = player.ok("casino/deal") if number else state
        while state["change"] is None:
            move = "decline" if "decline" in state["possibleMoves"] else "stand"
            state = player.ok("casino/move", move=first_move if not number else move)
    return player.history("casino")[::-1], state


@pytest.fixture
def verdicts(data_file, tmp_path, capsys):
    def run(deals):
        capsys.readouterr()
        (tmp_path / "deals.json").write_text(json.dumps(deals))
        verify_file(str(tmp_path / "deals.json"))
        return capsys.readouterr().out

    return run


def test_a_history_runs_through_shuffles(verdicts, fixed_seeds):
    deals, _ = play(fixed_seeds, 20)
    assert sum(deal["fairness"]["shoe"] == "1" * 52 for deal in deals) > 2
    assert "20 ok, 0 unproved, 0 failed" in verdicts(deals)


def test_halves_verify_and_a_bank_that_lost_one_does_not(verdicts, fixed_seeds):
    deals, _ = play(fixed_seeds, first_move="surrender", bet=25)
    assert "3 ok, 0 unproved, 0 failed" in verdicts(deals)
    for bank, naming in [(deals[1]["bank"] - 0.5, "bank: it began"), (987.3, "bank should be")]:
        assert f"deal 2: FAILED: {naming}" in verdicts([deals[0], deals[1] | {"bank": bank}])


def test_rounds_that_were_sat_out_verify(verdicts, fixed_seeds):
    deals, _ = play(fixed_seeds, 12, bet=0)
    assert "12 ok, 0 unproved, 0 failed" in verdicts(deals)
    assert "FAILED" in verdicts([deals[0] | {"change": 10, "bank": 1010}])


@pytest.mark.parametrize(
    ("other", "naming"),
    [
        ({"bank": 2000}, "bank: it began with"),
        ({"decks": 2}, "rules: "),
        ({"cards": "TS 9H 9D TC"}, "card order: practice"),
    ],
)
def test_a_round_from_another_game_is_noticed(verdicts, fixed_seeds, other, naming):
    (first, *_), (_, second, _) = play(fixed_seeds)[0], play(fixed_seeds, **other)[0]
    assert "0 failed" in verdicts([second])
    assert f"deal 2: FAILED: {naming}" in verdicts([first, second])


def test_a_changed_shoe_is_noticed(verdicts, fixed_seeds):
    (first, *_), _ = play(fixed_seeds, cards="TS 9H 9D TC")
    (_, second, _), _ = play(fixed_seeds, cards="KS 9H 9D TC")
    assert "deal 2: FAILED: shoe: fairness.shoe" in verdicts([first, second])


def test_a_stack_runs_across_rounds_and_a_practice_state_replays(verdicts, fixed_seeds):
    deals, _ = play(fixed_seeds, cards="TS 9H 9D TC 2S 3S")
    assert "1 ok, 2 unproved, 0 failed" in verdicts(deals)
    _, state = play(fixed_seeds, 1, "split", cards="AS 6H AD TC KS 5D 4H")
    assert "1 unproved, 0 failed" in verdicts(state)


@pytest.mark.parametrize(
    "rules",
    [
        {"dealerPeeks": False, "doubleOn": "9-11", "resplitAces": True, "maxHands": 3},
        {"penetration": 0},
        {"decks": 2, "penetration": 50},
    ],
)
def test_a_history_verifies_under_its_own_rules_alone(verdicts, fixed_seeds, rules):
    deals, _ = play(fixed_seeds, 40, **rules)
    assert "40 ok, 0 unproved, 0 failed" in verdicts(deals)
    for deal in deals:
        deal["rules"] = {"decks": deal["rules"]["decks"]}
    assert "FAILED" in verdicts(deals)


def test_a_rule_from_a_later_release_is_unchecked_and_no_success(
    data_file, fixed_seeds, tmp_path, capsys
):
    deals, _ = play(fixed_seeds)
    for deal in deals:
        deal["rules"]["charlie"] = 5
    (tmp_path / "deals.json").write_text(json.dumps(deals))
    assert not verify_file(str(tmp_path / "deals.json"))
    said = capsys.readouterr().out
    assert "deal 1: unchecked: this release does not know the rule 'charlie'. Upgrade" in said
    assert "0 failed, 3 unchecked" in said
