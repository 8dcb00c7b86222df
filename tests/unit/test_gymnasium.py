import random
import re
import subprocess
import sys
import warnings
from typing import get_args

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from deucejack import Rules, odds
from deucejack.blackjack.round import new_game
from deucejack.blackjack.rules import Move
from deucejack.core.shuffle import Shuffle
from deucejack.lab.environment import ACTIONS
from tests.support.commands import example
from tests.support.rules import random_rules
from tests.support.sandbox import REPO

NAME = "deucejack.lab:Casino-v0"
STAND, HIT, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE = range(7)


@pytest.fixture
def stacked(monkeypatch):
    """Gives an environment whose first round has these cards, with what `reset` answered."""

    def make(cards, **options):
        def stacked_game(_shuffle, rules, **terms):
            return new_game(Shuffle(bytes(32)), rules, cards=tuple(cards.split()), **terms)

        monkeypatch.setattr("deucejack.lab.environment.new_game", stacked_game)
        env = gymnasium.make(NAME, regret=True, **options)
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
    env, *_ = stacked("8S TH 8D 7C")
    ev = odds("8,8", "T").ev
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
    for _ in range(3000):
        observation, _, over, _, info = env.step(env.action_space.sample())
        assert observation in env.observation_space
        assert "regret" not in info
        assert ("??" in env.render()) != over
        if over:
            env.reset()


@pytest.mark.parametrize("seed", range(10))
def test_under_any_rules_the_mask_is_the_rounds_moves(seed):
    assert sorted(ACTIONS) == sorted(get_args(Move))
    rules = random_rules(random.Random(seed))
    env = gymnasium.make(NAME, rules=rules)
    env.action_space.seed(seed)
    observation, info = env.reset(seed=seed)
    for _ in range(200):
        assert observation in env.observation_space
        offered = {move for move, bit in zip(ACTIONS, info["action_mask"], strict=True) if bit}
        game = env.unwrapped._round
        assert (offered, game.terms.rules) == (set(game.possible_moves or ["stand"]), rules)
        action = SPLIT if "split" in offered else env.action_space.sample(info["action_mask"])
        observation, _, over, _, info = env.step(action)
        if over:
            observation, info = env.reset()


def test_the_docs_example(capsys):
    exec(example("docs/library.md", "gymnasium.make"), {})
    assert "regret" in capsys.readouterr().out


@pytest.mark.slow
def test_the_example_learns_and_plots(tmp_path):
    command = [sys.executable, REPO / "examples/learn.py", "--episodes", "20000"]
    said = subprocess.check_output(command, cwd=tmp_path, text=True)
    before, after = map(float, re.findall(r"([\d.]+)%", said))
    assert after < 0.75 * before
    assert (tmp_path / "regret.png").read_bytes().startswith(b"\x89PNG")
