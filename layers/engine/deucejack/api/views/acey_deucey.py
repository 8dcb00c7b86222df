"""Acey Deucey as state and as a history entry."""

from deucejack.api.response import Json
from deucejack.api.views.fairness import fairness_view
from deucejack.games.acey_deucey import AceyDeucey
from deucejack.games.seat import Seat


def acey_deucey_view(seat: Seat[AceyDeucey]) -> Json:
    return _view(seat, ended=seat.game.deal_ended)


def acey_deucey_entry(seat: Seat[AceyDeucey]) -> Json:
    return _view(seat, ended=True) | {"result": seat.game.outcome or "abandoned"}


def _view(seat: Seat[AceyDeucey], *, ended: bool) -> Json:
    game, tally = seat.game, seat.game.tally
    return {
        "bank": game.bank,
        "left": game.spread.left,
        "middle": game.spread.middle if ended else None,
        "right": game.spread.right,
        "pair": game.spread.pair,
        "bet": game.stake,
        "outcome": game.outcome,
        "change": game.change,
        "maxBet": game.max_bet,
        "over": game.over,
        "possibleMoves": list(game.possible_moves),
        "tally": {
            "deals": tally.deals,
            "wins": tally.wins,
            "losses": tally.losses,
            "draws": tally.draws,
            "passes": tally.passes,
            "startingBank": game.starting_bank,
            "net": game.bank - game.starting_bank,
        },
        "practice": game.practice,
        "fairness": fairness_view(seat, ended=ended),
    }
