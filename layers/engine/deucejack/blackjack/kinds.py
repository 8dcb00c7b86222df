"""The kinds of value that a player gives. The API and the library both read with these."""

from typing import get_args

from deucejack.blackjack import chips
from deucejack.blackjack.rules import Move
from deucejack.core.hand import BEST_TOTAL
from deucejack.core.kinds import CardsOrRanks, OneOf, Stack, WholeNumber

BANK = WholeNumber(chips.SMALLEST_BANK, chips.MAX_STARTING_BANK)
BET = WholeNumber(chips.SITTING_OUT, chips.MAX_BET, step=chips.BET_STEP)
HAND = CardsOrRanks(BEST_TOTAL)
MOVE: OneOf[Move] = OneOf(get_args(Move))
STACK = Stack(104)
