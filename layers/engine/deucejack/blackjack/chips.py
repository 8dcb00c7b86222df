"""The table's limits, and what each hand and side bet pays."""

from typing import Literal, TypeGuard

from deucejack.blackjack.rules import Rules
from deucejack.core.errors import IllegalMove, Malformed
from deucejack.core.hand import Hand

Outcome = Literal["blackjack", "win", "draw", "lose", "surrender"]

Chips = float
"""Whole chips or halves, which a float holds exactly. A whole amount is always an int."""

BET_STEP = 5
"""Every bet is a multiple of this, so that no payout needs less than half a chip."""
SITTING_OUT = 0
DEFAULT_BET = 10
MAX_BET = 10_000
BETS = range(SITTING_OUT, MAX_BET + 1, BET_STEP)
SMALLEST_BANK = 10
"""With less a player is broke, so one who bets in tens is never offered a deal in vain."""
DEFAULT_BANK = 1_000
MAX_STARTING_BANK = 1_000_000
INSURANCE_PAYS = 2

_BETS_WON = {"win": 1, "draw": 0, "lose": -1}


def exactly(amount: float) -> Chips:
    """
    >>> exactly(22.5), exactly(22.5 + 7.5), exactly(-0.0)
    (22.5, 30, 0)
    """
    return amount if amount % 1 else int(amount)


def is_amount(found: object) -> TypeGuard[Chips]:
    """Whether it is one that `exactly` could have given."""
    return type(found) is int or (type(found) is float and found % 1 == 0.5)


def require_playable(bet: int, bank: Chips) -> None:
    if bet not in BETS:
        raise Malformed(f"A bet is a multiple of {BET_STEP} up to {MAX_BET:,}, not {bet}.")
    if bank < SMALLEST_BANK:
        raise IllegalMove(f"You are broke, with {bank} chips. Start again for a new bank.")
    if bet > bank:
        raise IllegalMove(f"A bet of {bet:,} is above your bank of {bank:,}.")


def outcome_of(hand: Hand, dealer: Hand, *, after_split: bool) -> Outcome:
    """How a hand that was not surrendered fares against the dealer's finished one."""
    if hand.is_blackjack and not after_split:
        return "draw" if dealer.is_blackjack else "blackjack"
    if hand.bust or dealer.is_blackjack:
        return "lose"
    if dealer.bust or hand.total > dealer.total:
        return "win"
    return "draw" if hand.total == dealer.total else "lose"


def winnings(outcome: Outcome, bet: int, rules: Rules) -> float:
    if outcome == "blackjack":
        return rules.blackjack_win(bet)
    return -bet / 2 if outcome == "surrender" else bet * _BETS_WON[outcome]


def insurance_price(bet: int) -> Chips:
    return exactly(bet / 2)


def insurance_winnings(side_bet: Chips, dealer: Hand) -> float:
    return INSURANCE_PAYS * side_bet if dealer.is_blackjack else -side_bet
