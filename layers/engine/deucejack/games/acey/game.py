"""Acey Deucey, as sessions meet it."""

from deucejack.games.acey.stored import from_stored, to_stored
from deucejack.games.acey.views import entry_view, state_view
from deucejack.games.game import Game

GAME = Game("acey", to_stored, from_stored, state_view, entry_view)
