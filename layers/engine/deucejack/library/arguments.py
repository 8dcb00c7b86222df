"""Reads the library's arguments with the API's kinds of value, so that both take the same input."""

from collections.abc import Iterable, Mapping
from numbers import Real

from deucejack.blackjack import kinds
from deucejack.blackjack.rules import USUAL_RULES, Rules
from deucejack.core.cards import Card
from deucejack.core.errors import Malformed
from deucejack.core.hand import Hand, hand_of, points
from deucejack.core.kinds import CardOrRank, Kind, read_as

Cards = str | Iterable[str | int]
"""As text, "A,7" or "AS 7H", or as a list, ["A", 7]. The number 1 is an ace too."""

_RANK_WORTH: dict[object, Card] = {points(rank): rank for rank in "A23456789T"}


def read_rules(rules: Rules | None) -> Rules:
    if not isinstance(rules, Rules | None):
        raise Malformed(f"rules must be a Rules, such as Rules(decks=2), not {rules!r:.40}.")
    return rules or USUAL_RULES


def read_cards(name: str, kind: Kind[tuple[Card, ...]], cards: Cards) -> tuple[Card, ...]:
    # Going through a mapping, such as a Counter, would give each rank once.
    is_listed = isinstance(cards, Iterable) and not isinstance(cards, str | bytes | Mapping)
    return read_as(name, kind, [_as_text(card) for card in cards] if is_listed else cards)


def read_position(hand: Cards, dealer: str | int) -> tuple[Hand, Card]:
    cards = read_cards("hand", kinds.HAND, hand)
    return hand_of(cards), read_as("dealer", CardOrRank(), _as_text(dealer))


def _as_text(card: object) -> str:
    """A number is a card's points, as the environment gives them. An array may hold floats."""
    is_number = not isinstance(card, str | bool) and isinstance(card, Real)
    return _RANK_WORTH.get(card, str(card)) if is_number else str(card)
