"""Casino Blackjack as a Gymnasium environment: one round an episode, and the reward in bets."""

import math
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from gymnasium import spaces

from deucejack.blackjack.chips import MAX_STARTING_BANK, MIN_BET
from deucejack.blackjack.coach import advice
from deucejack.blackjack.counting import running_count, true_count
from deucejack.blackjack.odds import rounded
from deucejack.blackjack.round import CasinoRound, new_game
from deucejack.blackjack.rules import Move, Rules
from deucejack.core.errors import Malformed
from deucejack.core.hand import BEST_TOTAL, TEN, points
from deucejack.core.shuffle import SEED_BYTES, Shuffle
from deucejack.library.arguments import read_rules
from deucejack.library.table import round_text

ACTIONS: tuple[Move, ...] = ("stand", "hit", "double", "split", "surrender", "insure", "decline")
"""By their numbers. The first two are those of Gymnasium's own Blackjack."""
PLAYING, INSURANCE, OVER = range(3)
HIGHEST_TOTAL = BEST_TOTAL - 1 + TEN
HIGHEST_COUNT = 10

Info = dict[str, Any]


class Observation(NamedTuple):
    total: int
    up_card: int
    soft: int
    may_double: int
    may_split: int
    may_surrender: int
    stage: int
    true_count: int


class CasinoEnv(gymnasium.Env[tuple[int, ...], np.int64]):
    """
    >>> env = gymnasium.make("deucejack.lab:Casino-v0", regret=True)
    >>> observation, info = env.reset(seed=1)
    >>> observation, reward, terminated, truncated, info = env.step(ACTIONS.index("stand"))
    >>> terminated, info["regret"] >= 0
    (True, True)
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012  # as Gymnasium has it

    def __init__(
        self, rules: Rules | None = None, *, regret: bool = False, render_mode: str | None = None
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise Malformed(f"render_mode must be None or 'ansi', not {render_mode!r}.")
        self.render_mode = render_mode
        self._rules = read_rules(rules)
        self._gives_regret = regret
        self._round: CasinoRound | None = None
        self._is_paid = True
        self.action_space = spaces.Discrete(len(ACTIONS))
        parts: list[spaces.Space[Any]] = [  # in the order of Observation
            spaces.Discrete(HIGHEST_TOTAL + 1),
            spaces.Discrete(TEN + 1),
            *(spaces.Discrete(2) for _ in range(4)),
            spaces.Discrete(OVER + 1),
            spaces.Discrete(2 * HIGHEST_COUNT + 1, start=-HIGHEST_COUNT),
        ]
        self.observation_space = spaces.Tuple(parts)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[tuple[int, ...], Info]:
        super().reset(seed=seed)
        shuffle = Shuffle(self.np_random.bytes(SEED_BYTES))
        if self._round is None or seed is not None:
            self._round = new_game(shuffle, self._rules, bank=MAX_STARTING_BANK, bet=MIN_BET)
        else:
            self._round = _played_out(self._round).topped_up().deal(shuffle)
        self._is_paid = False
        return _observation(self._round), _info(self._round)

    def step(self, action: int | np.int64) -> tuple[tuple[int, ...], float, bool, bool, Info]:
        if self._round is None or self._is_paid:
            raise gymnasium.error.ResetNeeded("No round is in play. Call reset() to deal one.")
        if not self.action_space.contains(action):
            raise Malformed(f"An action is a number from 0 to {len(ACTIONS) - 1}, not {action!r}.")
        before = self._round
        wanted = ACTIONS[action]
        is_legal = wanted in _legal_moves(before)
        move = wanted if is_legal else _doing_nothing(before)
        # A blackjack ends a round as it is dealt, and its one step only collects the result.
        after = self._round = before if before.deal_ended else before.apply(move)
        self._is_paid = after.deal_ended

        info = _info(after) | {"illegal": not is_legal}
        if self._gives_regret:
            info["regret"] = 0.0 if before.deal_ended else rounded(advice(before).lost_by(move))
        reward = (after.change or 0) / after.terms.bet
        return _observation(after), reward, after.deal_ended, False, info

    def render(self) -> Any:
        return round_text(self._round) if self.render_mode and self._round else None


def _legal_moves(game: CasinoRound) -> tuple[Move, ...]:
    return game.possible_moves or ("stand",)


def _doing_nothing(game: CasinoRound) -> Move:
    return "decline" if game.offers_insurance else "stand"


def _played_out(game: CasinoRound) -> CasinoRound:
    while not game.deal_ended:
        game = game.apply(_doing_nothing(game))
    return game


def _observation(game: CasinoRound) -> tuple[int, ...]:
    legal = game.possible_moves
    count = math.floor(true_count(running_count(game.unseen), sum(game.unseen)))
    observation = Observation(
        total=game.hand.total,
        up_card=points(game.up_card),
        soft=int(game.hand.soft),
        may_double=int("double" in legal),
        may_split=int("split" in legal),
        may_surrender=int("surrender" in legal),
        stage=_stage(game),
        true_count=max(-HIGHEST_COUNT, min(count, HIGHEST_COUNT)),
    )
    return tuple(observation)


def _stage(game: CasinoRound) -> int:
    if game.deal_ended:
        return OVER
    return INSURANCE if game.offers_insurance else PLAYING


def _info(game: CasinoRound) -> Info:
    legal = _legal_moves(game)
    return {
        "action_mask": np.array([move in legal for move in ACTIONS], dtype=np.int8),
        "unseen": np.array(game.unseen),
    }
