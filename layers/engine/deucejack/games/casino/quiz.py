"""Casino Blackjack, as challenges meet it."""

from deucejack.core.cards import Card
from deucejack.core.hand import Hand
from deucejack.games.casino.options import Rules
from deucejack.games.casino.views import rules_view
from deucejack.games.quiz import MOVES, Move, Quiz


def quiz_under(rules: Rules) -> Quiz:
    def values(hand: Hand, up_card: Card) -> dict[Move, float]:
        # NumPy comes with it, and only the first to join on each day needs that.
        from deucejack.games.casino.coach import odds, rounded

        ev = odds(hand, up_card, rules).ev
        return {move: rounded(ev[move]) for move in MOVES if move in ev}

    return Quiz("casino", rules_view(rules), values)
