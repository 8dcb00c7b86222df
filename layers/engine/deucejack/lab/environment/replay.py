"""Deals a table's round again on the engine, which can value its moves and describe it."""

from collections import Counter
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from deucejack.blackjack.chips import DEFAULT_BET, MAX_STARTING_BANK
from deucejack.blackjack.coach import advice
from deucejack.blackjack.odds import Solution, rounded
from deucejack.blackjack.round import CasinoRound, Terms, opening
from deucejack.blackjack.rules import Rules
from deucejack.blackjack.shoe import shoe_of
from deucejack.core.cards import DECK
from deucejack.core.hand import VALUES, points
from deucejack.core.shuffle import SEED_BYTES, Shuffle
from deucejack.lab.environment.steps import ACTIONS
from deucejack.library.table import round_text

_CARDS_WORTH = {value: [card for card in DECK if points(card) == value] for value in VALUES}
_NO_CHOICE = Solution(ev={"stand": 0.0}, dealer={}, insurance=None)


class History(NamedTuple):
    """A round so far. A card is its points, and a move is its action's number."""

    rules: Rules
    discards: bytes
    cards: bytes
    moves: bytes


class Judge:
    """Keeps the solution of each table's position, to say what the next move gives up."""

    def __init__(self) -> None:
        self._solutions: list[Solution] = []

    def regrets(self, histories: list[History]) -> NDArray[np.float64]:
        """Of the moves made since `action_values` was last asked."""
        lost = [
            0.0 if before is _NO_CHOICE else rounded(before.lost_by(ACTIONS[history.moves[-1]]))
            for before, history in zip(self._solutions, histories, strict=True)
        ]
        return np.array(lost)

    def action_values(self, histories: list[History]) -> NDArray[np.float64]:
        solved = list(map(_solved, histories))
        self._solutions = [solution for solution, _ in solved]
        return np.array([values for _, values in solved])


@lru_cache(maxsize=4096)  # a learner is often judged on the same deals
def _solved(history: History) -> tuple[Solution, list[float]]:
    game = replayed(history)
    solution = _NO_CHOICE if game.deal_ended else advice(game)
    return solution, [rounded(solution.ev.get(move, -np.inf)) for move in ACTIONS]


def replayed(history: History) -> CasinoRound:
    """The kernel knows no suits or faces, so the cards of each value are named by turns."""
    names = {value: cycle(cards) for value, cards in _CARDS_WORTH.items()}
    gone = Counter(next(names[value]) for value in history.discards)
    cards = tuple(next(names[value]) for value in history.cards)
    decks = history.rules.decks
    shoe = shoe_of(decks, "".join(str(decks - gone[card]) for card in DECK))
    terms = Terms(history.rules, shoe, MAX_STARTING_BANK, DEFAULT_BET)
    game = opening(Shuffle(bytes(SEED_BYTES), stacked=cards), terms)
    for action in history.moves:
        game = game.apply(ACTIONS[action])
    return game


def as_text(history: History) -> str:
    return round_text(replayed(history))


def as_picture(history: History) -> NDArray[np.uint8]:
    """The text on green felt. Every picture has one size, as a video needs."""
    from matplotlib.backends.backend_agg import FigureCanvasAgg  # slow, and seldom wanted
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 1.6), dpi=100, facecolor="#14532d")
    figure.text(0.02, 0.92, as_text(history), color="white", size=11, va="top", wrap=True)
    pixels, (width, height) = FigureCanvasAgg(figure).print_to_buffer()  # type: ignore[no-untyped-call]
    return np.frombuffer(pixels, np.uint8).reshape(height, width, 4)[..., :3].copy()


RENDERERS = {"ansi": as_text, "rgb_array": as_picture}
