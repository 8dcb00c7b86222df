import random

import pytest

from deucejack.challenges import questions
from deucejack.challenges.questions import choose_questions
from deucejack.core.hand import hand_of, points
from deucejack.games.casino.options import Rules
from deucejack.games.casino.quiz import quiz_under
from deucejack.games.jack.quiz import QUIZ

QUIZZES = [QUIZ, quiz_under(Rules()), quiz_under(Rules(1, False, False, False))]


def kind_of(cards):
    if len(cards) == 3:
        return "three"
    if points(cards[0]) == points(cards[1]):
        return "pair"
    return "soft" if hand_of(cards).soft else "hard"


@pytest.mark.parametrize("quiz", QUIZZES, ids=["jack", "casino", "one deck"])
@pytest.mark.parametrize("size", [5, 50])
def test_questions_are_different_mixed_and_clear_but_close(quiz, size):
    chosen = choose_questions(quiz, size)
    decisions = {(kind_of(hand), *hand_of(hand)[1:], points(dealer)) for hand, dealer, _ in chosen}
    assert len(chosen) == len(decisions) == size
    assert {kind for kind, *_ in decisions} == {"hard", "soft", "pair", "three"}
    for hand, dealer, ev in chosen:
        *_, second, first = sorted(ev.values())
        assert 0.005 <= first - second <= 0.1
        assert len({*hand, dealer}) == len(hand) + 1
        assert hand_of(hand).total < 21


@pytest.mark.parametrize("quiz", QUIZZES, ids=["jack", "casino", "one deck"])
def test_there_are_always_enough_for_the_longest_challenge(quiz):
    """Counts only decisions that are worth asking however their total is held."""

    def is_sure(ways, up_card):
        leads = (sorted(quiz.values(hand_of(way), up_card).values())[-2:] for way in ways)
        return all(questions.LEAST_LEAD <= b - a <= questions.MOST_LEAD for a, b in leads)

    sure = [
        sum(is_sure(ways, up_card) for ways in kind for up_card in "23456789TA")
        for kind in questions._kinds()
    ]
    assert min(sure) > 0
    assert sum(sure) >= 50


def test_no_seed_predicts_them():
    lists = []
    for _ in range(2):
        random.seed(0)
        lists.append(choose_questions(QUIZ, 10))
    assert lists[0] != lists[1]
