"""The form of a basic strategy chart, and how to play by one."""

from collections.abc import Callable, Mapping

from deucejack.api.response import Json
from deucejack.core.cards import Card
from deucejack.core.hand import points
from deucejack.games.casino.rules import Move

CHARTS_FILE = "casino-strategy.json"
UP_CARDS = "23456789TA"
LETTERS: dict[Move, str] = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R"}


def total_row(total: int, soft: bool) -> str:
    return f"{'Soft' if soft else 'Hard'} {total}"


def pair_row(card: Card) -> str:
    return "{0},{0}".format(UP_CARDS[points(card) - 2])


def player_of(chart: Mapping[str, str]) -> Callable[[Json], Move]:
    """Takes the first legal move of a state's cell, and never insures."""
    named = {letter: move for move, letter in LETTERS.items()}
    cells = {
        label: [[named[letter] for letter in cell] for cell in row.split()]
        for label, row in chart.items()
    }

    def move(state: Json) -> Move:
        legal, hand = state["possibleMoves"], state["hands"][state["activeHand"]]
        if "decline" in legal:
            return "decline"
        is_pair = "split" in legal
        row = pair_row(hand["cards"][0]) if is_pair else total_row(hand["total"], hand["soft"])
        return next(filter(legal.__contains__, cells[row][state["dealer"]["total"] - 2]))

    return move
