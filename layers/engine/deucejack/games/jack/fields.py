"""The fields that only Blackjack's routes take."""

from deucejack.api.fields import Field
from deucejack.core.cards import DECK, Card, require_one_deck
from deucejack.core.kinds import CardOrRank, CardsOrRanks, Stack, WholeNumber
from deucejack.games.jack.rules import DEALER_STANDS_ON

CARDS: Field[tuple[Card, ...]] = Field(
    "cards",
    Stack(len(DECK), require_one_deck),
    "Makes a practice game: distinct cards in dealing order, as a list or as text.",
    default=(),
)
HAND = Field(
    "hand", CardsOrRanks(len(DECK)), "Two or more ranks or cards that are not bust.", example="9,7"
)
DEALER = Field("dealer", CardOrRank(), "The dealer's up card.", example="7")
DEALER_RULE = Field(
    "dealerStandsOn",
    WholeNumber(17, DEALER_STANDS_ON),
    "17 gives the odds against a casino's dealer, for comparison.",
    default=DEALER_STANDS_ON,
)
