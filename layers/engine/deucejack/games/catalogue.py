"""The games on offer."""

from deucejack.games.acey_deucey import AceyDeucey
from deucejack.games.blackjack import Blackjack

GAME_NAMES = (Blackjack.name, AceyDeucey.name)
