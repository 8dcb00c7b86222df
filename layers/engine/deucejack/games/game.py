"""What sessions and storage need from a game, without knowing its rules."""

from collections import Counter
from typing import ClassVar, Protocol, Self, TypeVar

from deucejack.games.shuffle import Shuffle


class Game(Protocol):
    name: ClassVar[str]
    """The game's prefix in routes and in stored keys."""

    @property
    def shuffle(self) -> Shuffle:
        """The deck of the current deal."""

    @property
    def practice(self) -> bool: ...

    @property
    def deal_ended(self) -> bool:
        """True once the current deal has no secrets left."""

    @property
    def counts(self) -> Counter[str]:
        """What this game has earned for the global stats so far. Counts only grow."""

    def replaced(self) -> Self:
        """The game as it stands when a new one takes its place."""


G = TypeVar("G", bound=Game)
