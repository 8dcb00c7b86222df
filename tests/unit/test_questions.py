import json
import random

import pytest

from deucejack import chart
from deucejack.blackjack.chart import UP_CARDS, total_row
from deucejack.blackjack.rules import Rules
from deucejack.challenges import questions
from deucejack.challenges.questions import choose_questions
from deucejack.core.hand import hand_of, points
from deucejack.games.casino.quiz import quiz_under
from deucejack.games.jack.charts import strategy_json
from deucejack.games.jack.quiz import QUIZ
from tests.support.rules import random_rules

# These leave the fewest close decisions.
STRICT = Rules(decks=1, hit_soft_17=False, surrender=False, dealer_peeks=False, double_on="10-11")
QUIZZES = [QUIZ, quiz_under(Rules()), quiz_under(STRICT)]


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
        asked = questions._agreeing_with_chart(quiz, ways, up_card, random.Random(0))
        return {one.is_close_but_clear for one in asked} == {True}

    sure = [
        sum(is_sure(ways, up_card) for ways in kind for up_card in "23456789TA")
        for kind in questions._kinds()
    ]
    assert min(sure) > 0
    assert sum(sure) >= 50


@pytest.mark.parametrize("seed", range(6))
def test_no_question_faults_the_chart(seed):
    rules = random_rules(random.Random(seed), decks=1 + seed % 2)
    for question in choose_questions(quiz_under(rules), 50):
        assert question.best == chart(rules).move(question.hand, question.dealer)


def test_no_question_faults_the_house_games_chart():
    rows = {row["label"]: row["here"] for row in json.loads(strategy_json())["totals"]}
    for question in (one for _ in range(10) for one in choose_questions(QUIZ, 50)):
        column = UP_CARDS.index(question.dealer[0].translate(str.maketrans("JQK", "TTT")))
        assert question.best[0] == rows[total_row(hand_of(question.hand))][column].lower()


def test_no_seed_predicts_them():
    lists = []
    for _ in range(2):
        random.seed(0)
        lists.append(choose_questions(QUIZ, 10))
    assert lists[0] != lists[1]
