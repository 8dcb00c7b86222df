"""Basic strategy and the house edge, from the solver's values for every first decision."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement, product

from deucejack.core.hand import BEST_TOTAL, Hand, hand_of, points
from deucejack.core.shoe import counts_without
from deucejack.games.casino.basic import LETTERS, UP_CARDS, pair_row, total_row
from deucejack.games.casino.options import Rules
from deucejack.games.casino.rules import Move
from deucejack.games.casino.solver.values import hand_values, split_value

_HANDS = [hand_of(cards) for cards in combinations_with_replacement(UP_CARDS, 2)]
_PAIRS = [hand for hand in _HANDS if hand.cards[0] == hand.cards[1]]


def first_deals(decks: int) -> Iterator[tuple[Hand, str, float]]:
    """Every hand and up card from a full shoe, with its chance."""
    for hand, up_card in product(_HANDS, UP_CARDS):
        yield hand, up_card, _chance(hand, up_card, decks)


def house_edge(rules: Rules) -> float:
    """The share of a bet that best play loses on a full shoe's first round, without insurance."""
    won = 0.0
    for hand, up_card, chance in first_deals(rules.decks):
        beaten = _dealer_blackjack(hand, up_card, rules.decks)
        if hand.total == BEST_TOTAL:
            won += chance * (1 - beaten) * rules.blackjack_win(10) / 10
        else:
            won += chance * ((1 - beaten) * max(_values(hand, up_card, rules).values()) - beaten)
    return -won


def chart(rules: Rules) -> dict[str, str]:
    """A row for each total and pair, with a cell for each up card."""
    alike = defaultdict(list)
    for hand in sorted(_HANDS, key=lambda hand: (hand.soft, hand.total)):
        if hand.total < BEST_TOTAL:
            alike[total_row(hand.total, hand.soft)].append(hand)
    rows = {
        # A pair has its own row, and stands for its total only where nothing else makes that.
        label: ([hand for hand in hands if hand not in _PAIRS] or hands, "split")
        for label, hands in alike.items()
    } | {pair_row(pair.cards[0]): ([pair], "") for pair in _PAIRS}
    return {
        label: " ".join(_cell(hands, up_card, rules, without) for up_card in UP_CARDS)
        for label, (hands, without) in rows.items()
    }


def _cell(hands: list[Hand], up_card: str, rules: Rules, without: str) -> str:
    """The moves from the best down to hit or stand, one of which is always legal."""
    worth: defaultdict[Move, float] = defaultdict(float)
    for hand in hands:
        chance = _chance(hand, up_card, rules.decks)
        chance *= 1 - _dealer_blackjack(hand, up_card, rules.decks)
        for move, value in _values(hand, up_card, rules).items():
            worth[move] += chance * value
    least = max(worth["hit"], worth["stand"])
    ranked = sorted(worth, key=worth.__getitem__, reverse=True)
    return "".join(LETTERS[move] for move in ranked if worth[move] >= least and move != without)


def _values(hand: Hand, up_card: str, rules: Rules) -> dict[Move, float]:
    values = dict(_unsplit(hand, up_card, Rules(rules.decks, rules.hit_soft_17)))
    if hand in _PAIRS:
        splitting = Rules(rules.decks, rules.hit_soft_17, rules.double_after_split)
        values["split"] = _split(hand, up_card, splitting)
    if rules.surrender:
        values["surrender"] = -0.5
    return values


@cache  # here and below, the rules hold only what can change the value
def _unsplit(hand: Hand, up_card: str, rules: Rules) -> dict[Move, float]:
    unseen = counts_without(rules.decks, (*hand.cards, up_card))
    stand, hit, double, _ = hand_values(hand, points(up_card), unseen, rules)
    return {"stand": stand, "hit": hit, "double": double}


@cache
def _split(pair: Hand, up_card: str, rules: Rules) -> float:
    unseen = counts_without(rules.decks, (*pair.cards, up_card))
    return split_value(pair, points(up_card), unseen, rules)


@cache
def _chance(hand: Hand, up_card: str, decks: int) -> float:
    cards, chance = (*hand.cards, up_card), 1.0 if hand in _PAIRS else 2.0
    for at, card in enumerate(cards):
        left = counts_without(decks, cards[:at])
        chance *= left[points(card) - 1] / sum(left)
    return chance


@cache
def _dealer_blackjack(hand: Hand, up_card: str, decks: int) -> float:
    unseen = counts_without(decks, (*hand.cards, up_card))
    return {"A": unseen[-1], "T": unseen[0]}.get(up_card, 0) / sum(unseen)
