"""A player's place at one game: the commitment chain, and what each move leaves behind."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Generic

from deucejack.games.game import G
from deucejack.games.shuffle import Shuffle, commitment_to


@dataclass(frozen=True)
class Seat(Generic[G]):
    """A game, the number of its current deal, and the seed already promised for the next."""

    game: G
    deal: int
    next_seed: bytes = field(repr=False)

    @property
    def next_commitment(self) -> str:
        return commitment_to(self.next_seed)

    def move(self, move: Callable[[G], G]) -> "Step[G]":
        """Play on within the current deal."""
        after = replace(self, game=move(self.game))
        just_ended = after.game.deal_ended and not self.game.deal_ended
        return Step(after, _counts(after.game) - _counts(self.game), after if just_ended else None)

    def deal_on(
        self, deal: Callable[[G, Shuffle], G], client_seed: str, fresh_seed: bytes
    ) -> "Step[G]":
        """Give the same game its next deal."""
        game = deal(self.game, Shuffle(self.next_seed, client_seed))
        return Step(Seat(game, self.deal + 1, fresh_seed), _counts(game) - _counts(self.game))

    def start(
        self, start: Callable[[Shuffle], G], client_seed: str, fresh_seed: bytes
    ) -> "Step[G]":
        """Put a new game in this one's place, settling whatever it still owes."""
        settled = self.move(lambda game: game.replaced())
        game = start(Shuffle(self.next_seed, client_seed))
        return Step(
            Seat(game, self.deal + 1, fresh_seed),
            settled.counts + _counts(game),
            None if self.game.deal_ended else settled.seat,
        )


@dataclass(frozen=True)
class EmptySeat:
    """A seat before its first game. It already holds a seed, so that it can commit to it."""

    next_seed: bytes = field(repr=False)
    deal = 0

    @property
    def next_commitment(self) -> str:
        return commitment_to(self.next_seed)

    def start(
        self, start: Callable[[Shuffle], G], client_seed: str, fresh_seed: bytes
    ) -> "Step[G]":
        game = start(Shuffle(self.next_seed, client_seed))
        return Step(Seat(game, 1, fresh_seed), _counts(game))


@dataclass(frozen=True)
class Step(Generic[G]):
    """One move's whole effect. Its three parts are stored together or not at all."""

    seat: Seat[G]
    counts: Counter[str]
    ended: Seat[G] | None = None


def _counts(game: G) -> Counter[str]:
    return Counter() if game.practice else +game.counts  # plus drops the zeros
