"""Works out a chart, its exceptions and a house edge, by solving hands from a full shoe.

There are thousands of sets of rules, but few of the rules matter to any one hand. Each hand is
therefore solved under the usual form of those that do not, and the answer is shared.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from deucejack.blackjack.chart import LETTERS, UP_CARDS, Rows, pair_row, total_row
from deucejack.blackjack.odds import solve
from deucejack.blackjack.rules import USUAL_RULES, Move, Rules
from deucejack.blackjack.shoe import Composition, composition_without, dealer_blackjack_chance
from deucejack.blackjack.solver.splits import split_value
from deucejack.core.cards import Card
from deucejack.core.hand import ACE, BEST_TOTAL, Hand, hand_of, points

HIT_OR_STAND: tuple[Move, ...] = ("hit", "stand")

_HANDS = [hand_of(cards) for cards in combinations_with_replacement(UP_CARDS, 2)]


Values = dict[Move, float]


def values_of(hand: Hand, up_card: Card, rules: Rules, unseen: Composition = ()) -> Values:
    """Of each legal move. `unseen` defaults to the rest of a full shoe."""
    legal = rules.moves_for(hand, up_card)
    alike = alike_against(up_card, rules)
    unsplit = _unsplit_values(hand, up_card, _decks_and_dealer_of(alike), unseen)
    values = {move: value for move, value in unsplit.items() if move in legal}
    if "split" in legal:
        values["split"] = _split_value(hand, up_card, _alike_after_split(alike), unseen)
    return values


@cache
def _unsplit_values(hand: Hand, up_card: Card, rules: Rules, unseen: Composition) -> Values:
    unseen = unseen or composition_without(rules.decks, (*hand.cards, up_card))
    return solve(hand, up_card, rules, unseen, ("stand", "hit", "double", "surrender")).ev


@cache
def _split_value(pair: Hand, up_card: Card, rules: Rules, unseen: Composition) -> float:
    unseen = unseen or composition_without(rules.decks, (*pair.cards, up_card))
    return split_value(pair, points(up_card), unseen, rules)


# The next four each reset only the rules that are known to change nothing. A new rule is kept.


def alike_for(hand: Hand, rules: Rules) -> Rules:
    idle = {"penetration"}
    if not hand.is_blackjack:
        idle |= {"blackjack_pays"}
    if not hand.is_pair:
        idle |= {"double_after_split", "max_hands", "resplit_aces"}
    elif points(hand.cards[0]) != ACE:
        idle |= {"resplit_aces"}
    return _with_usual(rules, *sorted(idle))


@cache
def alike_against(up_card: Card, rules: Rules) -> Rules:
    if up_card not in "TA":
        rules = _with_usual(rules, "dealer_peeks")
    return _with_usual(rules, "hit_soft_17") if up_card in "789T" else rules


def _decks_and_dealer_of(rules: Rules) -> Rules:
    """Enough to value a move that is not a split. The other rules say only whether it is legal."""
    splitting = ("double_after_split", "max_hands", "resplit_aces")
    return _with_usual(rules, "surrender", "double_on", *splitting)


def _alike_after_split(rules: Rules) -> Rules:
    if rules.double_after_split:
        return _with_usual(rules, "surrender")
    return _with_usual(rules, "surrender", "double_on")


@cache
def _with_usual(rules: Rules, *names: str) -> Rules:
    return replace(rules, **{name: getattr(USUAL_RULES, name) for name in names})


@cache
def chance_dealt(hand: Hand, up_card: Card, decks: int) -> float:
    cards = (*hand.cards, up_card)
    chance = 1.0 if hand.is_pair else 2.0  # two different cards can come in either order
    for position, card in enumerate(cards):
        left = composition_without(decks, cards[:position])
        chance *= left[points(card) - 1] / sum(left)
    return chance


def chance_lost_at_peek(hand: Hand, up_card: Card, rules: Rules) -> float:
    return chance_of_dealer_blackjack(hand, up_card, rules.decks) if rules.dealer_peeks else 0.0


@cache
def chance_of_dealer_blackjack(hand: Hand, up_card: Card, decks: int) -> float:
    return dealer_blackjack_chance(up_card, composition_without(decks, (*hand.cards, up_card)))


class _Row(NamedTuple):
    label: str
    hands: tuple[Hand, ...]
    may_split: bool


def first_deals(decks: int) -> Iterator[tuple[Hand, Card, float]]:
    """Every hand and up card from a full shoe, with its chance."""
    for hand, up_card in product(_HANDS, UP_CARDS):
        yield hand, up_card, chance_dealt(hand, up_card, decks)


def solve_house_edge(rules: Rules) -> float:
    """The share of a bet that best play loses on a full shoe's first round, without insurance."""
    return -sum(_won_with(hand, alike_for(hand, rules)) for hand in _HANDS)


def solve_chart(rules: Rules) -> Rows:
    """A row for each total, and then one for each pair."""
    return {row.label: _cells(row, alike_for(row.hands[0], rules)) for row in _rows()}


def hands_in(label: str) -> tuple[Hand, ...]:
    """The hands of two cards that a row of the chart stands for."""
    return next(row.hands for row in _rows() if row.label == label)


def solve_cell_values(rules: Rules) -> dict[str, list[Values]]:
    """By row, then up card: what each legal move is worth, on average over the cell's hands."""
    return {row.label: _row_values(row, alike_for(row.hands[0], rules)) for row in _rows()}


def letters_of(values: Values, sure_to_be_legal: Iterable[Collection[Move]]) -> str:
    """The moves from the best down, until there is one from each of these groups."""
    least = min(max(values[move] for move in group) for group in sure_to_be_legal)
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    return "".join(LETTERS[move] for move in ranked if values[move] >= least)


@cache
def _won_with(hand: Hand, rules: Rules) -> float:
    """What this hand adds to the average result of a round."""
    won = 0.0
    for up_card in UP_CARDS:
        chance = chance_dealt(hand, up_card, rules.decks)
        if hand.is_blackjack:
            is_tied = chance_of_dealer_blackjack(hand, up_card, rules.decks)
            won += chance * (1 - is_tied) * rules.blackjack_win(1)
        else:
            lost_at_peek = chance_lost_at_peek(hand, up_card, rules)
            best = max(values_of(hand, up_card, rules).values())
            won += chance * ((1 - lost_at_peek) * best - lost_at_peek)
    return won


@cache
def _rows() -> list[_Row]:
    by_total = defaultdict(list)
    for hand in sorted(_HANDS, key=lambda hand: (hand.soft, hand.total)):
        if not hand.is_blackjack:
            by_total[total_row(hand)].append(hand)
    rows = []
    for label, hands in by_total.items():
        # A pair has its own row, and stands for its total only where nothing else makes that.
        typical = [hand for hand in hands if not hand.is_pair] or hands
        rows.append(_Row(label, tuple(typical), may_split=False))
    return rows + [_Row(pair_row(hand), (hand,), may_split=True) for hand in _HANDS if hand.is_pair]


@cache
def _cells(row: _Row, rules: Rules) -> list[str]:
    cells = []
    for up_card, values in zip(UP_CARDS, _row_values(row, rules), strict=True):
        sure_to_be_legal = [HIT_OR_STAND]
        if row.may_split and (after_split := rules.moves_for(row.hands[0], up_card, hands_held=2)):
            sure_to_be_legal.append(after_split)
        cells.append(letters_of(values, sure_to_be_legal))
    return cells


@cache
def _row_values(row: _Row, rules: Rules) -> list[Values]:
    return [_cell_values(row, up_card, rules) for up_card in UP_CARDS]


def _cell_values(row: _Row, up_card: Card, rules: Rules) -> Values:
    chances = [
        chance_dealt(hand, up_card, rules.decks) * (1 - chance_lost_at_peek(hand, up_card, rules))
        for hand in row.hands
    ]
    average: defaultdict[Move, float] = defaultdict(float)
    for hand, chance in zip(row.hands, chances, strict=True):
        for move, value in values_of(hand, up_card, rules).items():
            if row.may_split or move != "split":
                average[move] += value * chance / sum(chances)
    return dict(average)


def solve_exceptions(rules: Rules) -> dict[str, str]:
    """The hands whose exact best move is not their cell's. No drill asks them.

    By a hand and an up card, as in "78_T", its own cell. A pair counts as its total here.
    """
    cell_values = solve_cell_values(rules)
    exceptions = {}
    for hand in _hands_of_two_or_three():
        for up_card, average in zip(UP_CARDS, cell_values[total_row(hand)], strict=True):
            exact = values_of(hand, up_card, rules)
            moves = [move for move in exact if move != "split"]
            own = letters_of({move: exact[move] for move in moves}, [HIT_OR_STAND])
            if own != letters_of({move: average[move] for move in moves}, [HIT_OR_STAND]):
                exceptions[f"{''.join(hand.cards)}_{up_card}"] = own
    return exceptions


def _hands_of_two_or_three() -> Iterator[Hand]:
    for size in (2, 3):
        hands = map(hand_of, combinations_with_replacement(UP_CARDS, size))
        yield from (hand for hand in hands if hand.total < BEST_TOTAL)
