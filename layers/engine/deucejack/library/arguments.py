"""Reads the library's arguments with the API's kinds of value, so that both take the same input."""

import os
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from math import floor
from numbers import Real
from typing import NamedTuple, cast

from deucejack.blackjack import kinds
from deucejack.blackjack.rules import USUAL_RULES, Rules
from deucejack.core.cards import Card
from deucejack.core.errors import Malformed
from deucejack.core.hand import BEST_TOTAL, Hand, hand_of, points
from deucejack.core.kinds import CardOrRank, Kind, WholeNumber, read_as
from deucejack.core.option import Option
from deucejack.core.typed import narrowed, number_in

Cards = str | Iterable[str | int]
"""As text, "A,7" or "AS 7H", or as a list, ["A", 7]. The number 1 is an ace too."""

_RANK_WORTH: dict[object, Card] = {points(rank): rank for rank in "A23456789T"}
_NUMBER_WORDS = (
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_NUMBER_NAMED = {word: str(number) for number, word in enumerate(_NUMBER_WORDS.split(), 2)}
_TOTAL = r"(?:a (?=[hs]))?(?:(hard|soft|h|s) ?)?([0-9]{1,2})(?: ?(hard|soft))?"
# As the site's calculator takes them. A higher total is a ten and one other card.
_CARDS_FOR_HARD = dict(enumerate(("22", "32", "42", "43", "53", "54", "64", "74", "93"), 4))
_HIGHEST_COUNT = 52  # when only tens and aces are left


SEED = Option("seed", WholeNumber(0, 2**64), "The same seed gives the same cards.", 0)
JOBS = Option("jobs", WholeNumber(0, 1024), "Cores to use. 0 means all.", 0)


class Position(NamedTuple):
    hand: Hand
    up_card: Card
    may_split: bool
    """A total is no pair, except that whoever says 20 holds two tens."""


def read_cores(jobs: int) -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return JOBS.read(jobs) or (len(allowed(0)) if allowed else os.cpu_count() or 1)


def read_rules(rules: Rules | None) -> Rules:
    if not isinstance(rules, Rules | None):
        raise Malformed(f"rules must be a Rules, such as Rules(decks=2), not {rules!r:.40}.")
    return rules or USUAL_RULES


def read_cards(name: str, kind: Kind[tuple[Card, ...]], cards: Cards) -> tuple[Card, ...]:
    # Going through a mapping, such as a Counter, would give each rank once.
    is_listed = isinstance(cards, Iterable) and not isinstance(cards, str | bytes | Mapping)
    return read_as(name, kind, [_as_text(card) for card in cards] if is_listed else cards)


def read_position(hand: Cards | int, dealer: str | int) -> Position:
    total = _cards_for_total(hand) if isinstance(hand, str | Real) else None
    held = hand_of(total or read_cards("hand", kinds.HAND, cast(Cards, hand)))
    return Position(held, read_card("dealer", dealer), not total or held.total == 20)


def read_card(name: str, card: str | int) -> Card:
    return read_as(name, CardOrRank(), _as_text(card))


def read_true_count(true_count: float) -> int:
    """Rounded down, as the indices take it."""
    number = number_in(true_count) if isinstance(true_count, str) else true_count
    is_number = isinstance(number, Real | Decimal) and not isinstance(number, bool)
    if number is None or not is_number or not abs(float(number)) <= _HIGHEST_COUNT:
        raise Malformed(
            f"Bad true_count: it must be a number from -{_HIGHEST_COUNT} to {_HIGHEST_COUNT}, "
            f"not {true_count!r:.40}."
        )
    return floor(number)


def _cards_for_total(hand: object) -> tuple[Card, ...] | None:
    """None if it is no total. A bare number above 21 is two cards.

    >>> [_cards_for_total(hand) for hand in (16, "Soft 18", "s18", "hard twelve", "88")]
    [('T', '6'), ('A', '7'), ('A', '7'), ('9', '3'), None]
    """
    words = re.split(r"(?<=[a-z])-| ", narrowed(str(hand)).lower().removesuffix(".0"))
    typed = re.fullmatch(_TOTAL, " ".join(_NUMBER_NAMED.get(word, word) for word in words))
    if not typed:
        return None
    kind, total = typed[1] or typed[3] or "", int(typed[2])
    if not kind and total > BEST_TOTAL and isinstance(hand, str):
        return None
    name, least = ("soft", 12) if kind.startswith("s") else ("hard", 4)
    if not least <= total < BEST_TOTAL:
        raise Malformed(f"Bad hand: a {name} total with a choice is {least} to 20, not {total}.")
    if name == "soft":
        return "A", _RANK_WORTH[total - 11]
    return tuple(_CARDS_FOR_HARD.get(total) or ("T", _RANK_WORTH[total - 10]))


def _as_text(card: object) -> str:
    """A number is a card's points, as the environment gives them. An array may hold floats."""
    is_number = not isinstance(card, str | bool) and isinstance(card, Real)
    return _RANK_WORTH.get(card, str(card)) if is_number else str(card)
