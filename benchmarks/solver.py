"""The casino's solver on the first decisions of six decks, beside plain memoised recursion."""

import os
import random
import time
from collections.abc import Callable
from itertools import accumulate
from statistics import median

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from benchmarks.report import print_table
from deucejack.blackjack.first_round import first_deals
from deucejack.blackjack.odds import odds
from deucejack.blackjack.rules import Rules
from deucejack.blackjack.shoe import composition_without
from deucejack.blackjack.solver.draws import draws, finishes
from deucejack.core.hand import BEST_TOTAL, Hand, points
from tests.support.plain_solver import PlainSolver

RULES = Rules()
REPEATS, SAMPLED = 5, 300

Position = tuple[Hand, str]


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return (time.perf_counter() - started) * 1000


def solver_ms(position: Position) -> float:
    return median(milliseconds(lambda: odds(*position, RULES)) for _ in range(REPEATS))


def first_time_ms(position: Position) -> float:
    draws.cache_clear()
    finishes.cache_clear()
    return milliseconds(lambda: odds(*position, RULES))


def recursion_ms(position: Position) -> float:
    """Stand, hit and double. It is spared the splits, which would take it hours."""
    hand, up_card = position
    plain, cards = PlainSolver(points(up_card), RULES), tuple(sorted(map(points, hand.cards)))
    unseen, found = composition_without(RULES.decks, (*hand.cards, up_card)), list[float]()
    moves = (plain.stand, plain.hit, plain.double)
    taken = milliseconds(lambda: found.extend(move(cards, unseen) for move in moves))
    solved = odds(hand, up_card, RULES).ev.values()
    if max(abs(one - other) for one, other in zip(found, solved, strict=False)) > 1e-9:
        raise RuntimeError(f"The two disagree on {position}.")
    return taken


def weighted_median(times: dict[Position, float], chances: dict[Position, float]) -> float:
    ordered = sorted(times, key=times.__getitem__)
    reached = accumulate(chances[position] for position in ordered)
    half = sum(chances.values()) / 2
    return next(times[one] for one, share in zip(ordered, reached, strict=True) if share >= half)


def main() -> None:
    chances = {
        (hand, up_card): chance
        for hand, up_card, chance in first_deals(RULES.decks)
        if hand.total < BEST_TOTAL
    }
    rows = []
    for name, timer in (("Warm", solver_ms), ("With no lists built yet", first_time_ms)):
        times = {position: timer(position) for position in chances}
        worst = max(times, key=times.__getitem__)
        slowest = f"{times[worst]:.0f} ms ({','.join(worst[0].cards)} against {worst[1]})"
        rows.append((name, f"{weighted_median(times, chances):.2f} ms", slowest))
    print_table([f"All {len(chances)} first decisions", "Median", "Worst"], rows)

    dealt = random.Random(0).choices(list(chances), list(chances.values()), k=SAMPLED)
    timed = {one: (solver_ms(one), recursion_ms(one)) for one in dict.fromkeys(dealt)}
    pairs = [timed[position] for position in dealt]
    rows = []
    for name, summary in (("Median", median), ("Total", sum), ("Worst", max)):
        ours, plain = (summary(side) for side in zip(*pairs, strict=True))
        rows.append(
            (name, f"{ours:,.2f} ms", f"{plain:,.0f} ms, {plain / ours:,.0f} times as long")
        )
    print_table([f"{SAMPLED} seeded deals", "Solver", "Plain recursion"], rows)


if __name__ == "__main__":
    main()
