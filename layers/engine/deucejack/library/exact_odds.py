"""The exact odds of any hand."""

from dataclasses import dataclass
from typing import Self

from deucejack.blackjack import odds as solving
from deucejack.blackjack.rules import CHOICES, Rules
from deucejack.blackjack.shoe import Composition, composition_without
from deucejack.core.cards import DECK, Card, require_decks
from deucejack.core.errors import Malformed
from deucejack.core.hand import Hand
from deucejack.core.kinds import CardsOrRanks
from deucejack.library.arguments import Cards, read_cards, read_position, read_rules

_SEEN = CardsOrRanks(len(DECK) * max(CHOICES["decks"]))


@dataclass(frozen=True)
class Odds:
    """What each move is worth. Values are in bets, so -0.5 loses half the bet on average."""

    best: str
    ev: dict[str, float]
    """By move: its expected value, given that no peek has found a blackjack."""
    dealer: dict[str, float]
    """The chance that the dealer finishes on "17" to "21" or "bust", if you stand.

    With no peek there is also "blackjack", which is not counted in "21".
    """
    insurance: float | None
    """Against an ace: the expected value of insuring."""

    @classmethod
    def _of(cls, solution: solving.Solution) -> Self:
        return cls(
            best=solution.best,
            ev={move: solving.rounded(value) for move, value in solution.ev.items()},
            dealer={finish: solving.rounded(share) for finish, share in solution.dealer.items()},
            insurance=None if solution.insurance is None else solving.rounded(solution.insurance),
        )


def odds(hand: Cards, dealer: str | int, rules: Rules | None = None, *, seen: Cards = ()) -> Odds:
    """The exact value of each move for `hand` against the dealer's up card.

    `seen` lists any other cards that have left the shoe since it was shuffled.

    >>> answer = odds("T,6", "T", Rules(decks=1, surrender=False))
    >>> answer.best, round(answer.ev["hit"], 3), round(answer.dealer["bust"], 3)
    ('hit', -0.507, 0.229)
    >>> odds("T,6", "T", Rules(decks=1, surrender=False), seen="4 5 5").best
    'stand'
    """
    rules = read_rules(rules)
    held, up_card = read_position(hand, dealer)
    gone = read_cards("seen", _SEEN, seen)
    unseen = _unseen(held, up_card, gone, rules) if gone else ()
    return Odds._of(solving.odds(held, up_card, rules, unseen))


def _unseen(hand: Hand, up_card: Card, seen: tuple[Card, ...], rules: Rules) -> Composition:
    decks = rules.decks
    cards = (*hand.cards, up_card, *seen)
    # A bare T may stand for any ten-valued card, so those are limited together below.
    require_decks(decks, [card for card in cards if card != "T"])
    unseen = composition_without(decks, cards)
    if unseen[-1] < 0:
        raise Malformed(f"Bad seen: the shoe holds only {16 * decks} ten-valued cards.")
    if sum(unseen) < solving.FEWEST_UNSEEN:
        raise Malformed(
            f"Bad seen: it leaves {sum(unseen)} cards, and the odds need {solving.FEWEST_UNSEEN}."
        )
    if solving.peek_ends_round(up_card, unseen, rules):
        raise Malformed("Bad seen: every card that it leaves would give the dealer a blackjack.")
    return unseen
