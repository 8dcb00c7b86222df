"""Index plays: the published ones, the solver's own verdicts, and playing by them."""

import random
from dataclasses import replace

import numpy as np
import pytest

from deucejack import IndexPlay, Rules, indices
from deucejack.blackjack.chart import UP_CARDS, chart_move
from deucejack.blackjack.counting import COUNTS, HI_LO, running_count
from deucejack.blackjack.first_round import first_deals, hands_in
from deucejack.blackjack.indices.plays import counted_move
from deucejack.blackjack.indices.typical_shoe import expected_unseen
from deucejack.blackjack.indices.well_known import plays_of_set
from deucejack.blackjack.odds import solve
from deucejack.blackjack.shoe import composition_without
from deucejack.blackjack.solved import chart_rows
from deucejack.core.hand import hand_of
from tests.support.counting import FAB_4, ILLUSTRIOUS_18, PLAIN
from tests.support.rules import random_rules

WITH_SURRENDER = replace(PLAIN, surrender=True)


def choice(play):
    return play.hand, play.up, play.move, play.instead_of


@pytest.mark.parametrize(("rules", "published"), [(PLAIN, ILLUSTRIOUS_18), (WITH_SURRENDER, FAB_4)])
def test_each_published_index_is_met_within_one(rules, published):
    ours = {choice(play): play.index for play in indices(rules)}
    assert [play for play in published if abs(ours[choice(play)] - play.index) > 1] == []


def test_the_best_plays_come_first():
    ours = [choice(play) for play in indices(PLAIN)]
    assert ours[:2] == [("Any", "A", "insure", "decline"), ("Hard 16", "T", "stand", "hit")]
    assert len({choice(play) for play in ILLUSTRIOUS_18} & set(ours[:22])) >= 16
    assert {choice(play) for play in FAB_4} <= set(map(choice, indices(WITH_SURRENDER)[:22]))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "count"),
    [
        (Rules(decks=1), "hi-lo"),
        (Rules(decks=2, dealer_peeks=False, double_on="9-11"), "zen"),
        (Rules(decks=8, double_after_split=False, max_hands=2), "omega-2"),
    ],
)
def test_on_real_shoes_each_move_is_the_better_on_its_side_of_the_index(rules, count):
    """The shoes are of whole cards, dealt at random, where the indices came from fractions."""
    tags = np.array(COUNTS[count])
    chance = np.random.default_rng(0)
    size = rules.decks * 26
    for play in indices(rules, count)[1:13]:
        hand = hands_in(play.hand)[-1]
        rest = composition_without(rules.decks, (*hand.cards, play.up))
        shoes = chance.multivariate_hypergeometric(rest, size, 40_000)
        counts = -(shoes @ tags) * 52 / size
        for side in (-1, 1):
            nearest = np.argsort(abs(counts - (play.index + 4 * side)), kind="stable")[:12]
            legal = (play.move, play.instead_of)
            values = [
                solve(hand, play.up, rules, tuple(shoes[at].tolist()), legal).ev for at in nearest
            ]
            lead = sum(ev[play.move] - ev[play.instead_of] for ev in values)
            assert lead * side > 0, f"{play}, on side {side}"


@pytest.mark.parametrize("count", COUNTS)
@pytest.mark.parametrize("decks", [1, 6])
def test_the_expected_shoe_is_half_a_shoe_with_the_count_asked_for(decks, count):
    unseen = expected_unseen(decks, ("T", "6", "T"), COUNTS[count], 4)
    assert sum(unseen) == 26 * decks
    assert running_count(unseen, COUNTS[count]) * 52 / sum(unseen) == pytest.approx(4, abs=0.02)


def test_doubling_every_tag_doubles_every_index():
    single = {choice(play): play.index for play in indices(PLAIN)}
    double = {choice(play): play.index for play in indices(PLAIN, [2 * tag for tag in HI_LO])}
    assert double.keys() == single.keys()
    assert all(abs(double[one] - 2 * single[one]) <= 1 for one in single)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_every_play_is_legal_and_takes_effect_at_its_index(seed):
    rules = random_rules(random.Random(seed))
    rows = chart_rows(rules)
    plays = indices(rules)
    assert len(plays) >= 22
    for play in plays[1:]:
        if play.hand == "Any":
            continue
        hand = hands_in(play.hand)[0]
        legal = rules.moves_for(hand, play.up)
        assert {play.move, play.instead_of} <= set(legal)
        if play.move == "stand" and play.instead_of == "hit":
            legal = ("hit", "stand")
        made = [counted_move(rows, plays, hand, play.up, legal, play.index + by) for by in (-1, 0)]
        assert made == [play.instead_of, play.move]


def test_with_no_plays_a_counter_plays_the_chart():
    rules = Rules()
    for hand, up_card, _ in first_deals(rules.decks):
        if legal := rules.moves_for(hand, up_card):
            due = chart_move(chart_rows(rules), hand, up_card, legal)
            assert counted_move(chart_rows(rules), [], hand, up_card, legal, 9) == due


@pytest.mark.parametrize(
    ("cards", "up_card", "count", "due"),
    [
        ("T5", "K", -1, "hit"),
        ("T5", "K", 5, "surrender"),
        ("T23", "K", 5, "stand"),
        ("T23", "K", 3, "hit"),
        ("55", "T", 4, "double"),  # a pair that is played as its total
        ("88", "9", 9, "split"),  # and one that is not
        ("KQ", "6", 4, "split"),
        ("K46", "6", 9, "stand"),
        ("234", "2", 9, "hit"),  # too late to double
    ],
)
def test_playing_by_the_published_indices(cards, up_card, count, due):
    hand = hand_of(cards)
    legal = WITH_SURRENDER.moves_for(hand, up_card)
    plays = [*ILLUSTRIOUS_18, *FAB_4]
    assert counted_move(chart_rows(WITH_SURRENDER), plays, hand, up_card, legal, count) == due


@pytest.mark.parametrize(
    "count",
    [
        " Hi-Lo ",
        "hilo",
        "HI_LO",
        "-1,1,1,1,1,1,0,0,0,-1",
        "(−1, +1, 1, 1, 1, 1, 0, 0, 0, −1)",
        HI_LO,
    ],
)
def test_a_count_as_people_type_it(count):
    assert indices(PLAIN, count) == indices(PLAIN, np.array(HI_LO)) == indices(PLAIN)


@pytest.mark.parametrize(
    ("count", "cause"),
    [
        ("mentor", "hi-lo, hi-opt-1, hi-opt-2, omega-2, zen or halves"),
        ("-1,1,1,1,1,1,1,0,0,-1", r"add up to \+4 over a deck"),
        ([0] * 10, "counts nothing"),
        (HI_LO[:9], "10 numbers from ace to ten, not 9"),
        ([-1, 0.25, 1, 1, 1.75, 1, 0.5, 0, -0.5, -1], "a half, from -100 to 100, not '0.25'"),
        (None, "not 'None'"),
    ],
)
def test_a_bad_count_is_refused_with_its_cause(count, cause):
    with pytest.raises(ValueError, match=cause):
        indices(PLAIN, count)


def test_a_play_is_a_plain_value():
    play = indices(PLAIN)[1]
    assert play == IndexPlay("Hard 16", "T", "stand", "hit", 0)
    assert type(play.index) is int
    assert all(one.up in UP_CARDS for one in indices(PLAIN))


def test_the_well_known_sets_are_schlesingers_plays_with_our_indices():
    def cells(plays):
        return {replace(play, index=0) for play in plays}

    rules = Rules(hit_soft_17=False)
    solved = indices(rules)
    assert cells(plays_of_set("i18", solved, rules)) == cells(ILLUSTRIOUS_18)
    assert cells(plays_of_set("i18+fab4", solved, rules)) == cells(ILLUSTRIOUS_18 + FAB_4)
    assert len(plays_of_set("i18", indices(PLAIN), PLAIN)) == 18
