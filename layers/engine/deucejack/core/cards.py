"""A card is two characters, rank then suit: `TS` is the ten of spades."""

import re
from collections import Counter
from collections.abc import Iterable

from deucejack.core.errors import Malformed, quoted
from deucejack.core.typed import narrowed

Card = str

RANKS = "A23456789TJQK"
SUITS = "SHDC"
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)

_RANK_HELP = "A, 2 to 9, T or 10, J, Q, K"
_CARDS_AND_RANKS = {*DECK, *RANKS}
_NAMES = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING"
_RANK_NAMED = dict(zip(_NAMES.split(), RANKS, strict=True))
_CARD = r"(?:10|[2-9ATJQK])[SHDC]?"
_BETWEEN_CARDS = r"""[\s,;"'\u2018-\u201d\[\]()\ufe0e\ufe0f]+"""


def rank(card: Card) -> int:
    """Ace is 1 and king is 13. A bare rank such as `Q` works too."""
    return RANKS.index(card[0]) + 1


def cards_in(typed: str) -> list[str]:
    """Cards or ranks in the engine's form. A word that is neither is left for the caller to refuse.

    All typed cards are read here. tests/typed_cases.json holds the pages' reader to the same cases.

    >>> cards_in("a♠ 10h, king of clubs and 77 or 1H")
    ['AS', 'TH', 'KC', '7', '7', 'OR', '1H']
    """
    text = re.sub(_BETWEEN_CARDS, " ", narrowed(typed).upper()).strip()
    text = re.sub("[A-Z]+", lambda word: _RANK_NAMED.get(word[0], word[0]), text)
    if not text.isascii():
        text = _with_suits_as_letters(text)
    text = re.sub(r" OF (SPADES|HEARTS|DIAMONDS|CLUBS)\b", lambda suit: suit[1][0], text)
    cards: list[str] = []
    for word in re.sub(r"\b( AND | ?[-+&/] ?)\b", " ", text).split():
        cards += [word] if re.sub(_CARD, "", word) else re.findall(_CARD, word.replace("10", "T"))
    return cards


def parse_card(text: str) -> Card:
    """
    >>> parse_card("10s")
    'TS'
    """
    card = _one_in(text)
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
    card = _one_in(text)
    if card not in _CARDS_AND_RANKS:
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


def _one_in(text: str) -> str:
    # Stored rounds and simulated strategies bring millions of cards that need no reading.
    return text if text in _CARDS_AND_RANKS else " ".join(cards_in(text))


def _with_suits_as_letters(text: str) -> str:
    if re.match("[♠-♧]", text):  # bridge players put the suit first
        text = re.sub(r"([♠-♧]) ?(\w+)", r"\2\1", text)
    # Unicode has the four in this order, and then again in the other colour.
    return re.sub(" ?([♠-♧])", lambda suit: SUITS[ord(suit[1]) % 4], text)
