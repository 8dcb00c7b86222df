"""Everything kept about one player, as an immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from deucejack.games.seat import EmptySeat, Seat

LIFETIME_SECONDS = 30 * 24 * 60 * 60
KEYS_KEPT = 16
WRITES_KEPT = 16


@dataclass(frozen=True)
class Session:
    version: int = 0
    expires_at: int = 0
    seats: Mapping[str, Seat[Any] | EmptySeat] = field(default_factory=dict)
    keys: tuple[tuple[str, str], ...] = ()
    """Digests of the latest idempotency keys, each with its request's, oldest first."""
    writes: tuple[str, ...] = ()
    """Ids of the latest writes, oldest first: one for each version up to this one."""

    def write_that_made(self, version: int) -> str | None:
        """The id of the write behind `version`, unless it is too old (or too new) to be known."""
        age = self.version - version
        return self.writes[-1 - age] if 0 <= age < len(self.writes) else None
