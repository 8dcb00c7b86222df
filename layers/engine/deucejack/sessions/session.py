"""Everything kept about one player, as an immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from deucejack.api.response import Json

LIFETIME_SECONDS = 30 * 24 * 60 * 60
KEYS_KEPT = 16
WRITES_KEPT = 16


@dataclass(frozen=True)
class Session:
    owner: str = field(default="", repr=False)
    """The key that it is stored under."""
    version: int = 0
    expires_at: int = 0
    seats: Mapping[str, Json] = field(default_factory=dict, repr=False)
    """Each game's seat, as stored. A request opens only the one that it plays at."""
    keys: tuple[tuple[str, str], ...] = ()
    """Digests of the latest idempotency keys, each with its request's, oldest first."""
    writes: tuple[str, ...] = ()
    """Ids of the latest writes, oldest first: one for each version up to this one."""

    def kept_until(self, moment: int) -> "Session":
        """Its life is never shortened, since a challenge may need it for longer than a move."""
        return replace(self, expires_at=max(self.expires_at, moment))

    def write_that_made(self, version: int) -> str | None:
        """The id of the write behind `version`, unless it is too old (or too new) to be known."""
        age = self.version - version
        return self.writes[-1 - age] if 0 <= age < len(self.writes) else None
