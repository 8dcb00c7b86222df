"""What the simulator needs from a game. A game offers it as SIMULATION, in simulation.py."""

from collections.abc import Callable, Collection, Iterator, Mapping
from importlib.util import find_spec
from typing import Any, NamedTuple

from deucejack.api.fields import Field
from deucejack.core.shuffle import Shuffle
from deucejack.games import GAMES, module_of

FLAT_BET = 10

Chosen = Mapping[str, Any]
"""A value for each of a simulation's options, by its name."""


class Strategy(NamedTuple):
    """Both are given the API's state, less `review` and `fairness`."""

    move: Callable[[Any], object] | None = None
    """None plays the game's chart, for which no state need be built."""
    bet: Callable[[Any], object] | None = None


class Limits(NamedTuple):
    bank: int
    """The chips to start with."""
    max_bet: int


class Misplay(Exception):
    """A strategy raised, or asked for what the rules forbid. That error is the `__cause__`."""

    def __init__(self, state: Mapping[str, object]) -> None:
        self.state = state


class Simulation(NamedTuple):
    options: tuple[Field[Any], ...]
    rounds: Callable[[Chosen, Strategy, Iterator[Shuffle], Limits | None], Iterator[float]]
    """Plays a round with each shuffle, and gives the chips that it won.

    Without limits the bank never ends. With them, the caller stops once it is below FLAT_BET.
    """
    takes_bets: bool
    shown: Collection[str]
    """The fields of the state that a strategy is given."""
    as_played: Callable[[Chosen], Chosen] = lambda chosen: chosen
    """The options as they take effect, where one limits another."""


def simulated_games() -> list[str]:
    return [name for name in GAMES if find_spec(f"deucejack.games.{name}.simulation")]


def simulation_of(game: str) -> Simulation:
    simulation: Simulation = module_of(game, "simulation").SIMULATION
    return simulation
