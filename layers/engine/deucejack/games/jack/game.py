"""Blackjack, as sessions meet it."""

from deucejack.games.game import Game
from deucejack.games.jack.stored import from_stored, to_stored
from deucejack.games.jack.views import entry_view, state_view

GAME = Game("jack", to_stored, from_stored, state_view, entry_view)
