"""The exact Blackjack solver. It fills the odds file and never runs in a function.

Every chance is held as a whole number: how many of the n! orders of the n unseen cards lead to
an outcome. Nothing is rounded, so ties are real ties and every machine builds the same file.
The face-down card is just the first unseen card, because the dealer never peeks.
"""

from collections.abc import Iterator
from math import factorial

from deucejack.core.hand import BEST_TOTAL, VALUES, best_total
from deucejack.core.shares import Shares
from deucejack.games.jack.odds_file import DEALER_FINISHES, Solution, stand_against

Values = tuple[int, ...]
"""Card values, ace as 1, in ascending order."""


_FULL_DECK = (4,) * 9 + (16,)
_ORDERS = [factorial(size) for size in range(53)]
# The dealer's six counts travel side by side in one integer, so one addition sums them all.
_LANE_BITS = _ORDERS[52].bit_length()


class Solver:
    """Solves positions against one up card, sharing work between them."""

    def __init__(self, up_card: int, dealer_stands_on: int) -> None:
        self._up_card = up_card
        self._stands_on = dealer_stands_on
        self._solutions: dict[Values, Solution] = {}
        self._finishes: dict[tuple[Values, int, bool], int] = {}

    def solve(self, hand: Values) -> Solution:
        if hand not in self._solutions:
            dealer = self.dealer_finishes(hand)
            stand = stand_against(best_total(sum(hand), 1 in hand), dealer)
            hit = self._hit(hand)
            self._solutions[hand] = Solution(
                dealer, stand, hit, should_hit=hit.margin > stand.margin
            )
        return self._solutions[hand]

    def dealer_finishes(self, hand: Values) -> tuple[int, ...]:
        unseen = _deck_without((*hand, self._up_card))
        lanes = self._draw_out(unseen, self._up_card, self._up_card == 1)
        mask = (1 << _LANE_BITS) - 1
        return tuple(lanes >> (_LANE_BITS * lane) & mask for lane in range(len(DEALER_FINISHES)))

    def _hit(self, hand: Values) -> Shares:
        unseen = _deck_without((*hand, self._up_card))
        win = draw = 0
        for value, copies in zip(VALUES, unseen, strict=True):
            if copies and sum(hand) + value <= BEST_TOTAL:
                after = self.solve(tuple(sorted((*hand, value))))
                best = after.hit if after.should_hit else after.stand
                win += copies * best.win
                draw += copies * best.draw
        return Shares(win, draw, _ORDERS[sum(unseen)] - win - draw)

    def _draw_out(self, unseen: Values, hard_total: int, has_ace: bool) -> int:
        key = (unseen, hard_total, has_ace)
        if key not in self._finishes:
            lanes, orders_of_rest = 0, _ORDERS[sum(unseen) - 1]
            for value, copies in zip(VALUES, unseen, strict=True):
                if not copies:
                    continue
                hard, ace = hard_total + value, has_ace or value == 1
                total = best_total(hard, ace)
                if total >= self._stands_on:
                    lane = min(total, DEALER_FINISHES[-1]) - DEALER_FINISHES[0]
                    lanes += copies * orders_of_rest << (_LANE_BITS * lane)
                else:
                    rest = (*unseen[: value - 1], copies - 1, *unseen[value:])
                    lanes += copies * self._draw_out(rest, hard, ace)
            self._finishes[key] = lanes
        return self._finishes[key]


def all_hands(start: Values = ()) -> Iterator[Values]:
    """Every hand of two or more cards that is not bust, in ascending order."""
    if len(start) >= 2:
        yield start
    for value in range(start[-1] if start else 1, 11):
        hand = (*start, value)
        if sum(hand) <= BEST_TOTAL and fits_one_deck(hand):
            yield from all_hands(hand)


def fits_one_deck(values: Values) -> bool:
    return min(_deck_without(values)) >= 0


def _deck_without(values: Values) -> Values:
    return tuple(copies - values.count(value) for value, copies in enumerate(_FULL_DECK, 1))
