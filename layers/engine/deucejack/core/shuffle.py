"""The provable shuffle: a deck order that follows from two seeds and nothing else."""

import hashlib
import hmac
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from deucejack.core.cards import DECK, Card

SEED_BYTES = 32


def commitment_to(server_seed: bytes) -> str:
    return hashlib.sha256(server_seed).hexdigest()


class Shuffle(NamedTuple):
    """The seeds of one deal, and the cards that they choose.

    >>> Shuffle(bytes(32), "hello").deck[:6]
    ('3D', '2H', 'KD', '2S', 'KH', '5D')
    """

    server_seed: bytes
    client_seed: str = ""
    stacked: tuple[Card, ...] = ()

    def __repr__(self) -> str:
        return f"Shuffle(commitment={self.commitment!r})"  # a live seed must reach no log

    @property
    def commitment(self) -> str:
        return commitment_to(self.server_seed)

    @property
    def deck(self) -> tuple[Card, ...]:
        rest = _shuffled(self.server_seed, self.client_seed)
        return (
            (*self.stacked, *(card for card in rest if card not in self.stacked))
            if self.stacked
            else rest
        )

    def signer(self) -> Callable[[bytes], bytes]:
        """Gives the HMAC of the client seed, a colon and a name."""
        return _signer(self.server_seed, self.client_seed)


@lru_cache(maxsize=256)  # a round is replayed to read it, to review it and to move in it
def _shuffled(server_seed: bytes, client_seed: str) -> tuple[Card, ...]:
    sign = _signer(server_seed, client_seed)
    return tuple(sorted(DECK, key=lambda card: sign(card.encode())))


@lru_cache(maxsize=16)
def _signer(server_seed: bytes, client_seed: str) -> Callable[[bytes], bytes]:
    # Not hmac.digest, which sets the key up again, and gives up the GIL, for each card.
    keyed = hmac.new(server_seed, f"{client_seed}:".encode(), "sha256")

    def sign(name: bytes) -> bytes:
        signature = keyed.copy()
        signature.update(name)
        return signature.digest()

    return sign
