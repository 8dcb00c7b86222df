"""Casino Blackjack, as sessions meet it."""

from deucejack.games.casino.stored import from_stored, to_stored
from deucejack.games.casino.views import entry_view, state_view
from deucejack.games.game import Game

GAME = Game("casino", to_stored, from_stored, state_view, entry_view)
