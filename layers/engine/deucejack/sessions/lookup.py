"""Finds the session that a request names."""

import time

from deucejack.api.errors import NoSession
from deucejack.api.request import Request
from deucejack.sessions.stored import Session, owner_of, read_session
from deucejack.storage.selection import current_store


def load(session_id: str) -> Session | None:
    owner = owner_of(session_id)
    record = current_store().load(owner) if session_id else None
    session = read_session(record, owner) if record else None
    # DynamoDB's TTL deletes days late, so expiry is judged here.
    return session if session and session.expires_at > time.time() else None


def live_session(request: Request) -> Session:
    session = load(request.session_id)
    if session is None:
        raise no_session(request)
    return session


def no_session(request: Request) -> NoSession:
    is_gone = "That session is unknown, has expired or was deleted"
    cause = is_gone if request.session_id else "No session was sent"
    return NoSession(
        f"{cause}. Get one from POST session, or from a start with no Idempotency-Key, and send it "
        "as the X-Session-Id header, the session query parameter or, from a program or the site's "
        "own pages, the session cookie."
    )
