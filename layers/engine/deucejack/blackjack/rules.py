"""The rules of a table. The round, the solver and the charts ask them what is allowed."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import product
from math import ceil
from typing import Any, Literal, NamedTuple, get_args

from deucejack.core.cards import DECK, Card
from deucejack.core.errors import Malformed, either
from deucejack.core.hand import ACE, BEST_TOTAL, Hand, points

Move = Literal["hit", "stand", "double", "split", "surrender", "insure", "decline"]
Payout = Literal["3:2", "6:5"]
DoubleOn = Literal["any", "9-11", "10-11"]

DEALER_STANDS_ON = 17
FEWEST_CARDS_FOR_A_ROUND = 26
PENETRATION_IN_WORDS = "0 for a shuffling machine, or a whole percentage from 50 to 90"

CHOICES: dict[str, tuple[Any, ...]] = {
    "decks": (1, 2, 4, 6, 8),
    "hit_soft_17": (True, False),
    "double_after_split": (True, False),
    "surrender": (True, False),
    "blackjack_pays": get_args(Payout),
    "dealer_peeks": (True, False),
    "double_on": get_args(DoubleOn),
    "resplit_aces": (True, False),
    "max_hands": (2, 3, 4),
    "penetration": (0, *range(50, 91)),
}
"""The values that each rule may have."""

_HARD_TOTALS_TO_DOUBLE = {"9-11": (9, 10, 11), "10-11": (10, 11)}


class Dealer(NamedTuple):
    """How the dealer plays. It stands apart so that the solver can share work between rules."""

    hits_soft_17: bool
    peeks: bool
    """If so, the player never moves against a blackjack."""

    def draws(self, total: int, soft: bool) -> bool:
        if total == DEALER_STANDS_ON and soft:
            return self.hits_soft_17
        return total < DEALER_STANDS_ON


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of a casino's table. Name only those that differ from the usual game.

    >>> Rules(decks=2, hit_soft_17=False).blackjack_pays
    '3:2'
    >>> Rules(blackjack_pays="2:1")
    Traceback (most recent call last):
    deucejack.core.errors.Malformed: blackjack_pays must be '3:2' or '6:5', not '2:1'.
    """

    decks: int = 6
    hit_soft_17: bool = True
    double_after_split: bool = True
    surrender: bool = True
    blackjack_pays: Payout = "3:2"
    dealer_peeks: bool = True
    """False is the European game, which has no hole card."""
    double_on: DoubleOn = "any"
    resplit_aces: bool = False
    max_hands: int = 4
    penetration: int = 75
    """The percentage of the shoe that is dealt before a shuffle. 0 is a shuffling machine."""

    def __post_init__(self) -> None:
        for rule in fields(self):
            object.__setattr__(self, rule.name, _checked(rule.name, getattr(self, rule.name)))

    @cached_property
    def dealer(self) -> Dealer:
        return Dealer(self.hit_soft_17, self.dealer_peeks)

    @property
    def deepest_cut(self) -> int:
        """The penetration beyond which no more is dealt, since a round needs its cards."""
        return ceil(100 - 100 * FEWEST_CARDS_FOR_A_ROUND / (len(DECK) * self.decks))

    @property
    def as_dealt(self) -> "Rules":
        """Rules that deal just as these do, and whose penetration is the one that is reached.

        >>> [Rules(decks=decks, penetration=90).as_dealt.penetration for decks in (1, 2, 4, 6)]
        [50, 75, 88, 90]
        """
        return replace(self, penetration=min(self.penetration, self.deepest_cut))

    def moves_for(self, hand: Hand, up_card: Card, hands_held: int = 1) -> tuple[Move, ...]:
        """Every move that a hand may make, if its player has the chips. Empty once it is done."""
        after_split = hands_held > 1
        if not self.may_hit(hand, after_split=after_split):
            return ("stand", "split") if self.may_split(hand, hands_held) else ()
        moves: tuple[Move, ...] = ("hit", "stand")
        if self.may_double(hand, after_split=after_split):
            moves += ("double",)
        if self.may_split(hand, hands_held):
            moves += ("split",)
        if self.may_surrender(hand, up_card, after_split=after_split):
            moves += ("surrender",)
        return moves

    def may_hit(self, hand: Hand, *, after_split: bool) -> bool:
        is_split_ace = after_split and points(hand.cards[0]) == ACE
        return hand.total < BEST_TOTAL and not is_split_ace

    def may_double(self, hand: Hand, *, after_split: bool) -> bool:
        if len(hand.cards) != 2 or (after_split and not self.double_after_split):
            return False
        if self.double_on == "any":
            return True
        return not hand.soft and hand.total in _HARD_TOTALS_TO_DOUBLE[self.double_on]

    def may_split(self, hand: Hand, hands_held: int) -> bool:
        return hand.is_pair and hands_held < self.most_hands_from(hand)

    def most_hands_from(self, pair: Hand) -> int:
        is_split_once = points(pair.cards[0]) == ACE and not self.resplit_aces
        return 2 if is_split_once else self.max_hands

    def may_surrender(self, hand: Hand, up_card: Card, *, after_split: bool) -> bool:
        if not self.dealer_peeks and points(up_card) == ACE:
            return False
        return self.surrender and len(hand.cards) == 2 and not after_split

    def must_shuffle(self, cards_left: int) -> bool:
        """Whether the shoe is refilled before the next round."""
        size = len(DECK) * self.decks
        is_past_cut_card = 100 * (size - cards_left) > self.penetration * size
        return is_past_cut_card or cards_left < FEWEST_CARDS_FOR_A_ROUND

    def blackjack_win(self, bet: int) -> int:
        won, staked = map(int, self.blackjack_pays.split(":"))
        return bet * won // staked


def every_rule_set() -> Iterator[Rules]:
    """Each at the usual penetration, which changes no chart and no house edge."""
    choices = CHOICES | {"penetration": (USUAL_RULES.penetration,)}
    for values in product(*choices.values()):
        yield Rules(**dict(zip(choices, values, strict=True)))


def _checked(name: str, value: object) -> object:
    """The rule's own form of the value, so that 2.0 or NumPy's 2 is stored as plain 2."""
    choices = CHOICES[name]
    # Python takes True for 1, but decks=True is a slip.
    is_misplaced_yes_or_no = isinstance(value, bool) and not isinstance(choices[0], bool)
    if value not in choices or is_misplaced_yes_or_no:
        allowed = PENETRATION_IN_WORDS if name == "penetration" else either(map(repr, choices))
        raise Malformed(f"{name} must be {allowed}, not {value!r:.40}.")
    return choices[choices.index(value)]


USUAL_RULES = Rules()
