"""Gives a session a seat, and so a commitment, at every game before its first deal."""

import secrets
from dataclasses import replace
from typing import Annotated

from typing_extensions import TypedDict

from deucejack.api.request import Request
from deucejack.api.response import Answer
from deucejack.core.schema import DescribedAs, Schema
from deucejack.core.shuffle import SEED_BYTES
from deucejack.games import GAMES
from deucejack.games.views import Count, Hex32
from deucejack.sessions.stored import Session, read_chain, stored_empty_seat
from deucejack.sessions.write_path import Update, update_session


class NextDeal(TypedDict):
    nextCommitment: Hex32
    deal: Annotated[Count, Schema(description="The current deal's number. 0 before the first.")]


def _session_type() -> object:
    return TypedDict("Session", {"sessionId": str} | dict.fromkeys(GAMES, NextDeal))  # type: ignore[operator]


NextDeals = Annotated[dict[str, NextDeal], DescribedAs(_session_type)]


def open_session(request: Request) -> Answer[NextDeals]:
    session, receipt = update_session(
        request, lambda found: Update(with_every_seat(found)), may_create=True
    )
    chains = {name: read_chain(session.seats[name]) for name in GAMES if name in session.seats}
    return Answer(
        {
            name: {"nextCommitment": chain.next_commitment, "deal": chain.deal}
            for name, chain in chains.items()
        },
        receipt,
    )


def with_every_seat(session: Session) -> Session:
    missing = {name: stored_empty_seat(fresh_seed()) for name in GAMES if name not in session.seats}
    return replace(session, seats={**session.seats, **missing})


def fresh_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)
