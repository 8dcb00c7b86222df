"""The one write path: read a session, apply a pure change, and commit it exactly once."""

import hashlib
import json
import secrets
import time
from base64 import urlsafe_b64encode
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from deucejack.api.errors import KeyReused, NoSession
from deucejack.api.request import Request
from deucejack.api.response import Receipt
from deucejack.api.telemetry import publish_counts
from deucejack.games.catalogue import GAME_NAMES
from deucejack.games.seat import EmptySeat, Step
from deucejack.games.shuffle import SEED_BYTES
from deucejack.storage.errors import Busy, Unavailable, VersionConflict
from deucejack.storage.format import deal_record, owner_of, read_session, session_record
from deucejack.storage.selection import current_store
from deucejack.storage.session import KEYS_KEPT, LIFETIME_SECONDS, WRITES_KEPT, Session
from deucejack.storage.store import Write

ATTEMPTS = 8

Change = Callable[[Session], Step[Any] | None]


def fresh_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def live_session(request: Request) -> Session:
    session = _load(request.session_id)
    if session is None:
        raise _no_session(request)
    return session


def update(request: Request, change: Change, *, may_create: bool) -> tuple[Session, Receipt]:
    """Apply `change` to the request's session once, whatever else is writing to it."""
    session_id, session = request.session_id, _load(request.session_id)
    if session is None and may_create:
        # Hex, because an id that began with "-" would pass for an option on a command line.
        session_id, session = secrets.token_hex(16), Session()
    for _ in range(ATTEMPTS):
        if session is None:
            raise _no_session(request)
        if _is_replay(request, session):
            return session, _receipt(session_id, session, replayed=True)
        seated = _with_every_seat(session)
        step = change(seated)
        changed = _after(request, seated, step)
        if changed == session:
            return session, _receipt(session_id, session)
        written = _next_version(changed)
        try:
            current_store().commit(_write(session_id, written, step))
        except VersionConflict:
            session = _load(session_id)
            if session is None or not _landed(written, session):
                continue
        if step and step.counts:
            publish_counts(step.seat.game.name, step.counts)
        return written, _receipt(session_id, written)
    raise Busy


def _load(session_id: str) -> Session | None:
    record = current_store().load(owner_of(session_id)) if session_id else None
    session = read_session(record) if record else None
    # DynamoDB's TTL deletes days late, so expiry is judged here.
    return session if session and session.expires_at > time.time() else None


def _landed(written: Session, stored: Session) -> bool:
    """Whether the write that beat ours was ours: the SDK resends one whose answer was lost."""
    winner = stored.write_that_made(written.version)
    if winner is None:
        raise Unavailable("So many moves followed this one that its fate is unknown.")
    return winner == written.writes[-1]


def _is_replay(request: Request, session: Session) -> bool:
    if request.idempotency_key is None:
        return False
    key, fingerprint = _key_entry(request)
    earlier = dict(session.keys).get(key)
    if earlier not in (None, fingerprint):
        raise KeyReused(
            "This Idempotency-Key was used with another route or other fields. Send the first "
            "request again unchanged, or use a new key."
        )
    return earlier is not None


def _key_entry(request: Request) -> tuple[str, str]:
    # Empty fields are left out, so that one added by a later release changes no fingerprint.
    given = {name: value for name, value in request.values.items() if value not in (None, "", ())}
    return _digest(request.idempotency_key), _digest([request.route, given])


def _digest(value: object) -> str:
    digest = hashlib.sha256(json.dumps(value, sort_keys=True).encode()).digest()
    return urlsafe_b64encode(digest[:9]).decode()


def _with_every_seat(session: Session) -> Session:
    missing = {name: EmptySeat(fresh_seed()) for name in GAME_NAMES if name not in session.seats}
    return replace(session, seats={**session.seats, **missing})


def _after(request: Request, session: Session, step: Step[Any] | None) -> Session:
    if step:
        session = replace(session, seats={**session.seats, step.seat.game.name: step.seat})
    if request.idempotency_key is not None:
        # Kept even when the move changed nothing: repeated later, it might.
        session = replace(session, keys=(*session.keys, _key_entry(request))[-KEYS_KEPT:])
    return session


def _next_version(session: Session) -> Session:
    return replace(
        session,
        version=session.version + 1,
        expires_at=int(time.time()) + LIFETIME_SECONDS,
        writes=(*session.writes, secrets.token_urlsafe(6))[-WRITES_KEPT:],
    )


def _write(session_id: str, session: Session, step: Step[Any] | None) -> Write:
    owner, record = owner_of(session_id), session_record(session)
    if step is None:
        return Write(owner, record)
    ended = deal_record(step.ended, int(time.time())) if step.ended else None
    return Write(owner, record, step.seat.game.name, step.counts, ended)


def _receipt(session_id: str, session: Session, *, replayed: bool = False) -> Receipt:
    return Receipt(session_id, session.expires_at - int(time.time()), replayed)


def _no_session(request: Request) -> NoSession:
    cause = (
        "That session is unknown or has expired" if request.session_id else "No session was sent"
    )
    return NoSession(
        f"{cause}. Get one from POST session, or from a start with no Idempotency-Key, and send it "
        "as the X-Session-Id header, the session query parameter or the session cookie."
    )
