"""The rules that a player may choose."""

from itertools import product
from typing import Literal, NamedTuple, get_args

Payout = Literal["3:2", "6:5"]

DECKS = (1, 2, 4, 6, 8)
PAYOUTS: tuple[Payout, ...] = get_args(Payout)


class Rules(NamedTuple):
    decks: int = 6
    hit_soft_17: bool = True
    double_after_split: bool = True
    surrender: bool = True
    blackjack_pays: Payout = "3:2"

    @property
    def key(self) -> str:
        """The rules as players abbreviate them. Stored rounds and generated files use it.

        >>> Rules().key, Rules(1, False, False, False, "6:5").key
        ('6 H17 DAS LS 3:2', '1 S17 NDAS NS 6:5')
        """
        return f"{self.chart_key} {self.blackjack_pays}"

    @property
    def chart_key(self) -> str:
        """Without the payout, which changes no decision."""
        dealer = "H17" if self.hit_soft_17 else "S17"
        doubles = "DAS" if self.double_after_split else "NDAS"
        return f"{self.decks} {dealer} {doubles} {'LS' if self.surrender else 'NS'}"

    def blackjack_win(self, bet: int) -> int:
        return bet * 3 // 2 if self.blackjack_pays == "3:2" else bet * 6 // 5


_EITHER = (True, False)
EVERY_RULE_SET = {
    rules.key: rules
    for rules in map(Rules._make, product(DECKS, _EITHER, _EITHER, _EITHER, PAYOUTS))
}
