"""What the counting drills ask, held to the engine, and the lesson's figures, held to `plan`."""

import json
from collections import Counter
from functools import partial
from math import floor

import pytest

from deucejack import Rules, indices
from deucejack.blackjack.indices.plays import IndexPlay, counted_move
from deucejack.core.hand import hand_of
from deucejack_local.cli.plan import plan
from tests.pages.test_course import RULE_SETS

TAGS = dict(zip("A23456789TJQK", [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1], strict=True))


@pytest.fixture(scope="module")
def drills(shared_node):
    return partial(shared_node.call, "counting_drills.js")


def ranks_of(cards):
    return "".join(card[0] for card in cards)


def cards_in(deal):
    return [card for view in deal["views"] for hand in view for card in hand]


@pytest.mark.parametrize(("kind", "size"), [("singles", 1), ("pairs", 2)])
def test_a_deck_is_cut_short_so_that_no_ending_is_a_good_guess(drills, kind, size):
    deals = drills("deals", kind, {}, 450)
    for deal in deals:
        assert {len(hand) for [hand] in deal["views"]} == {size}
        assert len(set(cards_in(deal))) == len(cards_in(deal)) == 46
        assert deal["count"] == sum(TAGS[card[0]] for card in cards_in(deal))
    endings = Counter(deal["count"] for deal in deals)
    assert sorted(endings) == list(range(-4, 5))
    assert max(endings.values()) < 95  # 50 are expected, give or take 7


def test_a_full_table_shows_finished_hands(drills):
    for deal in drills("deals", "rounds", {"hitSoft17": False}, 100):
        assert deal["count"] == sum(TAGS[card[0]] for card in cards_in(deal))
        for view in deal["views"]:
            dealer, *seats = map(ranks_of, view)
            assert len(seats) == 7
            assert hand_of(dealer[:-1]).total < 17 <= hand_of(dealer).total
            if hand_of(dealer[:2]).total == 21:
                assert {len(seat) for seat in seats} == {2}
            else:
                assert all(hand_of(seat).total >= 12 for seat in seats)


@pytest.mark.parametrize("decks", [1, 2, 6, 8])
@pytest.mark.parametrize("penetration", [0, 50, 90])
def test_a_tray_has_one_right_half_deck_and_stops_at_the_cut_card(drills, decks, penetration):
    rules, halves = {"decks": decks, "penetration": penetration}, [n / 2 for n in range(18)]
    depth = Rules(decks=decks, penetration=penetration or 75).as_dealt.penetration
    for question in drills("numberQuestions", "tray", rules, 100, halves):
        assert 0 < question["discards"] <= 52 * decks * depth / 100
        assert question["accepted"] == [round(2 * decks - question["discards"] / 26) / 2] != [0]


def test_the_true_count_is_rounded_down_on_both_sides_of_zero(drills):
    for decks in (1, 8):
        for asked in drills("numberQuestions", "trueCount", {"decks": decks}, 200, [*range(-9, 9)]):
            assert asked["accepted"] == [floor(asked["runningCount"] / asked["decksLeft"])]
    assert drills("trueCountReason", -1, 2) == "−1 ÷ 2 is −0.5, which rounds down to −1."
    assert drills("trueCountReason", 1, 3) == "+1 ÷ 3 is about 0.3, which rounds down to 0."
    assert drills("trueCountReason", 5, 2.5) == "+5 ÷ 2.5 is +2."


def test_each_play_is_asked_on_both_sides_of_its_index_with_the_engines_answer(drills):
    for rules in RULE_SETS[::3]:
        questions = drills("everyIndexQuestion", rules)
        plays = [IndexPlay(*play) for play in drills("playsFor", rules)]
        rows = {row: cells.split() for row, cells in drills("chartFor", rules).items()}
        for play, above, below in zip(plays, questions[::2], questions[1::2], strict=True):
            assert (above["trueCount"], below["trueCount"]) == (play.index, play.index - 1)
            assert above["best"] == play.move != below["best"], (play, rules)
        for asked in questions:
            hand = hand_of(ranks_of(asked["cards"]))
            position = (hand, asked["upCard"][0], asked["legal"], asked["trueCount"])
            assert asked["best"] == counted_move(rows, plays, *position)
            assert asked["best"] in asked["reason"]
            if len(asked["cards"]) > 2:
                assert rules["surrender"]
                assert "Hard" in asked["reason"]
                assert "if you cannot surrender" in asked["reason"]
            assert asked["problem"] is None


def test_the_best_plays_come_first_and_a_miss_comes_back_on_the_drills_schedule(drills):
    asked = drills("playIndices", 90, [0])
    keys = [question["key"] for question in asked]
    assert [place for place, key in enumerate(keys[:36]) if key == keys[0]] == [0, 4, 13, 34]
    assert len(set(keys[:47])) == 44
    best = [(play.hand, play.up) for play in indices(Rules())[:3]]
    assert asked[0]["newRules"][1].startswith("Hard 16 against a 10, if you cannot surrender: ")
    assert {tuple(key.split("|")[:2]) for key in keys[:7]} == set(best)
    assert not any(question["newRules"] for question in asked[47:])


def test_the_lessons_figures_are_those_of_plan(drills, capsys):
    def report_of(*options, rounds=50_000_000):
        usual = ["--rounds", str(rounds), "--seed", "1", "--jobs", "1", "--json"]
        plan([*usual, *options], standalone_mode=False)
        return json.loads(capsys.readouterr().out)

    report = report_of()
    rows, chips_an_hour = report["byCount"], 10 * 100
    bet = sum(row["share"] * row["bet"] for row in rows)
    measured = {
        "smallestBet": 10 * min(row["bet"] for row in rows),
        "largestBet": 10 * max(row["bet"] for row in rows),
        "betInAnHour": bet * chips_an_hour,
        "winInAnHour": report["mean"] * chips_an_hour,
        "swingOfAnHour": report["sd"] * 10 * 100**0.5,
        "hoursToOutgrowLuck": report["n0"] / 100,
        "bankroll": report["bankrollForSmallRisk"],
    }
    assert drills("worth") == pytest.approx(measured, rel=0.05)
    assert report["mean"] / bet < 0.01
    assert 0.2 < sum(row["share"] for row in rows if row["edge"] > 0) < 0.3
    assert min(row["count"] for row in rows if row["bet"] > 1) == 1
    assert report_of("--blackjack-pays", "6:5", rounds=5_000_000)["high"] < 0
