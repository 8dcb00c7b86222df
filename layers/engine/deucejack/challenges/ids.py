"""The ids of challenges, and which dailies are open."""

import hmac
import re
import secrets
import time

from deucejack.api.errors import NoChallenge
from deucejack.api.request import Request
from deucejack.core.errors import quoted
from deucejack.sessions.idempotency import key_entry

_DIGITS = 24
_ANY_ID = rf"[0-9a-f]{{{_DIGITS}}}|daily-\d{{4}}-\d\d-\d\d"
_HOURS_FROM_UTC = (-12, 0, 14)  # the two ends of the date line, and the date that can lie between


def private_id(request: Request) -> str:
    """A repeat of a key finds the same challenge, though the session lists none that it made."""
    entry = key_entry(request)
    message = "".join(entry).encode() if entry else secrets.token_bytes()
    secret = request.session_id.encode(errors="replace")
    return hmac.new(secret, message, "sha256").hexdigest()[:_DIGITS]


def is_daily(challenge_id: str) -> bool:
    return challenge_id.startswith("daily")


def is_open_daily(challenge_id: str) -> bool:
    """Whether its date is today somewhere on Earth."""
    return any(
        challenge_id == time.strftime("daily-%Y-%m-%d", time.gmtime(time.time() + 3600 * hours))
        for hours in _HOURS_FROM_UTC
    )


def require_possible(challenge_id: str) -> None:
    """Nothing else may become part of a key."""
    if not re.fullmatch(_ANY_ID, challenge_id):
        raise no_challenge(challenge_id)


def no_challenge(challenge_id: str) -> NoChallenge:
    cause = (
        "A daily is daily-YYYY-MM-DD, and can be joined while that date is today somewhere."
        if is_daily(challenge_id)
        else "Its link may be cut short, or it may be over 90 days old."
    )
    return NoChallenge(f"No challenge {quoted(challenge_id)} is open. {cause}")
