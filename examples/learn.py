"""Learns Blackjack from its rewards alone, and plots what the learner's mistakes really cost.

    make lab
    .venv/bin/python examples/learn.py --episodes 500000 --plot regret.png

It is Monte Carlo control: each move is valued by the mean reward of the rounds in which it was
made. The solver is used only to judge the learner, and never to teach it.
"""

import argparse
import os
import sys
from collections import defaultdict
from typing import Any

os.environ["MPLBACKEND"] = "agg"  # it only writes a file, even when a notebook runs it
try:
    import gymnasium
    import matplotlib.pyplot as plt
    import numpy as np
    from tqdm import tqdm
except ModuleNotFoundError:
    sys.exit("This needs Deucejack's lab extra: run `make lab`, then use .venv/bin/python.")

EXPLORE = 0.2
CHECKPOINTS = 10
ROUNDS_JUDGED = 500

# By situation, then action: the mean reward, and the number of rounds behind it.
values: dict[Any, Any] = defaultdict(lambda: np.zeros(7))
visits: dict[Any, Any] = defaultdict(lambda: np.zeros(7))


def best_action(situation: Any, mask: Any) -> int:
    return int(np.argmax(np.where(mask, values[situation], -np.inf)))


def learn_from_a_round(env: Any) -> None:
    observation, info = env.reset()
    made: list[tuple[Any, int]] = []
    over = False
    while not over:
        situation = observation[:-1]  # all but the count, so that it learns basic strategy
        if env.np_random.random() < EXPLORE:
            action = env.action_space.sample(info["action_mask"])
            made.clear()  # earlier moves must not be blamed for this experiment
        else:
            action = best_action(situation, info["action_mask"])
        made.append((situation, action))
        observation, reward, over, _, info = env.step(action)
    for situation, action in made:
        visits[situation][action] += 1
        error = reward - values[situation][action]
        values[situation][action] += error / visits[situation][action]


def regret_in_percent(judge: Any) -> float:
    """The value that the learner's moves give up in a round, always on the same deals."""
    lost = 0.0
    for seed in range(ROUNDS_JUDGED):
        observation, info = judge.reset(seed=seed)
        over = False
        while not over:
            action = best_action(observation[:-1], info["action_mask"])
            observation, _, over, _, info = judge.step(action)
            lost += info["regret"]
    return 100 * lost / ROUNDS_JUDGED


parser = argparse.ArgumentParser(description="Learns Blackjack, and plots its exact regret.")
parser.add_argument("--episodes", type=int, default=500_000)
parser.add_argument("--plot", default="regret.png")
options = parser.parse_args()

env = gymnasium.make("deucejack.lab:Casino-v0")
judge = gymnasium.make("deucejack.lab:Casino-v0", regret=True)
env.reset(seed=0)
env.action_space.seed(0)
regrets = {0: regret_in_percent(judge)}
for episode in tqdm(range(1, options.episodes + 1), unit=" rounds", disable=None):
    learn_from_a_round(env)
    if episode % max(1, options.episodes // CHECKPOINTS) == 0:
        regrets[episode] = regret_in_percent(judge)

plt.plot(list(regrets), list(regrets.values()), marker="o")
plt.ylim(bottom=0)
plt.xlabel("Rounds learnt from")
plt.ylabel("Exact regret, in % of the bet a round")
plt.savefig(options.plot)
first, *_, last = regrets.values()
print(f"Regret fell from {first:.1f}% of a bet to {last:.1f}%. The plot is in {options.plot}.")
