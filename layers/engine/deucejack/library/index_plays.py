"""Index plays, solved for a table's own rules."""

from deucejack.blackjack.indices.plays import IndexPlay
from deucejack.blackjack.indices.solving import solve_indices
from deucejack.blackjack.rules import Rules
from deucejack.blackjack.solved import chart_rows
from deucejack.library.arguments import read_rules
from deucejack.library.counts import Count, read_count


def indices(rules: Rules | None = None, count: Count = "hi-lo") -> list[IndexPlay]:
    """The true counts at which to leave the chart, with the plays that win most first.

    `count` is "hi-lo", "hi-opt-2", "omega-2", "zen", or tags such as "2-6:+1,T:-1,A:-1".

    >>> for play in indices(Rules(hit_soft_17=False))[:3]:
    ...     print(play)
    Any hand against A: insure from +3, or else decline
    Hard 16 against T: stand from 0, or else hit
    Hard 12 against 3: stand from +2, or else hit
    """
    rules = read_rules(rules)
    return solve_indices(rules, chart_rows(rules), read_count(count))
