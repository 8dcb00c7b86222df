"""Plays casino Blackjack offline, for the simulator."""

from collections.abc import Iterator
from functools import lru_cache
from numbers import Real
from typing import Any

from deucejack.blackjack.chart import chart_move
from deucejack.blackjack.chips import BET_STEP, BETS, MAX_STARTING_BANK, Chips
from deucejack.blackjack.round import CasinoRound, new_game
from deucejack.blackjack.rules import Rules
from deucejack.blackjack.solved import chart_rows
from deucejack.core.shuffle import Shuffle
from deucejack.games.casino.fields import FIRST_BET, MOVE, RULES, rules_in
from deucejack.games.casino.views import Position, position_view
from deucejack.games.simulation import FLAT_BET, Chosen, Limits, Misplay, Simulation, Strategy


def _rounds(
    chosen: Chosen, strategy: Strategy, shuffles: Iterator[Shuffle], limits: Limits | None
) -> Iterator[Chips]:
    bank = limits.bank if limits else MAX_STARTING_BANK
    rules = _interned(rules_in(chosen))
    rows = chart_rows(rules)
    game = new_game(next(shuffles), rules, bank=bank, bet=FLAT_BET)
    while True:
        try:
            while game.change is None:
                if strategy.move:
                    move = MOVE.value_of(strategy.move(position_view(game, ended=False)))
                else:
                    move = chart_move(rows, game.hand, game.up_card, game.possible_moves)
                game = game.apply(move)
        except BaseException as error:
            raise Misplay(position_view(game, ended=False)) from error
        yield game.change
        game = game if limits else game.topped_up()
        game = game.deal(next(shuffles), _next_bet(game, strategy, limits))


def _next_bet(game: CasinoRound, strategy: Strategy, limits: Limits | None) -> int | None:
    try:
        bet = strategy.bet(position_view(game, ended=True)) if strategy.bet else None
        if limits:
            return _cut_to_fit(game.terms.bet if bet is None else bet, game.bank, limits.max_bet)
        return None if bet is None else _read_bet(bet)
    except BaseException as error:
        raise Misplay(position_view(game, ended=True)) from error


def _cut_to_fit(bet: Any, bank: Chips, max_bet: int) -> int:
    """Too large a bet is no fault, so that one file can play under any limits.

    Only a bet in odd fives is cut to fives, so a strategy in tens never meets half a chip.
    """
    is_number = isinstance(bet, Real)
    step = BET_STEP if is_number and bet % FLAT_BET == BET_STEP else FLAT_BET
    most = min(max_bet, int(bank // step) * step)
    if is_number and bet >= most:
        return most
    return min(_read_bet(bet), most)


def _read_bet(bet: object) -> int:
    return bet if type(bet) is int and bet in BETS else FIRST_BET.value_of(bet)


@lru_cache(maxsize=1)
def _interned(rules: Rules) -> Rules:
    """Each state looks its rules up in caches, which compare a copy field by field."""
    return rules


def _as_played(chosen: Chosen) -> Chosen:
    return {**chosen, "penetration": rules_in(chosen).as_dealt.penetration}


SIMULATION = Simulation(
    RULES, _rounds, takes_bets=True, shown=Position.__annotations__, as_played=_as_played
)
