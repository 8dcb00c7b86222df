"""Every field that a route takes, with its reader and its default."""

from functools import partial

from deucejack.api.request import Field
from deucejack.api.values import card_list, one_of, text, whole_number
from deucejack.games import acey_deucey
from deucejack.games.blackjack import DEALER_STANDS_ON
from deucejack.games.cards import DECK, Card, parse_card, parse_card_or_rank, require_one_deck
from deucejack.games.catalogue import GAME_NAMES


def _commitment(raw: object) -> str:
    return text(raw, longest=128).strip().lower()


def _blackjack_cards(raw: object) -> tuple[Card, ...]:
    cards = card_list(raw, parse_card, longest=len(DECK))
    require_one_deck(cards)
    return cards


def _acey_deucey_cards(raw: object) -> tuple[Card, ...]:
    cards = card_list(raw, parse_card, longest=3 * acey_deucey.MAX_STACKED_DEALS)
    acey_deucey.require_whole_deals(cards)
    return cards


def _card_or_rank(raw: object) -> Card:
    return parse_card_or_rank(str(raw))


CLIENT_SEED = Field("clientSeed", partial(text, longest=64), default="")
COMMITMENT: Field[str | None] = Field("commitment", _commitment, default=None)
DEAL: Field[int | None] = Field("deal", partial(whole_number, low=0), default=None)

BLACKJACK_CARDS: Field[tuple[Card, ...]] = Field("cards", _blackjack_cards, default=())
ACEY_DEUCEY_CARDS: Field[tuple[Card, ...]] = Field("cards", _acey_deucey_cards, default=())
STARTING_BANK = Field(
    "bank",
    partial(whole_number, low=1, high=acey_deucey.MAX_STARTING_BANK),
    default=acey_deucey.DEFAULT_BANK,
)
AMOUNT = Field(
    "amount",
    partial(whole_number, low=0, high=acey_deucey.TABLE_LIMIT),
    hint="the chips to bet, or 0 to pass",
)

STATS_FORMAT = Field("format", lambda raw: one_of(raw, "text", "json"), default="text")

HAND = Field(
    "hand",
    partial(card_list, parse=parse_card_or_rank, longest=len(DECK)),
    hint="two or more ranks or cards, as in hand=9,7",
)
DEALER = Field("dealer", _card_or_rank, hint="the dealer's up card, as in dealer=7")
DEALER_RULE = Field("dealerStandsOn", partial(whole_number, low=17, high=18), DEALER_STANDS_ON)
LEFT = Field("left", _card_or_rank, hint="an outer card, as in left=3")
RIGHT = Field("right", _card_or_rank, hint="an outer card, as in right=J")
BANK = Field("bank", partial(whole_number, low=1), default=acey_deucey.DEFAULT_BANK)

GAME = Field("game", lambda raw: one_of(raw, *GAME_NAMES), hint=" or ".join(GAME_NAMES))
LIMIT = Field("limit", partial(whole_number, low=1, high=100), default=20)
CURSOR = Field("cursor", partial(text, longest=64), default="")
