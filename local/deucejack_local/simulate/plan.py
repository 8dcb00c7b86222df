"""What is to be played, and how it is cut into blocks."""

from importlib.util import find_spec
from typing import NamedTuple

from deucejack.games import GAMES, module_of
from deucejack.games.simulation import FLAT_BET, Chosen, Limits, Simulation

BLOCK_ROUNDS = 5_000


class Entrant(NamedTuple):
    name: str
    source: str | None
    """None for the chart."""


class Plan(NamedTuple):
    """A sitting is rounds played in a row, from a full shoe and a strategy's file run afresh.

    With limits it is an evening. Without them, each block is one sitting.
    """

    game: str
    chosen: Chosen
    rounds: int
    sitting_rounds: int
    limits: Limits | None
    seed: int
    jobs: int
    time_limit: int

    @property
    def sittings(self) -> int:
        return -(-self.rounds // self.sitting_rounds)

    @property
    def blocks(self) -> int:
        return -(-self.sittings // self._sittings_a_block)

    @property
    def _sittings_a_block(self) -> int:
        return max(1, BLOCK_ROUNDS // self.sitting_rounds)

    def sittings_in(self, block: int) -> range:
        first = block * self._sittings_a_block
        return range(first, min(first + self._sittings_a_block, self.sittings))

    def rounds_in(self, sitting: int) -> range:
        """Their numbers in the whole run, from 1."""
        before = sitting * self.sitting_rounds
        return range(before + 1, min(before + self.sitting_rounds, self.rounds) + 1)


def is_ruined(limits: Limits, won: int) -> bool:
    return limits.bank + won < FLAT_BET


def simulated_games() -> list[str]:
    return [name for name in GAMES if find_spec(f"deucejack.games.{name}.simulation")]


def simulation_of(game: str) -> Simulation:
    simulation: Simulation = module_of(game, "simulation").SIMULATION
    return simulation
