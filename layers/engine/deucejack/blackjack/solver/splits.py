"""What splitting a pair is worth, in bets, given that play goes on past any peek."""

import numpy as np

from deucejack.blackjack.rules import Rules
from deucejack.blackjack.shoe import Composition
from deucejack.blackjack.solver.chances import joint_chances
from deucejack.blackjack.solver.draws import ANY, Draws, Floats, draws, finishes
from deucejack.blackjack.solver.split_weights import split_weights
from deucejack.blackjack.solver.values import TIE, standing_returns
from deucejack.core.cards import Card
from deucejack.core.hand import ACE, BEST_TOTAL, Hand, hand_of, points

_SECOND_CARDS = "A23456789T"


def split_value(pair: Hand, up_card: int, unseen: Composition, rules: Rules) -> float:
    card = pair.cards[0]
    value = points(card)
    may_hit = rules.may_hit(pair, after_split=True)
    most_hands = rules.most_hands_from(pair)
    weights = split_weights(most_hands)
    columns = len(weights.if_paired)  # one for each number of spare cards, from 0
    most_hits = BEST_TOTAL if may_hit else 1
    ahead = draws(value, value == ACE, most_hits=most_hits, spare=value, most_spares=columns - 1)
    chances = joint_chances(ahead, finishes(up_card, rules.dealer), unseen)

    standing, staked = np.zeros((2, len(chances) + 1, columns))
    for spares in range(columns):
        standing[:, spares] = standing_returns(ahead, chances)
        staked[:-1, spares] = chances[:, ANY]
        chances = chances.take(ahead.with_spare, axis=0)

    best = _played_out(card, ahead, standing, staked, rules) if may_hit else standing
    two_cards = ahead.levels[1].rows
    by_second_card = best[two_cards] - staked[two_cards]
    paired = by_second_card[value - 1]
    unpaired = by_second_card.sum(axis=0) - paired
    worth = float((unpaired @ weights.if_unpaired + paired @ weights.if_paired) / staked[0, 0])
    # Only a shoe that splitting would empty can push the sum past what is at stake.
    most_at_stake = 2.0 * most_hands
    return max(-most_at_stake, min(worth, most_at_stake))


def _played_out(card: Card, ahead: Draws, standing: Floats, staked: Floats, rules: Rules) -> Floats:
    """By row, then spare cards: what the best of standing, hitting and doubling gives back."""
    best = standing.copy()
    for level in reversed(ahead.levels[1:-1]):
        hitting = best.take(level.hits, axis=0).sum(axis=0)
        best[level.rows] = _better(best[level.rows], hitting, staked[level.rows])

    two_cards = ahead.levels[1]
    rows = two_cards.rows
    doubling = 2 * standing.take(two_cards.hits, axis=0).sum(axis=0) - staked[rows]
    may_double = [
        [rules.may_double(hand_of((card, second)), after_split=True)] for second in _SECOND_CARDS
    ]
    best[rows] = np.where(may_double, _better(best[rows], doubling, staked[rows]), best[rows])
    return best


def _better(first: Floats, second: Floats, staked: Floats) -> Floats:
    """Column 0 chooses for all of them, because every split hand follows its one strategy."""
    return np.where(second[:, :1] > first[:, :1] + TIE * staked[:, :1], second, first)
