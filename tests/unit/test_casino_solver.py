"""The casino's solver, against outside figures, a plain second solver and the real engine."""

import math
import random
from statistics import fmean, stdev

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from deucejack.blackjack.coach import advice
from deucejack.blackjack.odds import odds
from deucejack.blackjack.round import Terms, opening
from deucejack.blackjack.rules import Rules
from deucejack.blackjack.shoe import composition_without, shoe_of
from deucejack.core.cards import DECK
from deucejack.core.hand import hand_of, points
from deucejack.core.shuffle import Shuffle
from tests.support.plain_solver import PlainSolver
from tests.support.rules import random_rules

RANKS = "A23456789T"
SINGLE = Rules(decks=1, hit_soft_17=False, double_after_split=False)
NO_PEEK = Rules(dealer_peeks=False)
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
        (Rules(decks=2), HOLDING, "T6", "T", [-0.59889120, -0.64695426, -1.29390852]),
        (Rules(decks=2), HOLDING, "99", "6", [0.33886984, -0.62046895, -1.24093790, 0.83084982]),
    ],
)
def test_farmers_values(rules, shoe, hand, up, published):
    found = odds(hand_of(hand), up, rules, less(shoe, hand + up) if shoe else ())
    assert list(found.ev.values()) == pytest.approx([*published, -0.5], abs=1e-8)


# With a peek, Farmer's analyser or plain recursion that agrees with it. Without, that recursion.
@pytest.mark.parametrize(
    ("rules", "hand", "up", "stand", "hit", "double", "split"),
    [
        (NO_PEEK, "56", "T", -0.57750729, 0.03170186, 0.00925141, None),
        (NO_PEEK, "88", "T", -0.57282586, -0.57144950, -1.14289900, -0.61584481),
        (NO_PEEK, "AA", "A", -0.72258648, -0.35531545, -1.02472145, -0.53796041),
        (Rules(resplit_aces=True), "AA", "6", -0.11515924, 0.18953611, 0.20631177, 0.80720409),
        (Rules(double_on="9-11", max_hands=3), "88", "6", -0.124862, -0.43753993, None, 0.36228981),
        (
            Rules(double_on="10-11", max_hands=2),
            "77",
            "5",
            -0.16242531,
            -0.32970696,
            None,
            0.08494739,
        ),
    ],
)
def test_published_values_under_other_rules(rules, hand, up, stand, hit, double, split):
    ev = odds(hand_of(hand), up, rules).ev
    found = [ev.get(move) for move in ("stand", "hit", "double", "split")]
    assert found == pytest.approx([stand, hit, double, split], abs=1e-8)


def test_with_no_peek_the_dealer_may_finish_on_a_blackjack():
    peeked = odds(hand_of("T6"), "A", Rules())
    blind = odds(hand_of("T6"), "A", NO_PEEK)
    assert list(peeked.dealer) == ["17", "18", "19", "20", "21", "bust"]
    tens = 95 / 309
    others = {finish: chance * (1 - tens) for finish, chance in peeked.dealer.items()}
    assert blind.dealer == pytest.approx({**others, "blackjack": tens})
    assert ("surrender" in peeked.ev, "surrender" in blind.ev) == (True, False)
    assert odds(hand_of("T6"), "9", NO_PEEK).dealer["blackjack"] == 0


def test_a_sure_blackjack_is_refused_only_if_the_dealer_peeks():
    only_tens = (0,) * 9 + (20,)
    assert odds(hand_of("56"), "A", NO_PEEK, only_tens).ev == {"stand": -1, "hit": -1, "double": -2}
    with pytest.raises(ValueError, match="would give the dealer a blackjack"):
        odds(hand_of("56"), "A", Rules(), only_tens)


def depleted(chance, cards, size, weights):
    """Some of what two decks hold besides `cards`."""
    most = composition_without(2, tuple(cards))
    left = [rank for rank, copies in zip(RANKS, most, strict=True) for _ in range(copies)]
    left.sort(key=lambda rank: chance.random() ** weights.get(rank, 1))
    return tuple(left[:size].count(rank) for rank in RANKS)


@pytest.mark.parametrize("seed", range(24))
def test_a_plain_solver_agrees_on_depleted_shoes(seed):
    chance = random.Random(seed)
    hand, up = "TT2", chance.choice(RANKS + "AT")
    while hand_of(hand).total > 20:
        hand = "".join(chance.choices(RANKS + "AA", k=chance.choice([2, 2, 3])))
    unseen = depleted(chance, hand + up, chance.randint(24, 45), {})
    rules = random_rules(chance, decks=2)
    found = odds(hand_of(hand), up, rules, unseen)
    plain, values = PlainSolver(points(up), rules), tuple(sorted(map(points, hand)))
    assert ("double" in found.ev) == (len(hand) == 2 and plain.may_double(values))
    for move in found.ev.keys() - {"split", "surrender"}:
        assert found.ev[move] == pytest.approx(getattr(plain, move)(values, unseen), abs=1e-11)
    finishes = [
        found.dealer.get(name, 0) for name in ("17", "18", "19", "20", "21", "bust", "blackjack")
    ]
    assert finishes == pytest.approx(plain.finishes(unseen), abs=1e-11)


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
    rules = Rules(decks=2, double_after_split=doubles)
    played_out = PlainSolver(points(up), rules).split(points(pair), unseen)
    assert odds(hand_of(pair * 2), up, rules, unseen).ev["split"] == pytest.approx(
        played_out, abs=1e-11
    )


@pytest.mark.parametrize("seed", range(32))
def test_a_split_under_random_rules_is_worth_what_playing_it_out_gives(seed):
    chance = random.Random(seed)
    pair, up = chance.choice("AAA456789T"), chance.choice("AATT69")
    rules = random_rules(chance, decks=4)
    # Few values and many tens keep the playing out quick.
    left = pair * 5 + "T" * 16 + "A" * 2 + chance.choice("3456") * 2 + chance.choice("789") * 2
    unseen = tuple(map(left.count, RANKS))
    played_out = PlainSolver(points(up), rules).split(points(pair), unseen)
    assert odds(hand_of(pair * 2), up, rules, unseen).ev["split"] == pytest.approx(
        played_out, abs=1e-11
    )


@given(
    st.sampled_from(["AA", "22", "33", "A2", "TT", "T6", "88", "AAAA"]),
    st.sampled_from(RANKS),
    st.lists(st.sampled_from("AAAA2222349T"), min_size=13, max_size=16),
    st.randoms(use_true_random=True),
)
def test_a_shoe_that_play_could_empty_still_gives_sane_values(hand, up, left, chance):
    assume(set(left) != {{"A": "T", "T": "A"}.get(up)})
    found = odds(hand_of(hand), up, random_rules(chance, decks=8), tuple(map(left.count, RANKS)))
    stakes = {"stand": 1, "hit": 1, "double": 2, "split": 8, "surrender": 1}
    assert all(abs(value) <= stakes[move] + 1e-9 for move, value in found.ev.items())
    assert math.fsum(found.dealer.values()) == pytest.approx(1)


def test_ties_go_to_the_earlier_move():
    only_tens = (0,) * 9 + (20,)
    found = odds(hand_of("T6"), "T", Rules(surrender=False), only_tens)
    assert (found.ev["stand"], found.ev["hit"], found.best) == (-1, -1, "stand")


@pytest.mark.parametrize(
    ("rules", "dealt"),
    [
        ({}, ("3S", "6H", "AS")),
        ({"dealer_peeks": False, "double_on": "10-11"}, ("5S", "TH", "5D")),
        ({"dealer_peeks": False, "resplit_aces": True, "max_hands": 3}, ("AS", "7H", "AD")),
    ],
)
def test_the_coachs_play_through_the_real_engine_wins_what_it_says(rules, dealt):
    """A thin shoe, where the coach's choices and values are far from the chart's."""
    copies = {"A": 1, "3": 1, "5": 2, "6": 1, "7": 1, "T": 2, "J": 1, "Q": 1}
    shoe = shoe_of(2, "".join(str(copies.get(card[0], 0)) for card in DECK))
    terms, seeds, solved = Terms(Rules(decks=2, **rules), shoe, 1000, 10), random.Random(1), {}
    expected, won = [], []
    for _ in range(6_000):
        game = opening(Shuffle(seeds.randbytes(32), stacked=dealt), terms)
        values = []
        while not game.deal_ended:
            seen = (game.unseen, game.hand.total, game.hand.soft, game.possible_moves)
            if seen not in solved:
                solved[seen] = advice(game)
            values.append(solved[seen])
            game = game.apply(values[-1].best)
        expected.append(10 * max(values[0].ev.values()))
        won.append(game.change)
    assert fmean(won) == pytest.approx(expected[0], abs=3 * stdev(won) / len(won) ** 0.5)
