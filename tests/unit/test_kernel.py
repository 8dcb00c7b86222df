"""The fast kernel plays the engine's game, and meets another kernel's figures."""

import random
from collections import Counter
from dataclasses import replace
from math import floor, hypot

import numpy as np
import pytest

from deucejack import Rules, house_edge
from deucejack.blackjack.counting import COUNTS, HI_LO, running_count
from deucejack.blackjack.planning.findings import weigh
from deucejack.blackjack.planning.ramps import bet_at
from deucejack.blackjack.planning.runs import Run
from deucejack.blackjack.planning.stakes import OPTIONS, read_stakes
from deucejack.blackjack.round import Terms, opening
from deucejack.blackjack.shoe import full_shoe
from deucejack.core.hand import points
from deucejack.core.shuffle import Shuffle
from deucejack.lab.counter import kernel, pieces
from deucejack.lab.counter.playing import BLOCK_ROUNDS, by_the_indices, compiled_play, play_rounds
from deucejack.lab.counter.tables import Strategy, new_shoe, tables_for
from deucejack.lab.planner.planning import Player, play_run
from tests.support.counting import PLAIN, REFERENCES, cards_worth, played, worth_like
from tests.support.rules import random_rules

pytestmark = pytest.mark.slow  # the first to run compiles the kernel

REACH = 3
LONG_RUN = 50_000_000


def whimsical(tags):
    """Any legal move may come up, and may change with each true count."""

    def choose(hand, up_card, legal, count):
        if "insure" in legal:
            return legal[count % 2]
        whim = hash((hand.total, hand.soft, len(legal), points(up_card), count))
        return "split" if "split" in legal and whim % 7 else legal[whim // 7 % len(legal)]

    return Strategy(tags, choose, range(-REACH, REACH + 1))


def greedy(hand, _up_card, legal, _count):
    """Takes all the cards that it can."""
    return next(move for move in ("insure", "split", "hit", "stand") if move in legal)


class SideBySide:
    """Deals each of the kernel's rounds again on the engine, from the engine's own shoe."""

    def __init__(self, rules, strategy, seed):
        self.rules = rules
        self.strategy = strategy
        self.tables = tables_for(rules, strategy, REACH)
        self.play = compiled_play(self.tables)
        self.kernels_shoe = new_shoe(self.tables)
        self.progress = kernel.Progress(0, 0, np.uint64(seed))
        self.shoe = full_shoe(rules.decks)
        self.seen = Counter()

    def play_a_round(self):
        before = self.progress.at
        is_new_shoe = self.shoe.is_spent(self.rules)
        self.shoe = self.shoe.for_next_round(self.rules)
        count = self.true_count(self.shoe.composition)
        tally = np.zeros((2 * REACH + 1, 3), np.int64)
        at, shuffled, chance = self.play(1, self.tables, self.kernels_shoe, self.progress, tally)
        self.progress = kernel.Progress(at, shuffled, np.uint64(chance))
        ran_out = not is_new_shoe and at < before
        values = self.kernels_shoe.cards[0 if is_new_shoe or ran_out else before : at].tolist()

        game = self.on_the_engine(cards_worth(values, self.shoe))
        assert len(game.shoe.dealt) == len(values)
        assert tally[count + REACH].tolist() == [1, game.change, game.change**2], game
        self.shoe = game.shoe
        self.seen.update([*game.moves, *game.outcomes, f"{len(game.hands)} hands"])
        self.seen["ran out"] += ran_out

    def on_the_engine(self, cards):
        shuffle = Shuffle(bytes(32), stacked=cards)
        terms = Terms(self.rules, self.shoe, bank=1000, bet=pieces.BET)
        game = replace(opening(shuffle._replace(stacked=cards[:4]), terms), shuffle=shuffle)
        while game.possible_moves:
            count = self.true_count(game.unseen)
            move = self.strategy.choose(game.hand, game.up_card, game.possible_moves, count)
            game = game.apply(move)
        return game

    def true_count(self, unseen):
        cards, judge = sum(unseen), self.strategy.judge
        if judge:
            cards = 52 * judge * max(1, floor(cards / 52 / judge + 0.5))
        floored = int(running_count(unseen, self.strategy.tags) * 52 // cards)
        return min(max(floored, -REACH), REACH)


def test_each_round_settles_as_on_the_engine_under_random_rules():
    seen = Counter()
    for seed in range(40):
        chance = random.Random(seed)
        tags = chance.choice(list(COUNTS.values()))
        strategy = whimsical(tags)._replace(judge=(None, None, 0.5, 1)[seed % 4])
        table = SideBySide(random_rules(chance), strategy, seed)
        for _ in range(250):
            table.play_a_round()
        seen += table.seen
    every_kind = "hit stand double split surrender insure decline blackjack win draw lose"
    assert {*every_kind.split(), "2 hands", "3 hands", "4 hands"} <= seen.keys()


@pytest.mark.parametrize("decks", [2, 4, 8])
@pytest.mark.parametrize("seed", range(4))
def test_a_shoe_that_runs_out_goes_on_with_its_discards(decks, seed):
    rules = random_rules(random.Random(seed), decks=decks, penetration=90, max_hands=4)
    table = SideBySide(rules, Strategy(HI_LO, greedy, []), seed)
    size = 52 * decks
    at = table.tables.most_dealt
    # The last cards are the lowest, with twos enough to split, so one round takes them all.
    last = [2, 3, 2, 3, 2, 2] + [1] * (4 * decks) + [2] * (4 * decks - 4) + [3] * (4 * decks - 2)
    last += [4, 4]
    last = last[: size - at]
    gone = list((Counter(table.kernels_shoe.cards[:size].tolist()) - Counter(last)).elements())
    table.kernels_shoe.cards[:size] = gone + last
    table.kernels_shoe.running[1 : size + 1] = np.cumsum(table.tables.tags[gone + last])
    table.progress = table.progress._replace(at=at, shuffled=size)
    table.shoe = table.shoe.dealing(Shuffle(bytes(32), stacked=cards_worth(gone, table.shoe)), at)

    table.play_a_round()
    assert table.seen["ran out"] == 1
    for _ in range(100):
        table.play_a_round()


@pytest.mark.parametrize("decks", [1, 8])
def test_the_quick_true_count_is_the_floored_one(decks):
    reach = 60_000
    tables = tables_for(Rules(decks=decks), Strategy(HI_LO, greedy, []), reach=0)._replace(
        reach=reach
    )
    for unseen in range(1, 52 * decks + 1):
        for running in (-1000, -unseen, -13, -1, 0, 1, 3, unseen, 1000):
            row = pieces.row_of_count.py_func(tables, running, 52 * decks - unseen)
            assert int(row) - reach == floor(running * 52 / unseen)


def test_a_shuffling_machine_gives_the_solvers_house_edge():
    rules = Rules(decks=8, penetration=0, dealer_peeks=False, blackjack_pays="6:5")
    rounds = 20_000_000
    tables = tables_for(rules, by_the_indices(rules, HI_LO, []), REACH)
    at_zero, won, _ = play_rounds(tables, rounds, seed=0, jobs=1)[0]
    assert at_zero == rounds
    assert -won / rounds == pytest.approx(house_edge(rules), abs=3 * 1.15 / rounds**0.5)


def test_one_seed_gives_one_result_on_any_number_of_cores():
    tables = tables_for(PLAIN, by_the_indices(PLAIN, HI_LO, []), REACH)
    rounds = 3 * BLOCK_ROUNDS + 7
    alone, shared, other = (
        play_rounds(tables, rounds, seed=seed, jobs=jobs) for seed, jobs in [(1, 1), (1, 3), (2, 3)]
    )
    assert alone == shared != other
    assert sum(played for played, _, _ in alone.values()) == rounds


@pytest.mark.parametrize("has_indices", [False, True])
def test_the_reference_figures(has_indices):
    """`make bench ONLY=plan` holds them tighter, over the references' own number of rounds."""
    results = played(has_indices, LONG_RUN, jobs=1)
    for reference in REFERENCES:
        if reference.has_indices == has_indices:
            worth = worth_like(reference, results)
            margin = 1.5 * hypot(worth.high - worth.mean, reference.margin)
            if reference.ramp is None:  # ramps a unit apart have much the same SCORE
                assert worth.score == pytest.approx(reference.score, rel=2 * margin / worth.mean)
            else:
                assert worth.mean == pytest.approx(reference.mean, abs=margin)
                assert worth.sd == pytest.approx(reference.sd, abs=0.006)
    if not has_indices:
        assert results[0].rounds / LONG_RUN == pytest.approx(0.266, abs=0.001)
        assert results[2].won / results[2].rounds == pytest.approx(0.0085, abs=0.0013)


def plain_plan(**asked):
    """Flat or counting, by the chart alone."""
    stakes = read_stakes(asked.pop("ramp", None), **{one.name: None for one in OPTIONS} | asked)
    return weigh(Run(PLAIN, played(False, LONG_RUN, jobs=1)), stakes)


def test_the_reference_trip_and_fits():
    flat = plain_plan(spread=1, hours=4, trip_bankroll=300)
    assert flat.trip.ruin == pytest.approx(0.213, abs=0.002)

    given = plain_plan(ramp="1:3,2:7,3:10,4:15,6:16")
    margin = given.worth.high - given.worth.mean
    assert given.worth.mean == pytest.approx(0.0187, abs=1.5 * margin)
    # A fit spends a lucky run's edge on larger bets, so luck moves it three times as far.
    fitted = plain_plan(bankroll=20_000, spread=16, risk=5)
    assert 0.049 < fitted.risk_of_ruin <= 0.05
    assert fitted.worth.mean == pytest.approx(0.0187, abs=3 * margin)
    bets = [bet_at(count, fitted.ramp, None) for count in (0, 1, 2, 3, 4, 6)]
    assert bets == pytest.approx([1, 3, 7, 10, 15, 16], abs=2)

    assert plain_plan(bankroll=5000, spread=12, risk=5).is_too_risky


def test_a_limit_on_doubling_costs_a_counter_more_than_its_house_edge_says():
    """Which is why no table's plan is worked out from another's."""
    limited = replace(PLAIN, double_on="10-11")
    run = play_run(limited, Player(indices=0), rounds=LONG_RUN, seed=0, jobs=1)
    usual = plain_plan(ramp="1:2,2:4,3:8,4:12")
    staked = sum(row.share * row.bet for row in usual.rows)
    estimate = usual.worth.mean - staked * (house_edge(limited) - house_edge(PLAIN))
    assert weigh(run, usual.stakes).worth.high < estimate
