"""The environments keep Gymnasium's conventions, give trainers what they need, and play the
engine's game."""

import copy
import math
import random
import re
import runpy
import sys
import warnings
from collections import Counter
from dataclasses import replace
from typing import get_args

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.wrappers import FlattenObservation

from deucejack import Rules, odds
from deucejack.blackjack.counting import running_count, true_count
from deucejack.blackjack.round import Terms, opening
from deucejack.blackjack.rules import Move
from deucejack.blackjack.shoe import full_shoe
from deucejack.core.hand import points
from deucejack.core.shuffle import Shuffle
from deucejack.lab.environment import ACTIONS, pit, steps
from tests.support.commands import example
from tests.support.counting import cards_worth
from tests.support.rules import random_rules
from tests.support.sandbox import REPO

pytestmark = pytest.mark.slow  # the first to run compiles the kernel

NAME = "deucejack.lab:Casino-v0"
STAND, HIT, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE = range(7)


def arrange(env, values, *, dealt=0):
    """Puts these cards next in a fresh shoe, from which others have been dealt."""
    env.reset(seed=0)
    env.unwrapped._is_in_play = False
    pit = env.unwrapped._pit
    size = 52 * pit.rules.decks
    cards = pit.shoes.cards[0]
    others = list((Counter(cards[:size].tolist()) - Counter(values)).elements())
    cards[:size] = others[:dealt] + values + others[dealt:]
    pit.seats[0] = 0
    pit.seats["at"], pit.seats["shuffled"] = dealt, size
    return others[:dealt]


@pytest.fixture
def stacked():
    """Gives an environment whose first round has these cards, with what `reset` answered."""

    def make(cards, **options):
        env = gymnasium.make(NAME, regret=True, **options)
        arrange(env, list(map(points, cards.split())))
        return env, *env.reset()

    return make


@pytest.mark.parametrize("options", [{}, {"regret": True, "rules": Rules(decks=1)}])
def test_it_passes_gymnasiums_checker_without_a_warning(options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(NAME, **options).unwrapped)


def test_what_an_agent_sees(stacked):
    _, observation, info = stacked("8S TH 8D 5C", rules=Rules(decks=1, surrender=False))
    assert observation == (16, 10, 0, 1, 1, 0, 0, -2)  # a running count of -1 is floored to -2
    assert info["action_mask"].tolist() == [1, 1, 1, 1, 0, 0, 0]
    assert info["unseen"].tolist() == [4, 4, 4, 4, 4, 4, 4, 2, 4, 15]
    _, observation, info = stacked("AS AH 6D 5C")
    assert observation == (17, 1, 1, 0, 0, 0, 1, -1)
    assert info["action_mask"].tolist() == [0, 0, 0, 0, 0, 1, 1]


@pytest.mark.parametrize(
    ("cards", "actions", "reward"),
    [
        ("6S 5H 5D TC 2S 9H", [DOUBLE], 2),
        ("TS TH 6D 7C", [SURRENDER], -0.5),
        ("TS AH 9D KC", [INSURE], 0),
        ("TS AH 9D 7C", [INSURE, STAND], 0.5),
        ("TS 6H 6D TC KD", [HIT], -1),
        ("8S 6H 8D TC 3S TD TS 9D", [SPLIT, DOUBLE, STAND], 3),
    ],
)
def test_the_reward_comes_at_the_end_in_bets(stacked, cards, actions, reward):
    env, *_ = stacked(cards)
    steps = [env.step(action)[1:4] for action in actions]
    assert steps == [(0, False, False)] * (len(actions) - 1) + [(reward, True, False)]
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(STAND)


@pytest.mark.parametrize(("cards", "reward"), [("AS 9H KD 7C", 1.5), ("5S KH 6D AC", -1)])
def test_a_blackjack_is_an_episode_of_one_step(stacked, cards, reward):
    env, observation, info = stacked(cards)
    assert (observation[6], info["action_mask"].tolist()) == (2, [1, 0, 0, 0, 0, 0, 0])
    _, paid, over, _, info = env.step(STAND)
    assert (paid, over, info["regret"], info["illegal"]) == (reward, True, 0, False)


def test_an_illegal_move_declines_or_stands(stacked):
    env, *_ = stacked("TS AH 9D 7C")
    *_, over, _, info = env.step(HIT)
    assert (over, info["illegal"], info["regret"]) == (False, True, 0)
    _, reward, over, _, info = env.step(SPLIT)
    assert (reward, over, info["illegal"]) == (1, True, True)


def test_a_number_that_is_no_action_is_refused(stacked):
    env, *_ = stacked("TS 6H 9D 7C")
    with pytest.raises(ValueError, match="from 0 to 6, not -1"):
        env.unwrapped.step(-1)


def test_regret_is_what_the_move_gave_up(stacked):
    env, _, info = stacked("8S TH 8D 7C")
    ev = odds("8,8", "T").ev
    values = [ev.get(move, -np.inf) for move in ACTIONS]
    assert info["action_values"].tolist() == pytest.approx(values, abs=1e-9)
    assert env.step(STAND)[-1]["regret"] == pytest.approx(ev["split"] - ev["stand"], abs=1e-9)


def test_the_shoe_lasts_until_a_seed_or_a_shuffle():
    env = gymnasium.make(NAME, rules=Rules(decks=2))
    unseen = [env.reset(seed=5)[1]["unseen"].sum()]
    unseen += [env.reset()[1]["unseen"].sum() for _ in range(25)]  # each round is left unplayed
    refill = next(index for index in range(1, 26) if unseen[index] > unseen[index - 1])
    assert refill > 10
    assert 100 <= unseen[refill] <= 101
    assert env.reset(seed=5)[1]["unseen"].sum() == unseen[0]


def test_a_plain_agent_runs_and_stays_in_its_space():
    env = gymnasium.make(NAME, rules=Rules(decks=1), render_mode="ansi")
    env.reset(seed=0)
    env.action_space.seed(0)
    for _ in range(300):
        observation, _, over, _, info = env.step(env.action_space.sample())
        assert observation in env.observation_space
        assert "regret" not in info
        assert ("??" in env.render()) != over
        if over:
            env.reset()


# Beside the engine


class SideBySide:
    """Deals each round again on the engine, from the engine's own shoe, and compares each step."""

    def __init__(self, rules):
        self.rules = rules
        self.env = gymnasium.make(NAME, rules=rules)
        self.shoe = full_shoe(rules.decks)
        self.seen = Counter()

    def play_a_round(self, choose):
        observation, info = self.env.reset()
        steps, actions, over = [(observation, 0, info)], [], False
        while not over:
            actions.append(choose(np.flatnonzero(info["action_mask"]).tolist()))
            observation, reward, over, _, info = self.env.step(actions[-1])
            steps.append((observation, reward, info))

        self.shoe = self.shoe.for_next_round(self.rules)
        cards = cards_worth(self.env.unwrapped._pit.history(0).cards, self.shoe)
        game = opening(
            Shuffle(bytes(32), stacked=cards[:4]), Terms(self.rules, self.shoe, 1000, 10)
        )
        games = [game := replace(game, shuffle=Shuffle(bytes(32), stacked=cards))]
        games += [game := game if game.deal_ended else game.apply(ACTIONS[a]) for a in actions]
        for (observation, _, info), position in zip(steps, games, strict=True):
            assert observation == observed(position), position
            assert observation in self.env.observation_space
            legal = position.possible_moves or ["stand"]
            assert info["action_mask"].tolist() == [move in legal for move in ACTIONS], position
            assert tuple(info["unseen"]) == position.unseen
        assert [reward for _, reward, _ in steps] == [0] * len(actions) + [game.change / 10], game
        assert game.shoe.dealt == cards
        self.seen.update([*game.moves, *game.outcomes, f"{len(game.hands)} hands"])
        self.seen["ran out"] += len(cards) > len(self.shoe.left)
        self.shoe = game.shoe


def observed(game):
    may = [move in game.possible_moves for move in ("double", "split", "surrender")]
    stage = 2 if game.deal_ended else int(game.offers_insurance)
    count = math.floor(true_count(running_count(game.unseen), sum(game.unseen)))
    hand = game.hand
    return hand.total, points(game.up_card), hand.soft, *may, stage, min(max(count, -10), 10)


def splitting_or(choose):
    return lambda legal: SPLIT if SPLIT in legal and choose(range(8)) else choose(legal)


def test_each_step_is_the_engines_under_random_rules():
    assert sorted(ACTIONS) == sorted(get_args(Move))
    seen = Counter()
    for seed in range(20):
        chance = random.Random(seed)
        table = SideBySide(random_rules(chance))
        table.env.unwrapped.np_random = np.random.default_rng(seed)
        for _ in range(150):
            table.play_a_round(splitting_or(chance.choice))
        seen += table.seen
    assert {*ACTIONS, "blackjack", "win", "draw", "lose", "2 hands", "3 hands", "4 hands"} <= {
        *seen
    }


@pytest.mark.parametrize("stands_after", [15, 16, 99], ids=["dealer", "exactly", "player"])
def test_a_shoe_that_runs_out_goes_on_with_its_discards(stands_after):
    table = SideBySide(Rules(decks=4, penetration=90))
    last = [2, 3, 2, 3, 2, 2] + [1] * 16 + [2] * 4
    gone = arrange(table.env, last, dealt=4 * 52 - len(last))
    table.shoe = table.shoe.dealing(
        Shuffle(bytes(32), stacked=cards_worth(gone, table.shoe)), len(gone)
    )
    moves = iter([HIT] * stands_after)
    table.play_a_round(lambda legal: SPLIT if SPLIT in legal else next(moves, STAND))
    assert table.seen["ran out"] == 1
    for _ in range(5):
        table.play_a_round(min)


# Many tables


@pytest.mark.parametrize("options", [{"rules": {"decks": 1}}, {"regret": True}])
def test_the_vector_is_gymnasiums_own_vector_of_single_tables(options):
    ours, theirs = (
        gymnasium.make_vec(NAME, 3, mode, render_mode="ansi", **options) for mode in (None, "sync")
    )
    assert type(ours) is not type(theirs)
    for name in ("observation_space", "action_space", "single_observation_space"):
        assert getattr(ours, name) == getattr(theirs, name)
    assert ours.metadata["autoreset_mode"] == theirs.metadata["autoreset_mode"]
    ours.action_space.seed(0)
    for seed in (7, None, [1, None, 2**70]):
        assert data_equivalence(ours.reset(seed=seed), theirs.reset(seed=seed), exact=True)
        actions = [ours.action_space.sample() for _ in range(8 if "regret" in options else 60)]
        kept = [[envs.step(each) for each in actions] for envs in (ours, theirs)]
        assert data_equivalence(*kept, exact=True)
        assert ours.render() == theirs.render()
    chosen = np.array([True, False, True])
    reset = [envs.reset(seed=3, options={"reset_mask": chosen})[0] for envs in (ours, theirs)]
    assert data_equivalence(*reset, exact=True)
    assert data_equivalence(ours.step(actions[0]), theirs.step(actions[0]), exact=True)


def test_a_table_that_waits_for_its_first_deal_writes_nothing():
    """As when a reset gives it a fresh shoe while another table finishes its round."""
    room = pit.new_results(64)  # nothing checks a kernel's bounds, so a stray write lands here
    for array in room:
        array.fill(0)
    one_table = steps.Results(*(array[:1] for array in room))
    pit.Pit(Rules(), 1).step(np.array([steps.WAIT], np.uint8), one_table)
    assert not any(array.any() for array in room)


@pytest.mark.parametrize(
    ("actions", "cause"),
    [([0, 7], "not 7"), ([-1, 0], "not -1"), ([0], r"shape \(1,\)"), ([0.5, 1], "float64")],
)
def test_the_vector_refuses_bad_actions(actions, cause):
    envs = gymnasium.make_vec(NAME, 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])
    envs.reset()
    with pytest.raises(ValueError, match=cause):
        envs.step(actions)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"num_envs": 0}, "num_envs"), ({"rules": {"deck": 2}}, "'deck'"), ({"rules": 2}, "rules")],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        gymnasium.make_vec(NAME, **options)


def test_without_numba_it_says_what_to_install(monkeypatch):
    monkeypatch.setattr("deucejack.library.extra.find_spec", lambda _package: None)
    monkeypatch.delitem(sys.modules, "deucejack.lab.environment")
    with pytest.raises(ImportError, match="make lab"):
        gymnasium.make(NAME)


# What trainers and recorders need


def test_stable_baselines_gets_pictures_and_a_flat_observation():
    env = FlattenObservation(gymnasium.make(NAME, render_mode="rgb_array"))
    observation, _ = env.reset(seed=1)
    before = env.render()
    env.step(np.array(STAND))  # as `predict` gives it
    assert (observation.shape, observation.sum()) == ((74,), 8)
    assert (env.render().shape, before.dtype) == (before.shape, np.uint8)
    assert (env.render() != before).any()


def test_maskable_ppo_gets_masks():
    for env in (FlattenObservation(gymnasium.make(NAME)), gymnasium.make_vec(NAME, 2)):
        _, info = env.reset(seed=1)
        assert data_equivalence(env.unwrapped.action_masks(), info["action_mask"] == 1)


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
def test_a_run_is_repeated_from_its_spec_or_a_copy(make):
    env = make(NAME, rules=Rules(decks=2, blackjack_pays="6:5"))
    first = env.reset(seed=1)
    assert data_equivalence(make(EnvSpec.from_json(env.spec.to_json())).reset(seed=1), first)
    assert data_equivalence(copy.deepcopy(env).reset(), env.reset())


@pytest.mark.parametrize("regret", [False, True])
def test_each_info_has_the_same_keys(regret):
    env = gymnasium.make(NAME, regret=regret)
    assert env.reset(seed=1)[1].keys() == env.step(STAND)[-1].keys()


def test_the_docs_examples(capsys):
    exec(example("docs/gymnasium.md", "regret=True"), {})
    assert "regret" in capsys.readouterr().out
    exec(example("docs/gymnasium.md", "num_envs=4096"), {})
    assert -0.12 < float(capsys.readouterr().out) < -0.04


def test_the_example_learns_and_plots(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")  # so that what it sets is undone
    monkeypatch.setattr("sys.argv", ["learn.py", "--episodes", "50000"])
    runpy.run_path(REPO / "examples/learn.py")
    before, after = map(float, re.findall(r"([\d.]+)%", capsys.readouterr().out))
    assert after < 0.5 * before
    assert (tmp_path / "regret.png").read_bytes().startswith(b"\x89PNG")
