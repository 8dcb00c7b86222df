"""The chart as the pages' standard: its moves, costs and reasons, held to the engine's."""

import re
from itertools import combinations_with_replacement, product

import pytest

from deucejack.blackjack.chart import UP_CARDS, chart_move, pair_row, total_row
from deucejack.blackjack.first_round import solve_cell_values, values_of
from deucejack.blackjack.rules import Rules
from deucejack.blackjack.solved import chart_rows
from deucejack.core.hand import hand_of
from deucejack.games.casino.views import rules_view

NO_PEEK = Rules(dealer_peeks=False)
RULE_SETS = [
    Rules(),
    Rules(decks=1, double_after_split=False, surrender=False, double_on="10-11"),
    Rules(decks=2, hit_soft_17=False, dealer_peeks=False, resplit_aces=True, max_hands=3),
]


@pytest.fixture(scope="module")
def judge(shared_node):
    return lambda rules, *positions: shared_node.call(
        "standard.js", "judgements", rules_view(rules), positions
    )


def position_of(cards, up_card, legal):
    return {"cards": list(cards), "upCard": up_card, "legal": list(legal)}


def choices_under(rules):
    """Every hand of two or three cards, as it is dealt and as it may follow a split."""
    hands = [
        hand_of(cards) for size in (2, 3) for cards in combinations_with_replacement(UP_CARDS, size)
    ]
    for hand, up_card, held in product(hands, UP_CARDS, (1, 2, rules.max_hands)):
        if hand.total < 21 and (legal := rules.moves_for(hand, up_card, hands_held=held)):
            yield hand, up_card, legal, held


@pytest.mark.parametrize("rules", RULE_SETS)
def test_only_the_charts_move_is_right_and_any_other_costs_its_cells_average(judge, rules):
    choices = [choice for choice in choices_under(rules) if len(choice[2]) > 1]
    found = judge(rules, *(position_of(hand.cards, up, legal) for hand, up, legal, _ in choices))
    cell_values, chart = solve_cell_values(rules), chart_rows(rules)
    unfair = 0
    for (hand, up_card, legal, held), judged in zip(choices, found, strict=True):
        best = chart_move(chart, hand, up_card, legal)
        row = pair_row(hand) if "split" in legal else total_row(hand)
        cell = cell_values[row][UP_CARDS.index(up_card)]
        assert judged["reason"].startswith(f"{best.capitalize()}: ")
        for move, verdict in zip(legal, judged["verdicts"], strict=True):
            assert (verdict["best"], verdict["isMistake"]) == (best, move != best)
            assert verdict["cost"] >= 0
            assert abs(verdict["cost"] - 10 * (cell[best] - cell[move])) < 0.0011, (hand, up_card)
        if held == 1 and len(hand.cards) == 2:
            exact = values_of(hand, up_card, rules)
            assert judged["isFair"] == (max(exact, key=exact.get) == best), (hand, up_card)
            unfair += not judged["isFair"]
    assert unfair


def test_insuring_is_always_a_mistake_that_costs_its_edge(judge):
    [judged] = judge(Rules(), position_of("T9", "A", ["insure", "decline"]))
    insure, decline = judged["verdicts"]
    assert (insure["isMistake"], decline["isMistake"], decline["cost"]) == (True, False, 0)
    assert insure["cost"] == pytest.approx(5 * (215 - 2 * 96) / 311)


@pytest.mark.parametrize(
    ("rules", "cards", "up_card", "words"),
    [
        (NO_PEEK, "56", "K", "Hit: the dealer may yet make blackjack"),
        (NO_PEEK, "88", "A", "Hit: the dealer may yet make blackjack"),
        (NO_PEEK, "54", "T", "Hit: no card can bust 9"),  # a peek would not double it either
        (NO_PEEK, "AA", "T", "Split: against a 10"),
        (Rules(), "56", "T", "Double: 11"),
        (Rules(), "T2", "3", "Hit: only a card worth ten busts 12"),
        (Rules(), "T3", "3", "Stand: the dealer often busts from a 3"),
        (Rules(), "T4", "8", "Hit: 14 seldom wins against an 8"),
        (Rules(), "A8", "9", "Stand: on average, another card would leave you worse off"),
    ],
)
def test_a_reason_fits_its_hand(judge, rules, cards, up_card, words):
    legal = rules.moves_for(hand_of(cards), up_card)
    [judged] = judge(rules, position_of(cards, up_card, legal))
    assert re.match(words, judged["reason"])
