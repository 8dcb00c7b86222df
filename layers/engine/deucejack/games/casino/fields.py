"""The fields that only casino Blackjack's routes take."""

from collections.abc import Mapping
from typing import Any

from deucejack.api.fields import Field
from deucejack.blackjack import chips, kinds
from deucejack.blackjack.rules import (
    CHOICES,
    DECLARED,
    IMPLIED,
    JSON_NAMES,
    USUAL_RULES,
    Move,
    Rules,
)
from deucejack.core.cards import Card
from deucejack.core.kinds import (
    CardOrRank,
    Kind,
    Numbers,
    OneOf,
    OneOfNumbers,
    Percentage,
    TrueOrFalse,
    WholeNumber,
)


def _field_of(name: str) -> Field[Any]:
    return Field(
        JSON_NAMES[name],
        _kind_of(name),
        DECLARED[name]["description"],
        default=getattr(USUAL_RULES, name),
        formerly=IMPLIED.get(name),
    )


def _kind_of(name: str) -> Kind[Any]:
    choices = CHOICES[name]
    if in_words := DECLARED[name].get("in_words"):
        return Percentage(choices, in_words)
    if isinstance(choices[0], bool):
        return TrueOrFalse()
    return OneOfNumbers(choices) if isinstance(choices[0], int) else OneOf(choices)


FIELD_OF_RULE = {name: _field_of(name) for name in DECLARED}
RULES = tuple(FIELD_OF_RULE.values())
RULES_IF_ANY = tuple(
    rule._replace(default=None, description=f"{rule.description} For casino, with its default.")
    for rule in RULES
)
"""For a route that serves other games too, and so must know which were sent."""

BANK = Field(
    "bank",
    kinds.BANK,
    "The chips to start with.",
    default=chips.DEFAULT_BANK,
    example=chips.DEFAULT_BANK,
)
FIRST_BET = Field(
    "bet",
    kinds.BET,
    "The first round's bet, or 0 to sit it out.",
    default=chips.DEFAULT_BET,
    example=chips.DEFAULT_BET,
)
BET: Field[int | None] = Field(
    "bet",
    kinds.BET,
    "The round's bet, or 0 to sit it out. If left out, the last round's opening bet.",
    default=None,
    example=chips.DEFAULT_BET,
)
CARDS: Field[tuple[Card, ...]] = Field(
    "cards",
    kinds.STACK,
    "Makes a practice game: cards in dealing order, each at most `decks` times, as a list or as "
    "text.",
    default=(),
)
MOVE: Field[Move] = Field("move", kinds.MOVE, "One of possibleMoves.", example="stand")
HAND = Field(
    "hand",
    kinds.HAND,
    "Two or more ranks or cards that total under 21.",
    example="8,8",
)
DEALER = Field("dealer", CardOrRank(), "The dealer's up card.", example="T")
UNSEEN: Field[tuple[int, ...]] = Field(
    "unseen",
    Numbers(10, WholeNumber(0, 16 * max(CHOICES["decks"]))),
    "Counts of the unseen aces, twos and so on to ten-valued cards, with the face-down card among "
    "them. If left out, the full shoe less the hand and the up card.",
    default=(),
)


def rules_in(values: Mapping[str, Any]) -> Rules:
    """From values by their fields' names. A rule that is missing or None has its default."""
    given = {attribute: values.get(field.name) for attribute, field in FIELD_OF_RULE.items()}
    return Rules(**{attribute: value for attribute, value in given.items() if value is not None})
