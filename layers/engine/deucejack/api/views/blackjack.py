"""Blackjack as state and as a history entry."""

from deucejack.api.response import Json
from deucejack.api.views.fairness import fairness_view
from deucejack.coach.blackjack import review
from deucejack.games.blackjack import Blackjack
from deucejack.games.hand import Hand
from deucejack.games.seat import Seat


def blackjack_view(seat: Seat[Blackjack]) -> Json:
    return _view(seat, ended=seat.game.deal_ended)


def blackjack_entry(seat: Seat[Blackjack]) -> Json:
    return _view(seat, ended=True) | {"result": seat.game.decide().winner or "abandoned"}


def winner_text(game: Blackjack) -> str:
    return game.winner or "none"


def _view(seat: Seat[Blackjack], *, ended: bool) -> Json:
    game = seat.game
    view: Json = {
        "whoseTurn": "computer" if game.stood else "user",
        "winner": winner_text(game),
        "user": _hand(game.user),
        "computer": _hand(game.computer) if ended else _up_card_only(game.computer),
        "possibleMoves": list(game.possible_moves),
        "practice": game.practice,
        "fairness": fairness_view(seat, ended=ended),
    }
    if game.stood:
        view["review"] = [
            {"move": made.move, "best": made.best, "bestEv": made.best_ev, "evLost": made.ev_lost}
            for made in review(game)
        ]
    return view


def _hand(hand: Hand) -> Json:
    return {"cards": list(hand.cards), "total": hand.total, "soft": hand.soft}


def _up_card_only(hand: Hand) -> Json:
    # The total and softness come from the up card alone, or they would give the other away.
    return _hand(Hand(hand.cards[:1])) | {"cards": [hand.cards[0], None]}
