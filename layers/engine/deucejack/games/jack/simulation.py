"""Plays Blackjack offline, for `deucejack simulate`. Each game counts as a bet of 10 chips."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from deucejack.api.fields import Field
from deucejack.core.kinds import OneOf
from deucejack.core.shuffle import Shuffle
from deucejack.games.jack.charts import CHARTS_FILE
from deucejack.games.jack.rules import Blackjack, Move
from deucejack.games.jack.views import Position, position_view
from deucejack.games.simulation import FLAT_BET, Chosen, Limits, Misplay, Simulation, Strategy

_MOVE: Field[Move] = Field("move", OneOf(get_args(Move)), "One of possibleMoves.")
_WON: dict[str | None, int] = {"user": FLAT_BET, "draw": 0, "computer": -FLAT_BET}


def _basic(_chosen: Chosen, web: Path) -> Strategy:
    totals = json.loads((web / CHARTS_FILE).read_bytes())["totals"]
    rows = {row["label"]: row["here"].upper() for row in totals}

    def move(state: Any) -> Move:
        user, column = state["user"], state["computer"]["total"] - 2
        row = rows.get(f"{'Soft' if user['soft'] else 'Hard'} {user['total']}")
        return "hit" if row and row[column] == "H" else "stand"  # hard 21 has no row

    return Strategy(move)


def _rounds(
    _chosen: Chosen, strategy: Strategy, shuffles: Iterator[Shuffle], _limits: Limits | None
) -> Iterator[int]:
    for shuffle in shuffles:
        game = Blackjack.start(shuffle)
        try:
            while len(game.possible_moves) > 1:
                move = _MOVE.value_of(strategy.move(position_view(game, ended=False)))
                game = game.apply(move)
        except BaseException as error:
            raise Misplay(position_view(game, ended=False)) from error
        yield _WON[game.apply("stand").settled().winner]


SIMULATION = Simulation((), _basic, _rounds, takes_bets=False, shown=Position.__annotations__)
