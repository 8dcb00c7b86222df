"""The casino coach: the odds of a position, and a judgement of each choice as it is made."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from deucejack.core.cards import Card, require_decks
from deucejack.core.errors import Malformed
from deucejack.core.hand import BEST_TOTAL, Hand, points
from deucejack.core.shoe import Counts, counts_without
from deucejack.games.casino.options import Rules
from deucejack.games.casino.rules import Casino, Judgement, Move
from deucejack.games.casino.solver.values import TIE, hand_values, split_value

FEWEST_UNSEEN = 13
PLACES = 10
"""Values are rounded to this, so that the last bits of a processor's arithmetic never show."""

_VALUE_NAMES = ("aces", *(f"{value}s" for value in range(2, 10)), "ten-valued cards")


class Odds(NamedTuple):
    ev: dict[Move, float]
    """In the order that settles ties."""
    dealer: list[float]
    insurance: float | None


def odds(hand: Hand, up_card: Card, rules: Rules, unseen: Counts = ()) -> Odds:
    """Of an unsplit hand. `unseen` defaults to the rest of a full shoe.

    >>> from deucejack.core.hand import hand_of
    >>> ev = odds(hand_of("88"), "T", Rules()).ev
    >>> best_of(ev), round(ev["split"], 6)
    ('split', -0.474894)
    """
    unseen = _checked(hand, up_card, rules, unseen)
    moves: list[Move] = ["stand", "hit"]
    if len(hand.cards) == 2:
        is_pair = points(hand.cards[0]) == points(hand.cards[1])
        moves += ["double", "split"] if is_pair else ["double"]
        moves += ["surrender"] if rules.surrender else []
    ev, dealer = _solved(hand, up_card, rules, unseen, moves)
    return Odds(ev, dealer, _insurance(unseen) if points(up_card) == 1 else None)


def best_of(ev: Mapping[Move, float]) -> Move:
    most = max(ev.values())
    return next(move for move, value in ev.items() if value >= most - TIE)


def reviewed(before: Casino, after: Casino) -> Casino:
    """The round after a move, with the coach's judgement if the move was a choice."""
    if len(before.possible_moves) < 2:
        return after
    ev, move = choice_values(before), after.moves[-1]
    best = best_of(ev)
    judgement = Judgement(move, best, rounded(ev[best]), rounded(max(0.0, ev[best] - ev[move])))
    return after._replace(review=(*after.review, judgement))


def choice_values(game: Casino) -> dict[Move, float]:
    """Each legal move's value, from what the player can see."""
    moves, rules, unseen = game.possible_moves, game.terms.rules, tuple(game.unseen)
    if "insure" in moves:
        return {"decline": 0.0, "insure": _insurance(unseen)}
    if sum(unseen) < FEWEST_UNSEEN:
        unseen = counts_without(rules.decks, game.face_up)
    return _solved(game.hands[game.active], game.dealer.cards[0], rules, unseen, moves)[0]


def rounded(value: float) -> float:
    return round(value, PLACES) + 0.0  # the sum makes -0.0 into 0.0


def _solved(
    hand: Hand, up_card: Card, rules: Rules, unseen: Counts, moves: Collection[Move]
) -> tuple[dict[Move, float], list[float]]:
    position = (hand, points(up_card), unseen, rules)
    stand, hit, double, dealer = hand_values(*position)
    ev: dict[Move, float] = {"stand": stand, "hit": hit}
    if "double" in moves:
        ev["double"] = double
    if "split" in moves:
        ev["split"] = split_value(*position)
    if "surrender" in moves:
        ev["surrender"] = -0.5
    return ev, dealer


def _insurance(unseen: Counts) -> float:
    return (3 * unseen[-1] / sum(unseen) - 1) / 2


def _checked(hand: Hand, up_card: Card, rules: Rules, unseen: Counts) -> Counts:
    if len(hand.cards) < 2:
        raise Malformed("A hand needs two or more cards, as in hand=8,8.")
    if hand.total >= BEST_TOTAL:
        raise Malformed(f"That hand totals {hand.total}, so it has no choice left to make.")
    require_decks(rules.decks, (*hand.cards, up_card))
    most = counts_without(rules.decks, (*hand.cards, up_card))
    if not unseen:
        return most
    for name, count, limit in zip(_VALUE_NAMES, unseen, most, strict=True):
        if count > limit:
            raise Malformed(
                f"Bad unseen: it has {count} {name}, but beside this hand and up "
                f"card the shoe holds at most {limit}."
            )
    if sum(unseen) < FEWEST_UNSEEN:
        raise Malformed(f"Bad unseen: it has {sum(unseen)} cards, and needs {FEWEST_UNSEEN}.")
    if {1: unseen[-1], 10: unseen[0]}.get(points(up_card)) == sum(unseen):
        raise Malformed("Bad unseen: every card in it would give the dealer a blackjack.")
    return unseen
