"""What is to be played, and how it is cut into blocks."""

from typing import NamedTuple

from deucejack.games.simulation import FLAT_BET, Chosen, Limits

BLOCK_ROUNDS = 5_000


class Entrant(NamedTuple):
    name: str
    source: str | bytes | None
    """A file's text, or a pickled `Strategy`. None for the chart."""
    file: str = ""
    import_path: tuple[str, ...] = ()
    """Where the modules that a pickle names are found."""


class Plan(NamedTuple):
    """A sitting is rounds played in a row, from a full shoe and a strategy's file run afresh.

    With limits it is an evening. Without them, each block is one sitting.
    """

    game: str
    chosen: Chosen
    rounds: int
    seed: int
    jobs: int
    time_limit: int
    sitting_rounds: int = BLOCK_ROUNDS
    limits: Limits | None = None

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


def is_ruined(limits: Limits, won: float) -> bool:
    return limits.bank + won < FLAT_BET
