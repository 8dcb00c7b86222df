"""A card is two characters, rank then suit: `TS` is the ten of spades."""

from collections import Counter
from collections.abc import Iterable

from deucejack.core.errors import Malformed, quoted

Card = str

RANKS = "A23456789TJQK"
SUITS = "SHDC"
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)

_RANK_HELP = "A, 2 to 9, T or 10, J, Q, K"


def rank(card: Card) -> int:
    """Ace is 1 and king is 13. A bare rank such as `Q` works too."""
    return RANKS.index(card[0]) + 1


def parse_card(text: str) -> Card:
    """
    >>> parse_card("10s")
    'TS'
    """
    card = _normalised(text)
    if card not in DECK:
        raise Malformed(
            f"{quoted(text)} is not a card: write a rank ({_RANK_HELP}), then a suit (S, H, D, C)."
        )
    return card


def parse_card_or_rank(text: str) -> Card:
    """
    >>> parse_card_or_rank("q"), parse_card_or_rank("qh")
    ('Q', 'QH')
    """
    card = _normalised(text)
    if card not in DECK and card not in tuple(RANKS):
        raise Malformed(
            f"{quoted(text)} is neither a rank ({_RANK_HELP}) nor a card such as 7H or 10S."
        )
    return card


def require_one_deck(cards: Iterable[Card]) -> None:
    require_decks(1, cards)


def require_decks(decks: int, cards: Iterable[Card]) -> None:
    """Refuse cards, or bare ranks, that so many decks could not supply."""
    holds = "one deck holds" if decks == 1 else f"{decks} decks hold"
    seen = list(cards)
    for card, copies in Counter(seen).items():
        if copies > decks and card in DECK:
            raise Malformed(f"{card} appears {_times(copies)}, but {holds} it {_times(decks)}.")
    for name, copies in Counter(card[0] for card in seen).items():
        if copies > (most := len(SUITS) * decks):
            raise Malformed(f"Rank {name} appears {_times(copies)}, but {holds} {most}.")


def _times(count: int) -> str:
    return {1: "once", 2: "twice", 5: "five times"}.get(count, f"{count} times")


def _normalised(text: str) -> str:
    # Without the ASCII test, upper() would turn a long s into the S of spades.
    return text.strip().upper().replace("10", "T") if text.isascii() else text
