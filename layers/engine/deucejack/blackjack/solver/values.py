"""What standing, hitting and doubling are worth, in bets, given that play goes on past any peek.

Each value is kept multiplied by the chance of its cards and of play going on. The value of hitting
is then a plain sum over the next card, and one division at the end undoes it.
"""

from typing import NamedTuple

import numpy as np

from deucejack.blackjack.rules import Rules
from deucejack.blackjack.shoe import Composition
from deucejack.blackjack.solver.chances import joint_chances
from deucejack.blackjack.solver.draws import ANY, BLACKJACK, TOTALS, Draws, Floats, draws, finishes
from deucejack.core.hand import BEST_TOTAL, Hand

TIE = 1e-12
"""Values this close differ by rounding alone."""

_TOTAL_NAMES = tuple(map(str, TOTALS))


class HandValues(NamedTuple):
    stand: float
    hit: float
    double: float
    dealer: dict[str, float]
    """The chances of "17" to "21", of "blackjack" with no peek, and of "bust", after a stand."""


def hand_values(hand: Hand, up_card: int, unseen: Composition, rules: Rules) -> HandValues:
    ahead = draws(hand.hard_total, hand.soft)
    chances = joint_chances(ahead, finishes(up_card, rules.dealer), unseen)
    standing = standing_returns(ahead, chances)
    best = standing.copy()
    for level in reversed(ahead.levels[1:-1]):  # the longest hands cannot hit
        here = best[level.rows]
        np.maximum(here, np.add.reduce(best.take(level.hits)), out=here)
    play_goes_on = float(chances[0, ANY])
    next_cards = ahead.levels[1].rows
    return HandValues(
        stand=float(standing[0]) / play_goes_on - 1,
        hit=float(best[next_cards].sum()) / play_goes_on - 1,
        double=2 * (float(standing[next_cards].sum()) / play_goes_on - 1),
        dealer=_dealer_shares(chances, rules),
    )


def dealer_chances(up_card: int, unseen: Composition, rules: Rules) -> dict[str, float]:
    """The dealer's part of `hand_values`, for any hand."""
    shortest_list = draws(BEST_TOTAL - 1, False)
    chances = joint_chances(shortest_list, finishes(up_card, rules.dealer), unseen)
    return _dealer_shares(chances, rules)


def standing_returns(ahead: Draws, chances: Floats) -> Floats:
    """By row: what standing gives back, with the stake counted in. A last 0 is for NOWHERE."""
    returned = np.zeros(len(chances) + 1)
    returns = ahead.returns[:, : chances.shape[1]]
    np.einsum("ij,ij->i", chances, returns, out=returned[:-1])
    return returned


def _dealer_shares(chances: Floats, rules: Rules) -> dict[str, float]:
    columns = chances[0].tolist()
    play_goes_on = columns[ANY]
    shares = dict(zip(_TOTAL_NAMES, columns[:ANY], strict=True))
    if not rules.dealer_peeks:
        shares["blackjack"] = columns[BLACKJACK] if len(columns) > BLACKJACK else 0.0
    shares["bust"] = max(0.0, play_goes_on - sum(shares.values()))
    if play_goes_on < TIE:  # every unseen card gives the dealer 21 at once
        return dict.fromkeys(shares, 0.0) | {"21": 1.0}
    return {finish: share / play_goes_on for finish, share in shares.items()}
