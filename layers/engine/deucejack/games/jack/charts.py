"""The Strategy page's charts, drawn from the odds file."""

import json
from collections import defaultdict
from itertools import combinations_with_replacement, product
from typing import Any

from deucejack.core.hand import Hand, hand_of
from deucejack.games.jack.coach import odds

CHARTS_FILE = "strategy.json"
UP_CARDS = "23456789TA"


def strategy_json() -> str:
    hands = [hand_of(cards) for cards in combinations_with_replacement("AT98765432", 2)]
    by_total = defaultdict(list)
    for hand in sorted(hands, key=lambda hand: (hand.soft, hand.total)):
        by_total[f"{'Soft' if hand.soft else 'Hard'} {hand.total}"].append(hand)
    charts = {
        "upCards": list(UP_CARDS),
        "totals": [_row(label, alike) for label, alike in by_total.items()],
        "hands": [_row(",".join(hand.cards), [hand]) for hand in hands],
    }
    return json.dumps(charts, separators=(",", ":")) + "\n"


def _row(label: str, hands: list[Hand]) -> dict[str, Any]:
    """A letter for each up card: H or S, in lower case where some of the hands should differ."""
    moves = {17: "", 18: ""}
    for stands_on, up_card in product(moves, UP_CARDS):
        solutions = [odds(hand, up_card, stands_on) for hand in hands]
        gain = sum(
            _ways(hand, up_card) * (solution.hit.margin - solution.stand.margin)
            for hand, solution in zip(hands, solutions, strict=True)
        )
        letter = "H" if gain > 0 else "S"
        unanimous = len({solution.should_hit for solution in solutions}) == 1
        moves[stands_on] += letter if unanimous else letter.lower()
    return {"label": label, "here": moves[18], "casino": moves[17]}


def _ways(hand: Hand, up_card: str) -> int:
    """How many ordered pairs of cards make this hand, once the up card has left the deck."""
    first, second = ((16 if card == "T" else 4) - (card == up_card) for card in hand.cards)
    return first * (second - 1) if hand.cards[0] == hand.cards[1] else 2 * first * second
