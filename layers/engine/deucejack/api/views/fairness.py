"""The facts that let a player check a deal."""

from typing import Any

from deucejack.api.response import Json
from deucejack.games.seat import Seat
from deucejack.storage.session import Session


def fairness_view(seat: Seat[Any], *, ended: bool) -> Json:
    shuffle = seat.game.shuffle
    return {
        "deal": seat.deal,
        "commitment": shuffle.commitment,
        "clientSeed": shuffle.client_seed,
        "serverSeed": shuffle.server_seed.hex() if ended else None,
        "nextCommitment": seat.next_commitment,
    }


def commitments_view(session: Session) -> Json:
    return {
        name: {"nextCommitment": seat.next_commitment, "deal": seat.deal}
        for name, seat in session.seats.items()
    }
