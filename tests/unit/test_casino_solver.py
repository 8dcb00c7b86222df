"""The casino's solver, against outside figures, a plain second solver and the real engine."""

import json
import math
import random
from statistics import fmean, stdev

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from deucejack.core.cards import DECK
from deucejack.core.hand import hand_of, points
from deucejack.core.shoe import counts_without, shoe_of
from deucejack.core.shuffle import Shuffle
from deucejack.games.casino.basic import CHARTS_FILE
from deucejack.games.casino.coach import best_of, choice_values, odds
from deucejack.games.casino.generate import generated_files
from deucejack.games.casino.house_edge import house_edge
from deucejack.games.casino.options import EVERY_RULE_SET, Rules
from deucejack.games.casino.rules import Terms, opening
from deucejack_local.site import WEB
from tests.support.plain_solver import PlainSolver

RANKS = "A23456789T"
SINGLE = Rules(1, hit_soft_17=False, double_after_split=False)
HOLDING = (7, 6, 5, 5, 4, 5, 7, 7, 7, 31)


def less(counts, ranks):
    return tuple(count - ranks.count(rank) for rank, count in zip(RANKS, counts, strict=True))


# Eric Farmer's analyser (possibly-wrong/blackjack), with CDP1 splits: stand, hit, double, split.
@pytest.mark.parametrize(
    ("rules", "shoe", "hand", "up", "published"),
    [
        (Rules(), None, "T6", "T", [-0.54095444, -0.53467556, -1.06935112]),
        (Rules(), None, "A7", "2", [0.11311015, 0.06044138, 0.11626161]),
        (Rules(), None, "56", "A", [-0.59507785, 0.10866848, 0.12400675]),
        (Rules(), None, "88", "T", [-0.53685330, -0.53536104, -1.07072208, -0.47489375]),
        (Rules(), None, "AA", "6", [-0.11515924, 0.18953611, 0.20631177, 0.67964872]),
        (Rules(), None, "22", "7", [-0.47462144, -0.08882808, -0.94924288, 0.00850937]),
        (SINGLE, None, "77", "T", [-0.50973935, -0.51481821, -1.03472382, -0.63425034]),
        (SINGLE, None, "44", "5", [-0.09489659, 0.15392650, 0.16231421, 0.09080401]),
        (Rules(2), HOLDING, "T6", "T", [-0.59889120, -0.64695426, -1.29390852]),
        (Rules(2), HOLDING, "99", "6", [0.33886984, -0.62046895, -1.24093790, 0.83084982]),
    ],
)
def test_farmers_values(rules, shoe, hand, up, published):
    found = odds(hand_of(hand), up, rules, less(shoe, hand + up) if shoe else ())
    assert list(found.ev.values()) == pytest.approx([*published, -0.5], abs=1e-8)


@pytest.mark.parametrize(
    ("rules", "published"),
    [
        (Rules(), 0.00527192),
        (Rules(hit_soft_17=False), 0.00330262),
        (Rules(8, hit_soft_17=False, surrender=False), 0.00430581),
        (Rules(1, surrender=False, blackjack_pays="6:5"), 0.01402827),
    ],
)
def test_farmers_house_edges(rules, published):
    assert house_edge(rules) == published


def test_the_committed_charts_and_edges_are_current():
    for path, text in generated_files(WEB).items():
        assert path.read_text() == text, "run `make odds`"
    saved = json.loads((WEB / CHARTS_FILE).read_text())
    assert (len(saved["charts"]), len(saved["houseEdges"]), len(EVERY_RULE_SET)) == (40, 80, 80)


def test_the_chart_has_the_well_known_cells():
    charts = json.loads((WEB / CHARTS_FILE).read_text())["charts"]
    usual, strict = charts["6 H17 DAS LS"], charts["6 S17 NDAS NS"]
    assert usual["Hard 16"] == "S S S S S H H RH RH RH"
    assert usual["Soft 18"] == "DS DS DS DS DS S S H H H"
    assert usual["8,8"].endswith("PRH PRH RPH")
    assert strict["Hard 11"] == "DH DH DH DH DH DH DH DH DH H"
    assert strict["4,4"] == "H H H H H H H H H H"


def depleted(chance, cards, size, weights):
    """Some of what two decks hold besides `cards`."""
    most = counts_without(2, tuple(cards))
    left = [rank for rank, copies in zip(RANKS, most, strict=True) for _ in range(copies)]
    left.sort(key=lambda rank: chance.random() ** weights.get(rank, 1))
    return tuple(left[:size].count(rank) for rank in RANKS)


@pytest.mark.parametrize("seed", range(40))
def test_a_plain_solver_agrees_on_depleted_shoes(seed):
    chance = random.Random(seed)
    hand, up = "TT2", chance.choice(RANKS + "AT")
    while hand_of(hand).total > 20:
        hand = "".join(chance.choices(RANKS + "AA", k=chance.choice([2, 2, 3])))
    unseen, h17 = depleted(chance, hand + up, chance.randint(24, 45), {}), seed % 2 == 0
    found = odds(hand_of(hand), up, Rules(2, h17), unseen)
    plain, values = PlainSolver(points(up), h17), tuple(sorted(map(points, hand)))
    for move in found.ev.keys() - {"split", "surrender"}:
        assert found.ev[move] == pytest.approx(getattr(plain, move)(values, unseen), abs=1e-11)
    assert found.dealer == pytest.approx(plain.finishes(unseen), abs=1e-11)


@pytest.mark.parametrize(
    ("pair", "up", "doubles", "unseen"),
    [
        ("A", "T", True, (3, 2, 1, 2, 1, 2, 2, 1, 2, 9)),
        ("T", "6", True, (2, 0, 0, 1, 1, 1, 0, 2, 2, 16)),
        ("9", "A", True, (1, 1, 0, 0, 0, 1, 0, 2, 6, 14)),
        ("8", "T", False, (2, 0, 1, 0, 0, 0, 1, 6, 1, 14)),
        ("6", "5", True, (0, 0, 0, 1, 2, 6, 0, 0, 0, 18)),
        ("3", "7", True, (0, 0, 6, 0, 0, 0, 0, 3, 0, 22)),
        ("2", "4", False, (0, 3, 0, 0, 0, 0, 0, 0, 4, 22)),
    ],
)
def test_a_split_is_worth_what_playing_out_all_its_hands_gives(pair, up, doubles, unseen):
    found = odds(hand_of(pair * 2), up, Rules(2, double_after_split=doubles), unseen)
    played_out = PlainSolver(points(up), True, doubles).split(points(pair), unseen)
    assert found.ev["split"] == pytest.approx(played_out, abs=1e-11)


@given(
    st.sampled_from(["AA", "22", "33", "A2", "TT", "T6", "88", "AAAA"]),
    st.sampled_from(RANKS),
    st.lists(st.sampled_from("AAAA2222349T"), min_size=13, max_size=16),
)
def test_a_shoe_that_play_could_empty_still_gives_sane_values(hand, up, left):
    assume(set(left) != {{"A": "T", "T": "A"}.get(up)})
    found = odds(hand_of(hand), up, Rules(8), tuple(map(left.count, RANKS)))
    stakes = {"stand": 1, "hit": 1, "double": 2, "split": 8, "surrender": 1}
    assert all(abs(value) <= stakes[move] + 1e-9 for move, value in found.ev.items())
    assert math.fsum(found.dealer) == pytest.approx(1)


def test_ties_go_to_the_earlier_move():
    only_tens = (0,) * 9 + (20,)
    found = odds(hand_of("T6"), "T", Rules(surrender=False), only_tens)
    assert (found.ev["stand"], found.ev["hit"], best_of(found.ev)) == (-1, -1, "stand")


def test_the_coachs_play_through_the_real_engine_wins_what_it_says():
    """A thin shoe, where the coach's choices and values are far from the chart's."""
    copies = {"A": 1, "3": 1, "5": 2, "6": 1, "7": 1, "T": 2, "J": 1, "Q": 1}
    shoe = shoe_of(2, "".join(str(copies.get(card[0], 0)) for card in DECK))
    terms, seeds, advice = Terms(Rules(2), shoe, 1000, 10), random.Random(1), {}
    expected, won = [], []
    for _ in range(12_000):
        game = opening(Shuffle(seeds.randbytes(32), stacked=("3S", "6H", "AS")), terms)
        values = []
        while not game.deal_ended:
            if (seen := tuple(sorted(map(points, game.face_up)))) not in advice:
                advice[seen] = choice_values(game)
            values.append(advice[seen])
            game = game.apply(best_of(values[-1]))
        expected.append(10 * max(values[0].values()))
        won.append(game.change)
    assert fmean(won) == pytest.approx(expected[0], abs=3 * stdev(won) / len(won) ** 0.5)
    assert expected[0] > 10 * odds(hand_of("A3"), "6", Rules(2)).ev["double"] + 1
