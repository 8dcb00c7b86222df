"""The fields that only Acey Deucey's routes take."""

from deucejack.api.fields import Field
from deucejack.core.cards import Card
from deucejack.core.kinds import CardOrRank, Stack, WholeNumber
from deucejack.games.acey import rules

CARDS: Field[tuple[Card, ...]] = Field(
    "cards",
    Stack(3 * rules.MAX_STACKED_DEALS, rules.require_whole_deals),
    "Makes a practice game: deals of three distinct cards (outer, outer, middle), as a list or as "
    "text.",
    default=(),
)
STARTING_BANK = Field(
    "bank",
    WholeNumber(1, rules.MAX_STARTING_BANK),
    "The chips to start with.",
    default=rules.DEFAULT_BANK,
    example=rules.DEFAULT_BANK,
)
AMOUNT = Field(
    "amount",
    WholeNumber(0, rules.TABLE_LIMIT),
    "The chips to bet, up to maxBet. 0 passes.",
    example=10,
)
LEFT = Field("left", CardOrRank(), "One outer card.", example="3")
RIGHT = Field("right", CardOrRank(), "The other outer card.", example="J")
BANK = Field("bank", WholeNumber(1), "The chips held.", default=rules.DEFAULT_BANK)
