"""What a round is worth to a player who bets the same by the chart. It holds for any rules.

docs/solver.md says where the figures come from. The pages get them through `make generate`.
"""

from deucejack.blackjack.planning.ramps import Worth
from deucejack.blackjack.rules import Rules
from deucejack.blackjack.solved import house_edge

EXTRA_LOSS = {"cutCard": 0.0018, "shufflingMachine": 0.0004}
"""Beyond the house edge, with one deck. More decks divide it."""
SWING_OF_A_ROUND = 1.15
ESTIMATES_ERROR = 0.0005


def chart_players_worth(rules: Rules) -> Worth:
    extra = EXTRA_LOSS["cutCard" if rules.penetration else "shufflingMachine"]
    mean = -house_edge(rules) - extra / rules.decks
    return Worth(mean, mean - ESTIMATES_ERROR, mean + ESTIMATES_ERROR, SWING_OF_A_ROUND)
