"""Plays casino Blackjack offline, for `deucejack simulate`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from deucejack.core.shuffle import Shuffle
from deucejack.games.casino.basic import CHARTS_FILE, player_of
from deucejack.games.casino.fields import BET, MOVE, RULES
from deucejack.games.casino.options import Rules
from deucejack.games.casino.rules import MAX_BET, MAX_STARTING_BANK, Casino, Move, new_game
from deucejack.games.casino.views import position_view
from deucejack.games.simulation import FLAT_BET, Chosen, Misplay, Simulation, Strategy

_COVERS_ANY_ROUND = 10 * MAX_BET


def _basic(chosen: Chosen, web: Path) -> Strategy:
    charts = json.loads((web / CHARTS_FILE).read_bytes())["charts"]
    return Strategy(player_of(charts[Rules(*chosen).chart_key]))


def _rounds(chosen: Chosen, strategy: Strategy, shuffles: Iterator[Shuffle]) -> Iterator[int]:
    game = new_game(next(shuffles), Rules(*chosen), MAX_STARTING_BANK, FLAT_BET)
    while True:
        try:
            while game.change is None:
                move = MOVE.value_of(strategy.move(position_view(game, ended=False)))
                game = game.apply(cast(Move, move))
        except (Exception, SystemExit) as error:
            raise Misplay(position_view(game, ended=False)) from error
        yield game.change
        if game.bank < _COVERS_ANY_ROUND:
            game = game._replace(terms=game.terms._replace(bank=MAX_STARTING_BANK))
        game = game.deal(next(shuffles), _next_bet(game, strategy))


def _next_bet(game: Casino, strategy: Strategy) -> int | None:
    try:
        bet = strategy.bet(position_view(game, ended=True)) if strategy.bet else None
        return None if bet is None else BET.value_of(bet)
    except (Exception, SystemExit) as error:
        raise Misplay(position_view(game, ended=True)) from error


SIMULATION = Simulation(RULES, _basic, _rounds)
