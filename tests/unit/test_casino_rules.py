"""`Rules` checks itself, and no rule can be added without everything that must know of it."""

import random
from dataclasses import FrozenInstanceError, replace
from itertools import cycle
from typing import get_args

import numpy as np
import pytest

from deucejack.blackjack.keys import key_of, rules_of
from deucejack.blackjack.round import new_game
from deucejack.blackjack.rules import (
    CHOICES,
    DECLARED,
    IMPLIED,
    JSON_NAMES,
    PENETRATION_IN_WORDS,
    Rules,
    every_rule_set,
)
from deucejack.blackjack.solved import house_edge
from deucejack.challenges.stored import _IMPLIED_RULES
from deucejack.core.hand import hand_of
from deucejack.core.shuffle import Shuffle
from deucejack.games.casino.fields import rules_in
from deucejack.games.casino.views import rules_view
from deucejack.storage.store import RECORD_FORMAT

UNUSUAL = [
    (name, value)
    for name, values in (CHOICES | {"penetration": (0,)}).items()
    for value in values
    if value != getattr(Rules(), name)
]
KEY_WORDS_ADDED_IN_FORMAT = {
    2: "1 2 4 6 8 H17 S17 DAS NDAS LS NS 3:2 6:5",
    3: "ENHC D9 D10 RSA SP2 SP3 P0 " + " ".join(f"P{cut}" for cut in range(50, 91) if cut != 75),
}


@pytest.mark.parametrize(
    ("name", "bad", "allowed"),
    [
        ("blackjack_pays", "2:1", "'3:2' or '6:5'"),
        ("decks", 3, "1, 2, 4, 6 or 8"),
        ("decks", True, "1, 2, 4, 6 or 8"),
        ("surrender", "false", "True or False"),
        ("double_on", "9", "'any', '9-11' or '10-11'"),
        ("max_hands", 1, "2, 3 or 4"),
        *(("penetration", bad, PENETRATION_IN_WORDS) for bad in (0.75, 49, 91, False)),
        ("hit_soft_17", None, "True or False"),
    ],
)
def test_a_bad_rule_is_refused_by_name(name, bad, allowed):
    with pytest.raises(ValueError, match=f"{name} .*{allowed}.* {bad!r}"):
        Rules(**{name: bad})


def test_rules_are_frozen_and_given_by_name():
    with pytest.raises(TypeError):
        Rules(2)
    with pytest.raises(FrozenInstanceError):
        Rules().decks = 2


def test_equal_values_of_other_types_become_plain():
    rules = Rules(decks=np.int64(2), surrender=np.False_, hit_soft_17=0)
    assert repr(rules) == repr(Rules(decks=2, surrender=False, hit_soft_17=False))


def test_an_unsplit_pair_may_make_every_move():
    assert Rules().moves_for(hand_of("88"), "A") == ("hit", "stand", "double", "split", "surrender")


@pytest.mark.parametrize("name", DECLARED)
def test_a_rules_type_has_its_values(name):
    declared = Rules.__annotations__[name]
    assert CHOICES[name] == get_args(declared) or {declared} == set(map(type, CHOICES[name]))


def test_a_new_word_in_a_key_needs_a_new_format():
    """An earlier release would take a round with that word for damaged. See docs/storage.md."""
    words = {words.key for rule in DECLARED.values() for words in rule["values"].values()}
    assert words - {""} == set(" ".join(KEY_WORDS_ADDED_IN_FORMAT.values()).split())
    assert max(KEY_WORDS_ADDED_IN_FORMAT) <= RECORD_FORMAT


def test_a_game_that_was_stored_before_a_rule_came_has_its_default():
    assert rules_of("6 H17 DAS LS 3:2") == Rules()
    assert {JSON_NAMES[name]: value for name, value in IMPLIED.items()} == _IMPLIED_RULES


def course_of_a_game(rules, seed):
    """All that a player could notice in a few rounds, from a shoe that begins with low pairs."""
    chance = random.Random(seed)
    pair = chance.choice("A245")
    cards = (f"{pair}S", "TH", f"{pair}D", "6C", f"{pair}H") if seed % 2 else ()
    game = new_game(Shuffle(chance.randbytes(32)), rules, bank=100_000, bet=10, cards=cards)
    for _ in range(100):
        yield game.possible_moves, game.bank, len(game.shoe.left)
        if game.deal_ended:
            game = game.deal(Shuffle(chance.randbytes(32)))
        elif "split" in game.possible_moves:
            game = game.apply("split")
        else:
            game = game.apply(chance.choice(game.possible_moves))


@pytest.mark.parametrize(("name", "value"), UNUSUAL)
def test_the_round_follows_each_rule(name, value):
    usual, rules = Rules(), Rules(**{name: value})
    assert any(
        one != other
        for seed in range(100)
        for one, other in zip(
            course_of_a_game(usual, seed), course_of_a_game(rules, seed), strict=True
        )
    )


@pytest.mark.parametrize(("name", "value"), UNUSUAL)
def test_the_solver_follows_each_rule(name, value):
    is_changed = house_edge(Rules(**{name: value})) != house_edge(Rules())
    assert is_changed == (name != "penetration")


def test_no_rule_is_lost_in_a_key_or_in_the_api():
    for usual, penetration in zip(every_rule_set(), cycle(CHOICES["penetration"])):
        rules = replace(usual, penetration=penetration)
        assert rules_of(key_of(rules)) == rules
        assert rules_in(rules_view(rules)) == rules


@pytest.mark.parametrize(
    ("decks", "penetration", "fewest_to_deal_from"),
    [(6, 75, 78), (6, 50, 156), (6, 90, 32), (8, 83, 71), (2, 90, 26), (1, 75, 26), (6, 0, 312)],
)
def test_the_shoe_is_refilled_past_the_cut_card(decks, penetration, fewest_to_deal_from):
    rules = Rules(decks=decks, penetration=penetration)
    assert not rules.must_shuffle(fewest_to_deal_from)
    assert rules.must_shuffle(fewest_to_deal_from - 1)


def test_a_rule_that_is_left_out_has_its_default():
    assert rules_in({"decks": 2, "surrender": None}) == Rules(decks=2)


@pytest.mark.parametrize(
    "key",
    [
        "",
        "6 H17 DAS LS",
        "3 H17 DAS LS 3:2",
        "6 H18 DAS LS 3:2",
        "06 H17 DAS LS 3:2",
        "6 H17 DAS LS SP4 3:2",
        "6 H17 DAS LS SP9 3:2",
        "6 H17 DAS LS 3:2 P75",
        "6 H17 DAS LS 3:2 P9",
        "6 H17 DAS LS RSA ENHC 3:2",
    ],
)
def test_a_damaged_key_is_refused(key):
    with pytest.raises(ValueError):  # noqa: PT011
        rules_of(key)
