"""The parts that every game's answers share. A type's name here is its name in OpenAPI."""

import time
from typing import Annotated, Any

# Before Python 3.12, pydantic reads only these two and not the standard library's.
from typing_extensions import TypeAliasType, TypedDict

from deucejack.core.schema import Schema
from deucejack.core.seat import Seat
from deucejack.core.shares import Shares

Card = TypeAliasType(
    "Card",
    Annotated[
        str,
        Schema(pattern="^[A2-9TJQK][SHDC]$", description="Rank, then suit, as in TS."),
    ],
)
Hex32 = TypeAliasType("Hex32", Annotated[str, Schema(pattern="^[0-9a-f]{64}$")])
Chance = TypeAliasType("Chance", Annotated[float, Schema(minimum=0, maximum=1)])
Count = Annotated[int, Schema(minimum=0)]
Moment = Annotated[str, Schema(format="date-time")]


class Fairness(TypedDict):
    """The facts that let a player check a deal."""

    deal: Annotated[int, Schema(minimum=1)]
    commitment: Hex32
    clientSeed: str
    serverSeed: Annotated[Hex32 | None, Schema(description="Null until the deal ends.")]
    nextCommitment: Hex32


class Ending(TypedDict):
    """What a history entry adds to a state, besides its result."""

    endedAt: Moment
    stacked: list[Card]


class Hand(TypedDict):
    """A face-down card is null, and is left out of the total."""

    cards: Annotated[list[Card | None], Schema(minItems=2)]
    total: Annotated[int, Schema(minimum=2)]
    soft: bool


class Chances(TypedDict):
    win: Chance
    draw: Chance
    lose: Chance
    ev: float


def fairness_view(seat: Seat[Any], *, ended: bool) -> Fairness:
    shuffle = seat.round.shuffle
    return {
        "deal": seat.deal,
        "commitment": shuffle.commitment,
        "clientSeed": shuffle.client_seed,
        "serverSeed": shuffle.server_seed.hex() if ended else None,
        "nextCommitment": seat.next_commitment,
    }


def moment_view(seconds: int) -> Moment:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))


def chances_view(shares: Shares) -> Chances:
    whole = sum(shares)
    return {
        "win": shares.win / whole,
        "draw": shares.draw / whole,
        "lose": shares.lose / whole,
        "ev": shares.ev,
    }
