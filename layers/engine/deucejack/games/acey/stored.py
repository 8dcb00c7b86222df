"""Acey Deucey's stored form, spelled out so that renaming an attribute cannot change it."""

from deucejack.api.response import Json
from deucejack.core.shuffle import Shuffle
from deucejack.games.acey.rules import AceyDeucey, Spread, Tally, require_whole_deals
from deucejack.games.game import stored_cards, typed


def to_stored(game: AceyDeucey) -> Json:
    return {
        "spread": f"{game.spread.left} {game.spread.middle} {game.spread.right}",
        "bank": game.bank,
        "start": game.starting_bank,
        "stake": game.stake,
        "tally": [game.tally.wins, game.tally.losses, game.tally.draws, game.tally.passes],
        "over": game.over,
        "practice": game.practice,
        "later": " ".join(game.still_stacked),
    }


def from_stored(shuffle: Shuffle, stored: Json) -> AceyDeucey:
    spread, later = Spread(*stored_cards(stored["spread"])), stored_cards(stored["later"])
    require_whole_deals(later)
    if spread != Spread.dealt_from(shuffle):
        raise ValueError
    return AceyDeucey(
        shuffle,
        spread,
        bank=typed(stored["bank"], int),
        starting_bank=typed(stored["start"], int),
        stake=None if stored["stake"] is None else typed(stored["stake"], int),
        tally=Tally(*(typed(count, int) for count in stored["tally"])),
        over=stored["over"],
        practice=stored["practice"],
        still_stacked=later,
    )
