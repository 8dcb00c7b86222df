"""The rules of a table. The round, the solver and the charts ask them what is allowed.

Each rule is declared here alone. Its field, flag, view and key follow from that, and so do the
pages' words and form, through `make generate`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from itertools import product
from math import ceil
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict, cast

from deucejack.core.cards import DECK, Card
from deucejack.core.errors import Malformed, either
from deucejack.core.hand import ACE, BEST_TOTAL, Hand, points

Move = Literal["hit", "stand", "double", "split", "surrender", "insure", "decline"]

DEALER_STANDS_ON = 17
FEWEST_CARDS_FOR_A_ROUND = 26
PENETRATION_IN_WORDS = "0 for a shuffling machine, or a whole percentage from 50 to 90"

_HARD_TOTALS_TO_DOUBLE = {"9-11": (9, 10, 11), "10-11": (10, 11)}


class Words(NamedTuple):
    """What one value of a rule is called."""

    key: str
    """In stored keys. A new rule leaves it empty for the value that tables had until then."""
    felt: str = ""
    option: str = ""
    """In the form's list, if the value itself will not do."""
    effect: str = ""
    """The subject of the form's sentence on what it does to the house edge."""


class Rule(TypedDict):
    description: str
    """For the API and the commands."""
    label: str
    meaning: str
    """Under the label in the pages' form, for a newcomer."""
    values: dict[Any, Words]
    in_words: NotRequired[str]
    """For a percentage, whose values are too many to list in a message."""
    changes_chart: NotRequired[Literal[False]]
    effect_beside: NotRequired[dict[str, Any]]
    """Other rules that differ from the usual game's when its effect is measured."""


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

    decks: int = field(
        default=6,
        metadata=Rule(
            description="The decks in the shoe.",
            label="Decks",
            meaning="The decks are shuffled together, and dealt from a box called the shoe.",
            values={
                1: Words("1", "1 deck", effect="One deck"),
                2: Words("2", "2 decks"),
                4: Words("4", "4 decks"),
                6: Words("6", "6 decks"),
                8: Words("8", "8 decks", effect="A shoe of eight"),
            },
        ),
    )
    hit_soft_17: bool = field(
        default=True,
        metadata=Rule(
            description="Whether the dealer draws on soft 17.",
            label="Dealer hits soft 17",
            meaning="The dealer takes another card on a 17 in which an ace counts 11.",
            values={
                True: Words("H17", "Dealer hits soft 17"),
                False: Words("S17", "Dealer stands on soft 17", effect="A dealer who stands"),
            },
        ),
    )
    double_after_split: bool = field(
        default=True,
        metadata=Rule(
            description="Whether a split hand may double.",
            label="Double after split",
            meaning="You may double a hand that came from splitting a pair.",
            values={
                True: Words("DAS", "Double after split"),
                False: Words("NDAS", "No double after split", effect="Going without"),
            },
        ),
    )
    surrender: bool = field(
        default=True,
        metadata=Rule(
            description="Whether late surrender is allowed.",
            label="Surrender",
            meaning="You may give up your first two cards for half your bet. With no hole card, "
            "you may not against an ace.",
            values={
                True: Words("LS", "Late surrender"),
                False: Words("NS", "No surrender", effect="Going without"),
            },
        ),
    )
    blackjack_pays: Literal["3:2", "6:5"] = field(
        default="3:2",
        metadata=Rule(
            description="What a blackjack pays.",
            label="Blackjack pays",
            meaning="On a bet of 10, a blackjack wins 15 at 3 to 2, and only 12 at 6 to 5.",
            values={
                "3:2": Words("3:2", "Blackjack pays 3 to 2", "3 to 2"),
                "6:5": Words("6:5", "Blackjack pays 6 to 5", "6 to 5", effect="Paying 6 to 5"),
            },
            changes_chart=False,
        ),
    )
    dealer_peeks: bool = field(
        default=True,
        metadata=Rule(
            description="Whether the dealer checks for a blackjack before you play. False is the "
            "game with no hole card.",
            label="Dealer checks for blackjack",
            meaning="The dealer peeks at a face-down card, the hole card, before you play. With no "
            "hole card, a blackjack shows only afterwards, and takes your doubles and splits too. "
            "Where it takes only your first bet, as in much of Australia, leave this on: the right "
            "plays are those of a peek.",
            values={
                True: Words("", "Dealer checks for blackjack"),
                False: Words(
                    "ENHC", "No hole card", effect="Without surrender, having no hole card"
                ),
            },
            effect_beside={"surrender": False},
        ),
    )
    double_on: Literal["any", "9-11", "10-11"] = field(
        default="any",
        metadata=Rule(
            description="Which hands may double: any two cards, or only these hard totals.",
            label="Double on",
            meaning="Some tables let you double only on these totals, with no ace counted as 11.",
            values={
                "any": Words("", "Double on any two cards", "Any two cards"),
                "9-11": Words("D9", "Double on 9 to 11", "9 to 11", effect="A limit of 9 to 11"),
                "10-11": Words(
                    "D10", "Double on 10 to 11", "10 to 11", effect="A limit of 10 to 11"
                ),
            },
        ),
    )
    resplit_aces: bool = field(
        default=False,
        metadata=Rule(
            description="Whether split aces may be split again.",
            label="Resplit aces",
            meaning="A split ace gets just one card, but if that is an ace you may split again.",
            values={
                True: Words("RSA", "Resplit aces", effect="Allowing it"),
                False: Words("", "No resplitting aces"),
            },
        ),
    )
    max_hands: int = field(
        default=4,
        metadata=Rule(
            description="The most hands that splitting can make.",
            label="Split to",
            meaning="If a split hand makes another pair, you may split again, up to this many "
            "hands.",
            values={
                2: Words("SP2", "Split to 2 hands", "2 hands", effect="A limit of two"),
                3: Words("SP3", "Split to 3 hands", "3 hands", effect="A limit of three"),
                4: Words("", "Split to 4 hands", "4 hands"),
            },
        ),
    )
    penetration: int = field(
        default=75,
        metadata=Rule(
            description=f"How much of the shoe is dealt: {PENETRATION_IN_WORDS}.",
            label="Shuffle",
            meaning="A cut card marks how much of the shoe is dealt before a shuffle. A round "
            f"needs {FEWEST_CARDS_FOR_A_ROUND} cards, so a small shoe cannot be dealt as far. A "
            "shuffling machine shuffles every round, so counting cards is no use. Neither changes "
            "the edge, but a round costs a little more with a cut card.",
            # The pages find their own words for these, which depend on the decks.
            values={cut: Words("" if cut == 75 else f"P{cut}") for cut in (0, *range(50, 91))},
            in_words=PENETRATION_IN_WORDS,
            changes_chart=False,
        ),
    )

    def __post_init__(self) -> None:
        for name in DECLARED:
            object.__setattr__(self, name, _checked(name, getattr(self, name)))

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

    def blackjack_win(self, bet: int) -> float:
        won, staked = map(int, self.blackjack_pays.split(":"))
        return bet * won / staked


DECLARED = {one.name: cast(Rule, one.metadata) for one in fields(Rules)}
CHOICES = {name: tuple(rule["values"]) for name, rule in DECLARED.items()}
CHART_RULES = [name for name, rule in DECLARED.items() if rule.get("changes_chart", True)]
IMPLIED = {
    name: value
    for name, rule in DECLARED.items()
    for value, words in rule["values"].items()
    if not words.key
}
"""The rules that came later, each with the value that a key or a request means by silence."""


def json_name(name: str) -> str:
    return name[0] + name.title().replace("_", "")[1:]


JSON_NAMES = {name: json_name(name) for name in DECLARED}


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
        allowed = DECLARED[name].get("in_words") or either(map(repr, choices))
        raise Malformed(f"{name} must be {allowed}, not {value!r:.40}.")
    return choices[choices.index(value)]


USUAL_RULES = Rules()
