"""The fields that only casino Blackjack's routes take."""

from collections.abc import Mapping
from typing import Any

from deucejack.api.fields import Field
from deucejack.blackjack import chips, kinds
from deucejack.blackjack.rules import CHOICES, PENETRATION_IN_WORDS, USUAL_RULES, Move, Rules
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


def _rule(attribute: str, kind: Kind[Any], description: str) -> tuple[str, Field[Any]]:
    first, *rest = attribute.split("_")
    name = first + "".join(word.capitalize() for word in rest)
    return attribute, Field(name, kind, description, default=getattr(USUAL_RULES, attribute))


def _later_rule(attribute: str, kind: Kind[Any], description: str) -> tuple[str, Field[Any]]:
    """One that the routes gained after their release, when they went by its default."""
    _, field = _rule(attribute, kind, description)
    return attribute, field._replace(formerly=field.default)


FIELD_OF_RULE = dict(
    [
        _rule("decks", OneOfNumbers(CHOICES["decks"]), "The decks in the shoe."),
        _rule("hit_soft_17", TrueOrFalse(), "Whether the dealer draws on soft 17."),
        _rule("double_after_split", TrueOrFalse(), "Whether a split hand may double."),
        _rule("surrender", TrueOrFalse(), "Whether late surrender is allowed."),
        _rule("blackjack_pays", OneOf(CHOICES["blackjack_pays"]), "What a blackjack pays."),
        _later_rule(
            "dealer_peeks",
            TrueOrFalse(),
            "Whether the dealer checks for a blackjack before you play. "
            "False is the game with no hole card.",
        ),
        _later_rule(
            "double_on",
            OneOf(CHOICES["double_on"]),
            "Which hands may double: any two cards, or only these hard totals.",
        ),
        _later_rule("resplit_aces", TrueOrFalse(), "Whether split aces may be split again."),
        _later_rule(
            "max_hands",
            OneOfNumbers(CHOICES["max_hands"]),
            "The most hands that splitting can make.",
        ),
        _later_rule(
            "penetration",
            Percentage(CHOICES["penetration"], PENETRATION_IN_WORDS),
            f"How much of the shoe is dealt: {PENETRATION_IN_WORDS}.",
        ),
    ]
)
"""By each attribute of Rules, its field. The field's name is the attribute's, in camel case."""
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
    "bet", kinds.BET, "The first round's bet.", default=chips.MIN_BET, example=chips.MIN_BET
)
BET: Field[int | None] = Field(
    "bet",
    kinds.BET,
    "The round's bet. If left out, the last round's opening bet.",
    default=None,
    example=chips.MIN_BET,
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
