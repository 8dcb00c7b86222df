"""Asks the engine's rules and a strategy every question that the kernel will have."""

from collections.abc import Callable, Iterable
from itertools import product
from typing import NamedTuple

import numpy as np

from deucejack.blackjack.counting import Tags
from deucejack.blackjack.rules import CHOICES, Move, Rules
from deucejack.blackjack.shoe import full_shoe
from deucejack.core.cards import DECK, RANKS, Card
from deucejack.core.hand import BEST_TOTAL, TEN, VALUES, Hand, hand_of
from deucejack.lab.counter import kernel, pieces

_CARD_OF = dict(zip(VALUES, RANKS, strict=False))
_CODE_OF: dict[Move, int] = {
    "stand": kernel.STAND,
    "hit": kernel.HIT,
    "double": kernel.DOUBLE,
    "surrender": kernel.SURRENDER,
    "split": kernel.SPLIT,
}
MOST_HANDS = max(CHOICES["max_hands"])
LONGEST_ROUND = (MOST_HANDS + 1) * BEST_TOTAL  # cards, were they all aces
HIGHEST_TOTAL = BEST_TOTAL - 1 + TEN


class Strategy(NamedTuple):
    tags: Tags
    choose: Callable[[Hand, Card, tuple[Move, ...], int], Move]
    """Given a hand, the up card, the legal moves and the floored true count.

    It is asked about insurance once for all hands, with an empty one.
    """
    turning_points: Iterable[int]
    """The true counts at which a choice may differ from that at the count below."""
    judge: float | None = None
    """The decks left are taken to the nearest multiple of this, and never as less."""


class Kind(NamedTuple):
    """What hands that play alike have in common."""

    total: int
    soft: bool
    is_blackjack: bool
    legal: tuple[tuple[Move, ...], ...]
    """Against each up card, from the ace."""


class Hands:
    """Numbers every kind of hand that the rules can lead to, in the order that they are met."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._numbers: dict[Kind, int] = {}
        self.met: list[tuple[Kind, Hand, int]] = []
        """By number: the kind, one hand of it, and how many hands its player held."""
        self.dealt = np.zeros((MOST_HANDS + 1, TEN + 1, TEN + 1), np.uint8)
        for held, first, second in product(range(1, MOST_HANDS + 1), VALUES, VALUES):
            hand = hand_of((_CARD_OF[first], _CARD_OF[second]))
            self.dealt[held, first, second] = self._number_of(hand, held)
        self.after_hit = [  # the list grows as it is walked, until no hit leads to a new kind
            [number, *(self._number_of(hand.plus(card), held) for card in _CARD_OF.values())]
            for number, (_, hand, held) in enumerate(self.met)
        ]

    def _number_of(self, hand: Hand, held: int) -> int:
        kind = Kind(
            total=min(hand.total, HIGHEST_TOTAL),
            soft=hand.soft,
            is_blackjack=hand.is_blackjack and held == 1,
            legal=tuple(self._rules.moves_for(hand, up, held) for up in _CARD_OF.values()),
        )
        if kind not in self._numbers:
            self._numbers[kind] = len(self.met)
            self.met.append((kind, hand, held))
        return self._numbers[kind]


def tables_for(rules: Rules, strategy: Strategy, reach: int) -> pieces.Tables:
    """True counts farther from 0 than `reach` are taken as that far."""
    hands = Hands(rules)
    kinds = [kind for kind, _, _ in hands.met]
    moves, insures = _choices(hands, strategy, reach)

    size = rules.decks * len(DECK)
    step = int(strategy.judge * len(DECK)) if strategy.judge else 1  # in cards
    unseen = np.maximum((size - np.arange(size + LONGEST_ROUND) + step // 2) // step, 1) * step
    parts = 2 if any(tag % 1 for tag in strategy.tags) else 1  # the kernel adds whole numbers
    return pieces.Tables(
        dealt=hands.dealt,
        after_hit=np.array(hands.after_hit, np.uint8),
        score=np.array([_score(kind, pieces.PLAYER_BUST) for kind in kinds], np.int8),
        dealer_score=np.array([_dealer_score(kind, rules) for kind in kinds], np.int8),
        moves=moves,
        insures=insures,
        tags=np.array([0, *(parts * tag for tag in strategy.tags)], np.int64),
        decks_factor=(len(DECK) << pieces.FRACTION_BITS) // (parts * unseen),
        reach=reach,
        dealer_peeks=rules.dealer_peeks,
        blackjack_win=int(rules.blackjack_win(pieces.BET)),
        shoe_size=size,
        most_dealt=max(gone for gone in range(size) if not rules.must_shuffle(size - gone)),
    )


def new_shoe(tables: pieces.Tables) -> pieces.Shoe:
    copies = full_shoe(tables.shoe_size // len(DECK)).composition
    cards = np.repeat([*VALUES, TEN], [*copies, LONGEST_ROUND]).astype(np.uint8)
    return pieces.Shoe(
        cards=cards,
        running=np.zeros(len(cards), np.int64),
        picks=np.zeros(len(cards), np.uint32),
        finished=np.zeros((MOST_HANDS, 2), np.int64),
    )


def _choices(hands: Hands, strategy: Strategy, reach: int) -> tuple[pieces.Bytes, pieces.Bytes]:
    moves = np.full((2 * reach + 1, TEN + 1, len(hands.met)), kernel.STAND, np.uint8)
    insures = np.zeros(2 * reach + 1, np.uint8)
    turning_points = {count for count in strategy.turning_points if abs(count) <= reach}
    for count in sorted({-reach, *turning_points}):
        from_here = slice(count + reach, None)
        for number, (kind, hand, _) in enumerate(hands.met):
            for (value, up_card), legal in zip(_CARD_OF.items(), kind.legal, strict=True):
                if legal:
                    move = strategy.choose(hand, up_card, legal, count)
                    moves[from_here, value, number] = _CODE_OF[move]
        choice = strategy.choose(hand_of(()), "A", ("insure", "decline"), count)
        insures[from_here] = choice == "insure"
    return moves, insures


def _score(kind: Kind, if_bust: int) -> int:
    if kind.is_blackjack:
        return pieces.BLACKJACK
    return if_bust if kind.total > BEST_TOTAL else kind.total


def _dealer_score(kind: Kind, rules: Rules) -> int:
    draws = rules.dealer.draws(kind.total, kind.soft)
    return pieces.DEALER_DRAWS if draws else _score(kind, pieces.DEALER_BUST)
