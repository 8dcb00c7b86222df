"""What the drill asks, in what order, and what it counts as learnt."""

import random
from functools import partial
from itertools import groupby

import pytest

from deucejack.blackjack.chart import UP_CARDS, chart_move
from deucejack.blackjack.first_round import values_of
from deucejack.blackjack.rules import Rules
from deucejack.blackjack.solved import chart_rows
from deucejack.core.hand import hand_of
from deucejack.games.casino.views import rules_view
from tests.support.rules import random_rules

USUAL = rules_view(Rules())
NO_PEEK = Rules(dealer_peeks=False)
RESPLIT = Rules(dealer_peeks=False, resplit_aces=True)
ALL_MASTERED = "You have mastered 330 of 330 hands of the chart."
MISSED = "Hard 12|4|S"


@pytest.fixture
def drill(shared_node):
    shared_node.call("drill.js", "forgetAll")
    return partial(shared_node.call, "drill.js")


def keys_of(asked):
    return [question["key"] for question in asked]


def places_of(key, asked):
    return [place for place, one in enumerate(keys_of(asked)) if one == key]


def streak_of(drill, key):
    return drill("progress")["cells"][key]["streak"]


def assert_fair(question, best, rules):
    """The chart and the solver both give `best`, and the solver is what "Why?" shows."""
    hand = hand_of(tuple(card[0] for card in question["cards"]))
    up_card = question["upCard"][0]
    values = values_of(hand, up_card, rules)
    assert best == chart_move(chart_rows(rules), hand, up_card, question["legal"]), question
    assert best == max(question["legal"], key=values.get), (question, rules)


@pytest.mark.parametrize(
    "rules",
    [Rules(), *(random_rules(random.Random(decks), decks=decks) for decks in (1, 2, 8))],
    ids=["usual", "1 deck", "2 decks", "8 decks"],
)
def test_every_cell_has_a_hand_on_which_the_chart_and_the_solver_agree(drill, rules):
    positions = drill("everyPosition", rules_view(rules))
    assert len(positions) > 330
    for position in positions:
        cards = [*position["cards"], position["upCard"]]
        assert len(set(cards)) == len(cards)  # as one deck could deal them
        hand = hand_of(tuple(position["cards"]))
        assert tuple(position["legal"]) == rules.moves_for(hand, position["upCard"]), position
        assert_fair(position, position["move"], rules)


def test_cells_come_in_by_rule_and_a_row_with_one_answer_is_asked_once(drill):
    asked = drill("play", USUAL, {"most": 400, "until": ALL_MASTERED})
    assert drill("drillSummary") == ALL_MASTERED
    brought_in = [thumb for thumb, _ in groupby(question["newThumb"] for question in asked)]
    assert brought_in == [thumb["id"] for thumb in drill("thumbsFor", USUAL)]
    assert len(set(keys_of(asked))) == 199
    one_answer = [
        row for row, cells in chart_rows(Rules()).items() if len({cell[0] for cell in cells}) == 1
    ]
    rows = [key.split("|")[0] for key in keys_of(asked)]
    assert sorted(rows.count(row) for row in one_answer if row in rows) == [1] * 10
    assert "Hard 11|A|D" in keys_of(asked)  # the row's closest call


def test_a_missed_row_is_mastered_only_once_its_miss_is(drill):
    asked = drill("play", USUAL, {"thumbIds": ["low-totals"], "most": 34, "wrongAt": [0]})
    assert places_of(asked[0]["key"], asked) == [0, 4, 13]
    assert drill("drillSummary") == (
        "You have mastered 30 of 330 hands of the chart. "
        "The drill will bring back 1 that you missed."
    )
    drill("play", USUAL, {"thumbIds": ["low-totals"], "most": 1})
    assert drill("drillSummary") == "You have mastered 40 of 330 hands of the chart."


def test_other_hands_come_between_the_repeats_of_a_lone_mistake(drill):
    drill("noteMistake", MISSED)
    asked = drill("play", USUAL, {"set": "mistakes", "most": 99})
    assert places_of(MISSED, asked) == [0, 9, 30] == [0, 9, len(asked) - 1]
    assert [one["isBetween"] for one in asked] == [one["key"] != MISSED for one in asked]


def test_repeating_a_missed_hand_at_once_masters_nothing(drill):
    for is_right in (False, True, True, True):
        drill("noteAnswer", MISSED, is_right)
    assert streak_of(drill, MISSED) == 0


def test_someone_who_is_always_wrong_never_gets_a_hand_back_early(drill):
    choice = {"thumbIds": ["hard-17-up"], "most": 40, "wrongAt": list(range(40))}
    keys = keys_of(drill("play", USUAL, choice))
    assert all(len(set(keys[place : place + 4])) == 4 for place in range(37))


@pytest.mark.parametrize(("streak", "rights_needed"), [(None, 1), (1, 2), (3, 0)])
def test_an_undone_slip_costs_nothing_but_is_not_asked_straight_back(drill, streak, rights_needed):
    if streak:
        cells = {MISSED: {"streak": streak, "due": 0, "at": 1}}
        drill("mergeDrill", {"clock": 0, "cells": cells})
        before = drill("noteAnswer", MISSED, False)
    else:
        drill("noteAnswer", MISSED, False)
        before = None
    drill("undoMiss", MISSED, before)
    assert streak_of(drill, MISSED) == 3 - rights_needed
    asked = drill("play", USUAL, {"set": "mistakes", "most": 99})
    assert places_of(MISSED, asked) == [3, 24][:rights_needed]


def test_a_real_answer_in_a_file_outranks_a_cell_that_was_never_asked(drill):
    drill("noteAnswer", "Hard 11|A|D", True, ["Hard 11|2|D"])
    drill("mergeDrill", {"clock": 5, "cells": {"Hard 11|2|D": {"streak": 0, "due": 9999, "at": 1}}})
    assert drill("progress")["cells"]["Hard 11|2|D"] == {"streak": 0, "due": 21, "at": 1}


@pytest.mark.parametrize("thumb", ["soft-doubles", "surrender"])
def test_a_rule_with_one_move_is_drilled_with_the_hands_just_outside_it(drill, thumb):
    asked = drill("play", USUAL, {"thumbIds": [thumb], "most": 100})
    cells = next(one["cells"] for one in drill("thumbsFor", USUAL) if one["id"] == thumb)
    assert len({question["best"] for question in asked}) > 1
    assert {key.split("|")[0] for key in keys_of(asked)} == {row for row, _, _ in cells}


@pytest.mark.parametrize(
    ("rules", "code", "expected"),
    [
        (Rules(), "3T_A_HSDR_R_1", ("hit stand double surrender", "hit", "Hard 13|A|H")),
        (Rules(), "87_T_HSDR_H", ("hit stand double surrender", "surrender", "Hard 15|T|R")),
        (Rules(), "T6_T_HS_S_4", ("hit stand", "hit", "Hard 16|T|H")),
        (Rules(), "22345_T_HS_S", ("hit stand", "hit", "Hard 16|T|H")),
        (Rules(), "T9_A_IX_I_5", ("insure decline", "decline", None)),
        (Rules(), "22_5_HS_H", ("hit stand", "hit", None)),
        (RESPLIT, "AA_A_SP_P", ("stand split", "split", None)),
        (RESPLIT, "AA_6_SP_P", ("stand split", "split", None)),  # it says nothing of a first pair
        (RESPLIT, "AA_A_HSDP_H", ("hit stand double split", "hit", "A,A|A|H")),
        (RESPLIT, "88_6_SP_P", None),
        (NO_PEEK, "AA_6_SP_P", None),
        (NO_PEEK, "T6_A_HSDR_R", None),
        (NO_PEEK, "T2_A_HSDR_H", ("hit stand double", "hit", "Hard 12|A|H")),
        (Rules(double_on="9-11"), "A7_5_HSDR_D", None),
        (Rules(), "AT_5_HS_S", None),
        (Rules(), "T8_5_HD_H", None),
        (Rules(), "T8_5_IX_X", None),
    ],
)
def test_a_link_is_answered_by_the_chart_with_the_moves_that_the_rules_allow(
    drill, rules, code, expected
):
    [asked] = drill("fromCodes", rules_view(rules), [code])
    assert (asked and (" ".join(asked["legal"]), asked["best"], asked["key"])) == expected


def test_a_reason_does_not_deny_a_rule_that_comes_first(drill):
    asked = drill("fromCodes", USUAL, ["A2_2_HSDR_H", "T6_7_HSDR_H", "T3_7_HSDR_H"])
    assert [question["reason"].split(".")[0] for question in asked] == [
        "With soft 17 or less, hit, unless it is one to double",
        "With hard 13 to 16, stand against 2 to 6, and otherwise hit, "
        "unless it is one to surrender",
        "With hard 13 to 16, stand against 2 to 6, and otherwise hit",
    ]


@pytest.mark.parametrize("rules", [Rules(), Rules(decks=1)], ids=["usual", "1 deck"])
def test_no_link_brings_a_hand_whose_reason_or_why_gives_another_move(drill, rules):
    firsts = [first + second for first in UP_CARDS for second in UP_CARDS if first <= second]
    hands = [(two, moves) for two in firsts for moves in ("HSDPR", "HSDP", "HS")]
    hands += [(two + more, "HS") for two in firsts for more in ("2", "A", "2A")]
    codes = [
        f"{cards}_{up_card}_{moves}_H"
        for cards, moves in hands
        for up_card in "46TA"
        if hand_of(tuple(cards)).total < 21
    ]
    for code, asked in zip(codes, drill("fromCodes", rules_view(rules), codes), strict=True):
        assert asked, code
        hand = hand_of(tuple(asked["cards"]))
        assert hand.total == hand_of(tuple(code.split("_")[0])).total
        assert_fair(asked, asked["best"], rules)
        assert asked["best"] in asked["reason"], asked
        if asked["hasWhy"]:
            every_move = rules.moves_for(hand, asked["upCard"])
            assert_fair(asked | {"legal": every_move}, asked["best"], rules)
