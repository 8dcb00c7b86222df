"""Games that are typical of a place. None is a claim about any one casino."""

from typing import NamedTuple

from deucejack.blackjack.rules import Rules


class Preset(NamedTuple):
    name: str
    line: str
    rules: Rules


PRESETS = (
    Preset(
        "United States",
        "Six decks. The dealer checks for blackjack before you play, and you may surrender.",
        Rules(),
    ),
    Preset(
        "Britain",
        "Six decks. The dealer takes a second card only after you play, so their blackjack takes "
        "your doubles and splits too.",
        Rules(hit_soft_17=False, surrender=False, dealer_peeks=False),
    ),
    Preset(
        "Continental Europe",
        "Six decks. The dealer takes a second card only after you play, and you may double only "
        "on 9, 10 or 11.",
        Rules(
            hit_soft_17=False, surrender=False, dealer_peeks=False, double_on="9-11", max_hands=3
        ),
    ),
    Preset(
        "Australia",
        "Eight decks in a shuffling machine. A dealer’s blackjack takes only your first bet, which "
        "is dealt here as a check for blackjack.",
        Rules(
            decks=8,
            hit_soft_17=False,
            surrender=False,
            double_on="9-11",
            max_hands=3,
            penetration=0,
        ),
    ),
    Preset(
        "Las Vegas, low stakes",
        "Six decks. A blackjack pays only 6 to 5, which makes this the dearest game of the six.",
        Rules(blackjack_pays="6:5", surrender=False),
    ),
    Preset(
        "Reno",
        "One deck. You may double only on 10 or 11, and not after a split.",
        Rules(decks=1, double_after_split=False, surrender=False, double_on="10-11"),
    ),
)
