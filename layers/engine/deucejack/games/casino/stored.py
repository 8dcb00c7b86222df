"""Casino Blackjack's stored form, spelled out so that renaming an attribute cannot change it."""

from dataclasses import replace
from typing import Any, get_args

from deucejack.api.response import Json
from deucejack.blackjack.chips import is_amount
from deucejack.blackjack.keys import key_of, rules_of
from deucejack.blackjack.round import CasinoRound, Judgement, Terms, opening
from deucejack.blackjack.rules import Move
from deucejack.blackjack.shoe import shoe_of
from deucejack.core.round import replay
from deucejack.core.shuffle import Shuffle
from deucejack.games.game import typed


def to_stored(game: CasinoRound) -> Json:
    terms = game.terms
    return {
        "rules": key_of(terms.rules),
        "shoe": terms.shoe.digits,
        "bank": terms.bank,
        "bet": terms.bet,
        "round": terms.number,
        "practice": terms.practice,
        "moves": " ".join(game.moves),
        "dealt": " ".join(game.shoe.dealt),
        "review": [[made.move, made.best, made.best_ev, made.ev_lost] for made in game.review],
    }


def from_stored(shuffle: Shuffle, stored: Json) -> CasinoRound:
    """Replays the moves. The stored cards have to agree, which catches damage."""
    rules = rules_of(stored["rules"])
    if not is_amount(stored["bank"]):
        raise TypeError
    terms = Terms(
        rules,
        shoe_of(rules.decks, stored["shoe"]),
        bank=stored["bank"],
        bet=typed(stored["bet"], int),
        number=typed(stored["round"], int),
        practice=typed(stored["practice"], bool),
    )
    game = replay(opening(shuffle, terms), stored["moves"].split())[-1]
    if list(game.shoe.dealt) != stored["dealt"].split():
        raise ValueError
    return replace(game, review=tuple(_judgement(*made) for made in stored["review"]))


def _judgement(move: Any, best: Any, best_ev: object, ev_lost: object) -> Judgement:
    if not {move, best} <= set(get_args(Move)):
        raise ValueError
    return Judgement(move, best, typed(best_ev, float), typed(ev_lost, float))
