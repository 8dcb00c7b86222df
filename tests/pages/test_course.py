"""What the course teaches, held to the engine's charts, and the progress that it keeps."""

import json
import re
from itertools import cycle, product

import pytest

from deucejack import Rules, chart, odds

COURSE = "course.js"
MOVES = ["hit", "stand", "double", "split", "surrender"]
MOVES_TAUGHT_BY = {"hit-or-stand": 2, "soft": 2, "doubling": 3, "splitting": 4, "surrender": 5}
# Every chart file with and without surrender, while the other rules take turns.
OTHER_RULES = cycle(
    zip(
        ["any", "9-11", "10-11", "any", "any", "10-11", "9-11"],
        [True, False, True, False, True, False, True],
        [4, 3, 2, 4, 2, 4, 3],
        [False, True, False, True, True, False, False],
        ["3:2", "3:2", "6:5", "6:5", "3:2", "3:2", "3:2"],
        strict=True,
    )
)
NAMES = "decks hitSoft17 dealerPeeks surrender doubleOn doubleAfterSplit maxHands resplitAces"
RULE_SETS = [
    dict(zip([*NAMES.split(), "blackjackPays"], (*main, *next(OTHER_RULES)), strict=True))
    for main in product([1, 2, 4, 6, 8], *[[True, False]] * 3)
]
USUAL = {}
LAS_VEGAS = {"blackjackPays": "6:5", "surrender": False}
BRITAIN = {"hitSoft17": False, "surrender": False, "dealerPeeks": False}


def engines(rules):
    return Rules(**{re.sub(r"([A-Z]|17)", r"_\1", name).lower(): rules[name] for name in rules})


@pytest.fixture(scope="module")
def pages(shared_node):
    return shared_node


@pytest.fixture(scope="module")
def courses(pages):
    return [(rules, pages.call(COURSE, "courseFor", rules)) for rules in RULE_SETS]


def words_of(pages, rules):
    return "\n".join(step["words"] for step in pages.call(COURSE, "courseFor", rules)["steps"])


def test_each_term_is_explained_where_it_first_appears(courses, pages):
    for rules, course in courses:
        known = set()
        for step in course["steps"]:
            known |= set(step["explains"])
            assert set(step["uses"]) <= known, (step["title"], rules)
        used_elsewhere = {"Cut card", "Drill", "Peek"}
        assert set(pages.call(COURSE, "glossary")) - known <= used_elsewhere


def test_every_rule_of_thumb_is_taught_once_and_each_lesson_ends_in_questions(courses):
    for _, course in courses:
        steps = course["steps"]
        taught = [step["thumb"] for step in steps if "thumb" in step]
        assert sorted(taught) == sorted(course["thumbs"])
        for lesson in {step["lesson"] for step in steps}:
            scored = [step.get("isScored", False) for step in steps if step["lesson"] == lesson]
            assert scored == sorted(scored)
            assert 3 <= sum(scored) <= 5
        assert all(step["answer"] in step["choices"] for step in steps if "choices" in step)
        assert not any(re.search("undefined|NaN|null|false", step["words"]) for step in steps)


def test_each_answer_and_each_hint_is_the_charts_move_and_has_been_taught(courses):
    for rules, course in courses:
        best = chart(engines(rules)).move
        asked = 0
        for step in course["steps"]:
            taught = MOVES[: MOVES_TAUGHT_BY.get(step["lesson"], 2)]
            if step.get("answer", "").lower() in MOVES:
                asked += 1
                cards = step["cards"]
                assert step["answer"].lower() == best(cards["hands"][0], cards["dealer"][0])
                assert "thumb" in step or step["answer"].lower() in step["why"]
                assert {choice.lower() for choice in step["choices"]} <= set(taught)
            if "play" in step:
                *turns, end = step["turns"]
                assert end["isOver"]
                for (move, _), turn in zip(step["play"]["script"], turns, strict=True):
                    cards = turn["cards"]
                    hand = cards["hands"][cards["active"]]
                    assert move in turn["moves"]
                    assert move in ("decline", best(hand, cards["dealer"][0])), (hand, rules)
        assert asked > 25


@pytest.mark.parametrize("rules", [USUAL, BRITAIN | {"decks": 1}])
def test_a_guided_round_ends_as_its_lesson_says_and_survives_any_other_play(pages, rules):
    rounds = [step for step in pages.call(COURSE, "courseFor", rules)["steps"] if "play" in step]
    results = [
        re.search(r"You (win|lose|neither) \w+", one["turns"][-1]["words"]) for one in rounds
    ]
    surrender = ["lose 5"] if rules == USUAL else []
    assert [result[0].removeprefix("You ") for result in results] == [
        *["win 10", "lose 10", "win 10", "neither win", "win 10", "win 10", "win 20", "win 20"],
        *surrender,
        "win 10",
    ]
    for step in rounds:
        script = [move for move, _ in step["play"]["script"]]
        for end in pages.call(COURSE, "endsOf", step["play"], rules):
            cards = [
                card for hand in [end["cards"]["dealer"], *end["cards"]["hands"]] for card in hand
            ]
            assert end["isOver"]
            assert len(set(cards)) == len(cards)
            assert (step["play"]["moral"] in end["words"]) == (end["made"] == script)


def test_the_lessons_follow_the_players_rules(pages):
    for rules, said, unsaid in [
        (USUAL, ["of 10 wins 15", "also hits a 17", "about 17 chips", "Press Surrender"], []),
        (LAS_VEGAS, ["of 10 wins 12", "about 60 chips", "has no surrender"], ["Press Surrender"]),
        ({"penetration": 0}, ["Your game has a shuffling machine"], ["Your game pays 6 to 5"]),
        (LAS_VEGAS, ["Your game pays 6 to 5"], ["Your game has a shuffling machine"]),
        (BRITAIN, ["second card comes only after", "That includes a 17"], ["peek", "also hits"]),
        ({"doubleOn": "10-11", "maxHands": 2}, ["only on a hard 10 or 11", "only once"], []),
        (
            {"decks": 1, "hitSoft17": False},
            ["comes out about even", "lose slowly"],
            ["costs about 0"],
        ),
    ]:
        words = words_of(pages, rules)
        assert [phrase for phrase in said if phrase not in words] == []
        assert [phrase for phrase in unsaid if phrase in words] == []


def test_the_dealer_busts_as_often_as_the_course_says(pages):
    assert re.search("4 times in 10.*1 time in 4, or less", words_of(pages, USUAL))
    busts = {up_card: odds("T,7", up_card).dealer["bust"] for up_card in "23456789TA"}
    assert all(0.35 < busts[up_card] < 0.45 for up_card in "23456")
    assert all(busts[up_card] < 0.27 for up_card in "789TA")


def progress(**lessons):
    scores = {name: {"right": right, "asked": asked} for name, (right, asked) in lessons.items()}
    return {"format": 1, "lessons": scores}


def test_format_1_opens_and_merging_keeps_the_better_scores_and_unknown_lessons(pages):
    frozen = '{"format":1,"lessons":{"values":{"right":2,"asked":3},"soft":{"right":4,"asked":4}}}'
    pages.call(COURSE, "store", frozen)
    assert pages.call(COURSE, "courseProgress") == progress(values=(2, 3), soft=(4, 4))
    saved = progress(values=(3, 3), soft=(1, 4), later=(0, 2), constructor=(1, 1))
    assert pages.call(COURSE, "courseProblem", saved) is None
    pages.call(COURSE, "mergeCourse", saved)
    merged = progress(values=(3, 3), soft=(4, 4), later=(0, 2), constructor=(1, 1))
    assert json.loads(pages.call(COURSE, "whatIsStored")) == merged
    summary = pages.call(COURSE, "courseSummary")
    assert (summary["words"], summary["next"]["id"]) == ("2 of 9 lessons finished", "dealer")


def test_damage_is_named_in_a_file_and_costs_only_the_damaged_lesson_in_the_browser(pages):
    damaged = [progress(soft=score) for score in [(5, 4), (0, 0), (-1, 3), ("1", 3), (0.5, 1)]]
    damaged += [None, [], "x", {"format": 1}, {"format": 1, "lessons": []}, {"lessons": {}}]
    for saved in [*damaged, progress(__proto__=(1, 1))]:
        assert pages.call(COURSE, "courseProblem", saved) == "its course is damaged", saved
    pages.call(COURSE, "store", json.dumps(progress(values=(2, 3), soft=(5, 4))))
    assert pages.call(COURSE, "courseProgress") == progress(values=(2, 3))
    pages.call(COURSE, "store", "{")
    assert pages.call(COURSE, "courseProgress") == progress()


def test_a_later_releases_progress_is_left_as_it_is(pages):
    later = '{"format":2,"lessons":"anything"}'
    assert "later release" in pages.call(COURSE, "courseProblem", json.loads(later))
    pages.call(COURSE, "store", later)
    pages.call(COURSE, "noteFinished", "values", {"right": 1, "asked": 3})
    assert pages.call(COURSE, "courseProgress") == progress(values=(1, 3))
    assert pages.call(COURSE, "whatIsStored") == later
