"""Plays one block for one strategy. Its result depends on the plan and the block's number alone."""

import random
import struct
from collections.abc import Callable, Iterator, Mapping
from ctypes import Structure, c_int64
from functools import cached_property
from hashlib import blake2s, shake_128
from typing import Any, NamedTuple

from deucejack.core.cards import DECK, Card
from deucejack.core.shuffle import SEED_BYTES, Shuffle
from deucejack.games.simulation import Misplay, Strategy, simulated_games, simulation_of
from deucejack.lab.simulator.loading import Loader, loader_of, told
from deucejack.lab.simulator.plan import Entrant, Plan, is_ruined

_PLACES = struct.Struct(f"<{len(DECK)}Q")

Played = list[list[float]]
"""For each sitting, what each round won. Ruin cuts a sitting short."""


class Fault(NamedTuple):
    round: int | None
    """None if the file was being loaded."""
    error: str
    state: Mapping[str, object] | None


class Pulse(Structure):
    """How far a block has come, in a form that another process can watch."""

    _fields_ = (("round", c_int64), ("calls", c_int64))
    round: int
    """0 while the file is being loaded."""
    calls: int
    """Goes up whenever the strategy's code is started."""


class _QuickShuffle(Shuffle):
    """Uses hashes that are quicker than HMAC, since nobody proves these deals, or stacks them."""

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        places = _PLACES.unpack(shake_128(self.server_seed).digest(_PLACES.size))
        place_of = dict(zip(DECK, places, strict=True))
        return tuple(sorted(DECK, key=place_of.__getitem__))

    def signer(self) -> Callable[[bytes], bytes]:
        seed = self.server_seed
        return lambda name: blake2s(seed + name, digest_size=8).digest()


def play_block(plan: Plan, block: int, entrant: Entrant, pulse: Pulse) -> Played | Fault:
    played = []
    try:
        loader = loader_of(entrant)
        for sitting in plan.sittings_in(block):
            random.seed(f"strategy {plan.seed} {sitting}")
            strategy = _watched(loader, pulse) if loader else Strategy()
            played.append(_play_sitting(plan, sitting, strategy, pulse))
        if loader:
            loader.unload()
    except Misplay as misplay:
        cause = misplay.__cause__ or misplay
        what = _meant_for_another_game(cause, plan.game) + told(cause, entrant.file)
        return Fault(pulse.round, what, misplay.state)
    except BaseException as error:
        return Fault(pulse.round or None, told(error, entrant.file), None)
    return played


def _meant_for_another_game(error: BaseException, game: str) -> str:
    match error:
        case KeyError(args=[str(field)]) if field not in simulation_of(game).shown:
            for other in simulated_games():
                if field in simulation_of(other).shown:
                    return f"It seems written for --game {other}, since {game} has no {field!r}. "
    return ""


def _watched(loader: Loader, pulse: Pulse) -> Strategy:
    def counted(function: Callable[[Any], object]) -> Callable[[Any], object]:
        def call(state: Any) -> object:
            pulse.calls += 1
            return function(state)

        return call

    pulse.round = 0
    pulse.calls += 1
    move, bet = loader.run_afresh()
    return Strategy(counted(move) if move else None, counted(bet) if bet else None)


def _play_sitting(plan: Plan, sitting: int, strategy: Strategy, pulse: Pulse) -> list[float]:
    limits, shuffles = plan.limits, _shuffles(plan.seed, sitting)
    rounds = simulation_of(plan.game).rounds(plan.chosen, strategy, shuffles, limits)
    won, total = [], 0.0
    for number in plan.rounds_in(sitting):
        pulse.round = number
        won.append(chips := next(rounds))
        total += chips
        if limits and is_ruined(limits, total):
            break
    return won


def _shuffles(seed: int, sitting: int) -> Iterator[Shuffle]:
    source = random.Random(f"cards {seed} {sitting}")
    while True:
        yield _QuickShuffle(source.randbytes(SEED_BYTES))
