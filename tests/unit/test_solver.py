"""The solver and its table, against outside figures, a second solver and the real engine."""

import json
import random
from functools import cache
from itertools import product
from math import sqrt

import pytest

from deucejack.core.cards import DECK
from deucejack.core.hand import hand_of
from deucejack.core.shuffle import Shuffle
from deucejack.games.jack import odds_file
from deucejack.games.jack.charts import strategy_json
from deucejack.games.jack.coach import odds
from deucejack.games.jack.odds_file import look_up
from deucejack.games.jack.rules import Blackjack
from deucejack.games.jack.solver import Solver, all_hands, fits_one_deck
from deucejack_local.server.site import PUBLIC
from tests.support import oracle

STRATEGY = PUBLIC / "strategy.json"
FULL_DECK = {value: 16 if value == 10 else 4 for value in range(1, 11)}
POSITIONS = [(hand, up) for hand in all_hands() for up in FULL_DECK if fits_one_deck((*hand, up))]
BEST_PLAY = {"win": 0.47136988, "draw": 0.06515552, "ev": 0.007895291}


@cache
def draws(*seen):
    """Each value that could come next, with its chance."""
    left = {value: copies - seen.count(value) for value, copies in FULL_DECK.items()}
    return [(value, copies / (52 - len(seen))) for value, copies in left.items() if copies]


def deals():
    for first, a in draws():
        for up, b in draws(first):
            for second, c in draws(first, up):
                yield tuple(sorted((first, second))), up, a * b * c


def test_the_committed_charts_and_a_sample_of_the_table_are_current():
    """test_casino_charts.py holds the whole table to a digest of the solver's source."""
    assert len(POSITIONS) == 19_620
    assert strategy_json() == STRATEGY.read_text(), "run `make odds`"
    for (hand, up), stands_on in product(random.Random(1).sample(POSITIONS, 20), (17, 18)):
        solved, saved = Solver(up, stands_on).solve(hand), look_up(hand, up, stands_on)
        assert saved.should_hit == solved.should_hit
        for exact, rounded in zip(solved[:3], saved[:3], strict=True):
            due = [share / sum(exact) * odds_file.SCALE for share in exact]
            assert rounded == pytest.approx(due, abs=2)


# Wizard of Odds, blackjack appendix 2b: one deck, the dealer stands on all 17s.
@pytest.mark.parametrize(
    ("up", "published"),
    [
        (2, [0.138976, 0.131762, 0.131815, 0.123948, 0.120526, 0.352973]),
        (6, [0.166948, 0.106454, 0.107192, 0.100705, 0.097878, 0.420823]),
        (7, [0.372345, 0.138583, 0.077334, 0.078897, 0.072987, 0.259854]),
    ],
)
def test_the_dealers_finishes_match_the_published_ones(up, published):
    dealer = Solver(up, 17).dealer_finishes(hand=())
    assert [orders / sum(dealer) for orders in dealer] == pytest.approx(published, abs=1e-6)


# The first two figures are from Eric Farmer's analyser. Two separate solvers agree on the others.
@pytest.mark.parametrize(
    ("hand", "up", "expected"),
    [
        ("T2", "4", [-0.211838882, -0.193955439, -0.028870717, -0.150455744]),
        ("22", "2", [-0.290802723, -0.113174088, -0.096874587, 0.018326458]),
        ("A7", "9", [-0.178831863, -0.086957517, -0.247075510, -0.088448023]),
        ("97", "7", [-0.507326854, -0.374945054, 0.008406106, -0.402106089]),
    ],
)
def test_expected_values_match_the_reference(hand, up, expected):
    solutions = [odds(hand_of(tuple(hand)), up, rule) for rule in (17, 18)]
    found = [move.ev for solution in solutions for move in (solution.stand, solution.hit)]
    assert found == pytest.approx(expected, abs=2e-7)


def test_the_worth_of_best_play():
    win = draw = ev = 0
    for hand, up, chance in deals():
        solution = look_up(hand, up, 18)
        best = solution.hit if solution.should_hit else solution.stand
        win += chance * best.win / odds_file.SCALE
        draw += chance * best.draw / odds_file.SCALE
        ev += chance * best.ev
    assert {"win": win, "draw": draw, "ev": ev} == pytest.approx(BEST_PLAY, abs=1e-7)


def test_the_cost_of_playing_as_in_a_casino():
    @cache
    def worth(hand, up):
        if sum(hand) > 21:
            return -1
        if not look_up(hand, up, 17).should_hit:
            return look_up(hand, up, 18).stand.ev
        return sum(p * worth(tuple(sorted((*hand, card))), up) for card, p in draws(*hand, up))

    differing = [
        (hand, up, chance)
        for hand, up, chance in deals()
        if look_up(hand, up, 17).should_hit != look_up(hand, up, 18).should_hit
    ]
    assert sum(p * worth(hand, up) for hand, up, p in deals()) == pytest.approx(
        -0.0274404, abs=1e-7
    )
    assert len({(hand, up) for hand, up, _ in differing}) == 79
    assert sum(chance for *_, chance in differing) == pytest.approx(0.196, abs=5e-4)


def test_the_chart_marks_those_same_79_hands():
    rows = json.loads(STRATEGY.read_text())["hands"]
    cells = [pair for row in rows for pair in zip(row["here"], row["casino"], strict=True)]
    assert (len(cells), sum(here != casino for here, casino in cells)) == (550, 79)


@cache
def total(values):
    return oracle.total([oracle.RANKS[value - 1] for value in values])


def slow_solution(hand, up, stands_on):
    """Plain recursion over the cards drawn. Gives (win, draw) to stand and to hit."""

    def mix(branches):
        return tuple(sum(p * part[at] for p, part in branches if part[at]) for at in (0, 1))

    @cache
    def stand(mine, theirs):
        if total(theirs) >= stands_on:
            return int(not total(mine) <= total(theirs) <= 21), int(total(mine) == total(theirs))
        return mix(
            [(p, stand(mine, (*sorted((*theirs, c)),))) for c, p in draws(*sorted(mine + theirs))]
        )

    @cache
    def hit(mine):
        return mix([(p, best((*sorted((*mine, card)),))) for card, p in draws(*mine, up)])

    def best(mine):
        if total(mine) > 21:
            return 0, 0
        return max(stand(mine, (up,)), hit(mine), key=lambda move: 2 * move[0] + move[1])

    return stand(hand, (up,)), hit(hand)


SAMPLE = [*random.Random(4).sample(POSITIONS, 40), ((1, 6), 10), ((4, 5), 9), ((1, 1, 1, 1, 7), 7)]


@pytest.mark.parametrize(("position", "stands_on"), list(product(SAMPLE, (17, 18))), ids=str)
@pytest.mark.slow
def test_a_slow_second_solver_agrees(position, stands_on):
    stand, hit = slow_solution(*position, stands_on)
    solution = look_up(*position, stands_on)
    found = [share / odds_file.SCALE for share in (*solution.stand[:2], *solution.hit[:2])]
    assert found == pytest.approx([*stand, *hit], abs=2e-7)
    assert solution.should_hit == (2 * hit[0] + hit[1] > 2 * stand[0] + stand[1])


def test_every_position_adds_up_and_names_the_better_move():
    for (hand, up), stands_on in product(POSITIONS, (17, 18)):
        dealer, stand, hit, should_hit = look_up(hand, up, stands_on)
        assert min(*dealer, *stand, *hit) >= 0
        assert sum(dealer) == sum(stand) == sum(hit) == odds_file.SCALE
        assert should_hit == (hit.margin > stand.margin)


@pytest.mark.slow
def test_best_play_through_the_real_engine_wins_what_the_solver_says(monkeypatch):
    chance, games, winners = random.Random(2), 30_000, []
    # The real shuffle would take most of the time, and has tests of its own.
    monkeypatch.setattr(Shuffle, "deck", property(lambda _: deck))
    for _ in range(games):
        deck = tuple(sorted(DECK, key=lambda _: chance.random()))
        game = Blackjack.start(Shuffle(bytes(32)))
        while not game.user.bust and odds(game.user, game.computer.cards[0]).should_hit:
            game = game.apply("hit")
        winners.append(game.apply("stand").settled().winner)
    for winner, share in (("user", BEST_PLAY["win"]), ("draw", BEST_PLAY["draw"])):
        three_sigma = 3 * sqrt(share * (1 - share) / games)
        assert winners.count(winner) / games == pytest.approx(share, abs=three_sigma)
