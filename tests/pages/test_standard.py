"""The chart and the count as the pages' standards: their moves and costs, held to the engine's."""

import math
from itertools import combinations_with_replacement, product

import pytest

from deucejack.blackjack.chart import UP_CARDS, chart_move, pair_row, total_row
from deucejack.blackjack.first_round import solve_cell_values, values_of
from deucejack.blackjack.indices.plays import IndexPlay, counted_move
from deucejack.blackjack.rules import Rules
from deucejack.blackjack.solved import chart_rows
from deucejack.core.hand import hand_of
from deucejack.games.casino.views import rules_view

COUNTS = [-9, -3, -1, 0, 1, 2, 3, 4, 5, 9]
USUAL_RAMP = [10, 20, 40, 80, 120, 120, 120]
RULE_SETS = [
    Rules(),
    Rules(decks=1, double_after_split=False, surrender=False, double_on="10-11"),
    Rules(decks=2, hit_soft_17=False, dealer_peeks=False, resplit_aces=True, max_hands=3),
]


@pytest.fixture(scope="module")
def pages(shared_node):
    return lambda name, *args: shared_node.call("standard.js", name, *args)


def engines(plays):
    names = ("hand", "up", "move", "insteadOf", "index")
    return [IndexPlay(*(play[name] for name in names)) for play in plays]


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
def test_only_the_charts_move_is_right_and_any_other_costs_its_cells_average(pages, rules):
    choices = [choice for choice in choices_under(rules) if len(choice[2]) > 1]
    found = pages(
        "judgements",
        rules_view(rules),
        [position_of(hand.cards, up, legal) for hand, up, legal, _ in choices],
    )
    cell_values, chart = solve_cell_values(rules), chart_rows(rules)
    unfair = 0
    for (hand, up_card, legal, held), judged in zip(choices, found, strict=True):
        best = chart_move(chart, hand, up_card, legal)
        row = pair_row(hand) if "split" in legal else total_row(hand)
        cell = cell_values[row][UP_CARDS.index(up_card)]
        assert judged["reason"].startswith(f"{best.capitalize()}: ")
        assert judged["best"] == best
        for move, cost in zip(legal, judged["costs"], strict=True):
            assert abs(cost - (cell[best] - cell[move])) < 0.00011, (hand, up_card)
        if held == 1 and len(hand.cards) == 2:
            exact = values_of(hand, up_card, rules)
            assert judged["isFair"] == (max(exact, key=exact.get) == best), (hand, up_card)
            unfair += not judged["isFair"]
    assert unfair


@pytest.mark.parametrize("rules", [*RULE_SETS, Rules(decks=8, dealer_peeks=False)])
def test_the_pages_play_by_the_indices_as_the_engine_does(pages, rules):
    choices = sorted(
        {(hand.cards, up, tuple(legal)) for hand, up, legal, _ in choices_under(rules)}
    )
    choices += [(("T", "6"), "A", ("insure", "decline")), (("T", "6"), "A", ("decline",))]
    found = pages("countedMoves", rules_view(rules), [position_of(*one) for one in choices], COUNTS)
    plays = engines(found["plays"])
    chart = chart_rows(rules)
    for (cards, up, legal), moves in zip(choices, found["moves"], strict=True):
        hand = hand_of(cards)
        due = [counted_move(chart, plays, hand, up, legal, one) for one in COUNTS]
        assert moves == due, (cards, up, legal)
    assert sum(not play["isRare"] for play in found["plays"]) == 22
    assert sum(len(set(moves)) > 1 for moves in found["moves"]) > 22


@pytest.mark.parametrize(("decks", "way"), [(1, "half"), (2, "half"), (2, "exact")])
def test_a_correct_counter_is_never_faulted_but_the_chart_alone_is(
    pages, data_file, fixed_seeds, player, decks, way
):
    """The counter here keeps a count of the cards as they show, and judges the tray or knows."""
    rules = Rules(decks=decks)
    plays = pages("countedMoves", rules_view(rules), [], [])["plays"]
    plays = engines(play for play in plays if way == "exact" or not play["isRare"])

    def true_count(state, tray):
        left = sum(state["shoe"]["unseen"]) / 52 if way == "exact" else max(1, round(tray / 26)) / 2
        return math.floor(state["shoe"]["runningCount"] / left + 1e-9)

    rounds = []
    state = player.ok("casino/start", decks=decks, bank=100_000)
    while len(rounds) < 80:
        while state["change"] is None:
            hand = hand_of(tuple(state["hands"][state["activeHand"]]["cards"]))
            count = true_count(state, sum(map(int, state["fairness"]["shoe"])))
            up, legal = state["dealer"]["cards"][0], state["possibleMoves"]
            move = counted_move(chart_rows(rules), plays, hand, up, legal, count)
            state = player.ok("casino/move", move=move)
        rounds.append(state)
        shoe = state["shoe"]
        count = 0 if shoe["shuffleNext"] else true_count(state, sum(shoe["unseen"]))
        state = player.ok("casino/deal", bet=USUAL_RAMP[min(max(count, 0), 6)])

    def faults(standard):
        judged = pages("verdictsOn", rounds, standard)
        bets = [one["bet"] for one in judged if standard == "count"]
        return [
            one for one in bets + [c for one in judged for c in one["choices"]] if one["isMistake"]
        ]

    assert faults("count") == [] != faults("chart")


def test_a_machine_leaves_the_chart_as_the_standard_and_judges_no_bet(pages, data_file, player):
    player.ok("casino/start", penetration=0, surrender=False, bet=500, cards="TS TH 6D 7C 2S")
    [judged] = pages("verdictsOn", [player.ok("casino/move", move="stand")], "count")
    [choice] = judged["choices"]
    assert (judged["bet"], choice["finding"], choice["canDrill"]) == (
        None,
        "the chart says hit",
        True,
    )
