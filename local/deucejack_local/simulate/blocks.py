"""A worker's job: one block of rounds for each strategy.

A block begins with a full shoe, its own seeds and the strategy's file run afresh. Its result
therefore does not depend on which process plays it, or on what that played before.
"""

import random
import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import redirect_stdout
from itertools import islice
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from deucejack.core.errors import IllegalMove, Malformed
from deucejack.core.shuffle import SEED_BYTES, Shuffle
from deucejack.games.simulation import Misplay, Strategy
from deucejack_local.simulate.options import Plan, simulation_of
from deucejack_local.site import WEB

BLOCK_ROUNDS = 5_000


class Entrant(NamedTuple):
    name: str
    source: str | None
    """None for the chart."""


class Fault(NamedTuple):
    round: int | None
    error: str
    state: Mapping[str, object] | None


def play_block(plan: Plan, block: int, entrant: Entrant) -> list[int] | Fault:
    """What each round won."""
    first, won = block * BLOCK_ROUNDS, []
    simulation = simulation_of(plan.game)
    random.seed(f"strategy {plan.seed} {block}")
    with redirect_stdout(sys.stderr):  # what a strategy prints must not spoil the JSON
        try:
            is_basic = entrant.source is None
            strategy = simulation.basic(plan.chosen, WEB) if is_basic else _load(entrant)
        except (Exception, SystemExit) as error:
            return Fault(None, _told(error, entrant), None)
        rounds = simulation.rounds(plan.chosen, strategy, _shuffles(plan.seed, block))
        try:
            for chips in islice(rounds, min(BLOCK_ROUNDS, plan.rounds - first)):
                won.append(chips)
        except Misplay as misplay:
            cause = _told(misplay.__cause__ or misplay, entrant)
            return Fault(first + len(won) + 1, cause, misplay.state)
    return won


def _shuffles(seed: int, block: int) -> Iterator[Shuffle]:
    source = random.Random(f"cards {seed} {block}")
    while True:
        yield Shuffle(source.randbytes(SEED_BYTES))


def _load(entrant: Entrant) -> Strategy:
    path = Path(entrant.name).resolve()
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # so that it can import the files beside it
    module = sys.modules["strategy"] = ModuleType("strategy")
    module.__file__ = str(path)
    exec(compile(entrant.source or "", entrant.name, "exec", dont_inherit=True), vars(module))
    if not callable(getattr(module, "move", None)):
        raise Malformed("The file defines no move(state).")
    return Strategy(module.move, getattr(module, "bet", None))


def _told(error: BaseException, entrant: Entrant) -> str:
    if isinstance(error, IllegalMove | Malformed):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)
    lines = [f" (line {frame.lineno})" for frame in frames if frame.filename == entrant.name]
    return f"{type(error).__name__}: {error}{''.join(lines[-1:])}"
