"""Who a challenge's host is: the session that made it, or anyone who has one of its keys."""

import hashlib
import hmac
from contextlib import suppress

from deucejack.api.errors import NotHost
from deucejack.api.request import HOST_KEY_HEADER, Request
from deucejack.challenges.challenge import Challenge
from deucejack.challenges.records import Records
from deucejack.sessions.lookup import load
from deucejack.sessions.stored import owner_of
from deucejack.storage.errors import Damaged

KEY_DIGITS = 32


def give_makers_key(request: Request, records: Records) -> str:
    key = _key_from(request.session_id, records.challenge)
    accept_key(records, key)
    return key


def replace_keys(request: Request, records: Records, change_id: str) -> str:
    """A retry gets the same new key, though the key that it comes with no longer works."""
    challenge, change_id = records.challenge, _hash_of(change_id)
    secret = request.session_id if is_maker(request, challenge) else request.host_key
    key = _key_from(secret, challenge)
    if change_id == challenge.key_change_id and is_key_of(challenge, key):
        return key
    require_host(request, challenge)
    changed = challenge._replace(key_changes=challenge.key_changes + 1, key_change_id=change_id)
    key = _key_from(secret, changed)
    records.write_challenge(changed._replace(key_hashes=(_hash_of(key),)))
    return key


def _key_from(secret: str, challenge: Challenge) -> str:
    """It can be worked out again, but only from a session's id or a key, and neither is stored."""
    change = f" {challenge.key_changes} {challenge.key_change_id}" if challenge.key_changes else ""
    message = f"host of {challenge.id}{change}".encode()
    return hmac.new(secret.encode(errors="replace"), message, "sha256").hexdigest()[:KEY_DIGITS]


def accept_key(records: Records, key: str) -> None:
    challenge = records.challenge
    if not is_key_of(challenge, key):
        hashes = (*challenge.key_hashes, _hash_of(key))
        records.write_challenge(challenge._replace(key_hashes=hashes))


def is_key_of(challenge: Challenge, key: str) -> bool:
    return _hash_of(key) in challenge.key_hashes


def is_maker(request: Request, challenge: Challenge) -> bool:
    """A session that was deleted, or has expired, is nobody."""
    with suppress(Damaged):
        return owner_of(request.session_id) == challenge.maker and bool(load(request.session_id))
    return False


def require_host(request: Request, challenge: Challenge) -> None:
    if not (is_key_of(challenge, request.host_key) or is_maker(request, challenge)):
        raise not_host(request, is_daily=challenge.is_daily)


def not_host(request: Request, *, is_daily: bool) -> NotHost:
    if is_daily:
        return NotHost("The daily challenge has no host.")
    if request.host_key:
        return NotHost(
            "That host key is not this challenge's. The host's link may be cut short, or may have "
            "been replaced."
        )
    return NotHost(
        f"Only the host may do this. Send the challenge's hostKey as the {HOST_KEY_HEADER} header, "
        "or use the session that made it."
    )


def _hash_of(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()[:32]
