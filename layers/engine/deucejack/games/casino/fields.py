"""The fields that only casino Blackjack's routes take."""

from typing import Any, get_args

from deucejack.api.fields import Field
from deucejack.api.kinds import (
    CardOrRank,
    CardsOrRanks,
    Numbers,
    OneOf,
    OneOfNumbers,
    Stack,
    TrueOrFalse,
    WholeNumber,
)
from deucejack.api.request import Request
from deucejack.core.cards import Card
from deucejack.core.hand import BEST_TOTAL
from deucejack.games.casino import options, rules

_USUAL = options.Rules()
_CHIPS_BET = WholeNumber(rules.MIN_BET, rules.MAX_BET, step=rules.MIN_BET)

RULES: tuple[Field[Any], ...] = (
    Field("decks", OneOfNumbers(options.DECKS), "The decks in the shoe.", _USUAL.decks),
    Field("hitSoft17", TrueOrFalse(), "Whether the dealer draws on soft 17.", _USUAL.hit_soft_17),
    Field(
        "doubleAfterSplit",
        TrueOrFalse(),
        "Whether a split hand may double.",
        _USUAL.double_after_split,
    ),
    Field("surrender", TrueOrFalse(), "Whether late surrender is allowed.", _USUAL.surrender),
    Field("blackjackPays", OneOf(options.PAYOUTS), "What a blackjack pays.", _USUAL.blackjack_pays),
)
"""In the order of options.Rules."""
RULES_IF_ANY = tuple(
    rule._replace(default=None, description=f"{rule.description} For casino, with its default.")
    for rule in RULES
)
"""For a route that serves other games too, and so must know which were sent."""

BANK = Field(
    "bank",
    WholeNumber(rules.MIN_BET, rules.MAX_STARTING_BANK),
    "The chips to start with.",
    default=rules.DEFAULT_BANK,
    example=rules.DEFAULT_BANK,
)
FIRST_BET = Field(
    "bet", _CHIPS_BET, "The first round's bet.", default=rules.MIN_BET, example=rules.MIN_BET
)
BET: Field[int | None] = Field(
    "bet",
    _CHIPS_BET,
    "The round's bet. If left out, the last round's opening bet.",
    default=None,
    example=rules.MIN_BET,
)
CARDS: Field[tuple[Card, ...]] = Field(
    "cards",
    Stack(rules.MAX_STACKED),
    "Makes a practice game: cards in dealing order, each at most `decks` times, as a list or as "
    "text.",
    default=(),
)
MOVE = Field("move", OneOf(get_args(rules.Move)), "One of possibleMoves.", example="stand")
HAND = Field(
    "hand",
    CardsOrRanks(BEST_TOTAL),
    "Two or more ranks or cards that total under 21.",
    example="8,8",
)
DEALER = Field("dealer", CardOrRank(), "The dealer's up card.", example="T")
UNSEEN: Field[tuple[int, ...]] = Field(
    "unseen",
    Numbers(10, WholeNumber(0, 16 * max(options.DECKS))),
    "Counts of the unseen aces, twos and so on to ten-valued cards, with the face-down card among "
    "them. If left out, the full shoe less the hand and the up card.",
    default=(),
)


def rules_in(request: Request) -> options.Rules:
    sent = [(request.values[rule.name], rule.default) for rule in RULES]
    return options.Rules._make(usual if value is None else value for value, usual in sent)
