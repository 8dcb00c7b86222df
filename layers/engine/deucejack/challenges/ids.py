"""The ids of challenges, and which dailies are open."""

import hmac
import re
import secrets
import time
from typing import Any, NamedTuple

from deucejack.api.errors import ChallengeClosed, NoChallenge
from deucejack.api.request import Request
from deucejack.core.errors import Malformed, quoted
from deucejack.core.kinds import words_in
from deucejack.sessions.deleting import mark_key
from deucejack.sessions.write_path import key_entry
from deucejack.storage.selection import current_store

_DIGITS = 24
_ANY_ID = rf"[0-9a-f]{{{_DIGITS}}}|daily-[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}"
_HOURS_FROM_UTC = (-12, 0, 14)  # the two ends of the date line, and the date that can lie between


class Ids(NamedTuple):
    """Challenges' ids, as a list or as text.

    >>> Ids(5).read("DAILY-2026-12-01, daily-2026-12-02 daily-2026-12-01")
    ('daily-2026-12-01', 'daily-2026-12-02')
    """

    longest: int

    def read(self, raw: object) -> tuple[str, ...]:
        words = words_in(raw)
        if type(words) is not list or not all(isinstance(word, str) for word in words):
            raise Malformed("it must be ids as a list of texts, or as text with commas between.")
        if len(words) > self.longest:
            raise Malformed(
                f"it has {len(words):,} ids, and the limit is {self.longest}. Send the rest in "
                "another request."
            )
        ids = tuple(dict.fromkeys(word.strip().lower() for word in words))
        for one in ids:
            if not re.fullmatch(_ANY_ID, one):
                raise Malformed(
                    f"{quoted(one)} is not an id, which is {_DIGITS} hex digits or "
                    "daily-YYYY-MM-DD."
                )
        return ids

    def schema(self) -> dict[str, Any]:
        one = {"type": "string", "pattern": f"^({_ANY_ID})$"}
        as_list = {"type": "array", "items": one, "maxItems": self.longest}
        return {"anyOf": [as_list, {"type": "string"}]}


def private_id(request: Request) -> str:
    """A repeat of a key finds the same challenge, though the session lists none that it made."""
    if not (entry := key_entry(request)):
        return secrets.token_hex(_DIGITS // 2)
    secret, message = request.session_id.encode(errors="replace"), "".join(entry)
    while True:
        message = hmac.new(secret, message.encode(), "sha256").hexdigest()[:_DIGITS]
        # A key may be used again once it is forgotten, but a deleted challenge's id may not.
        if not current_store().fetch([mark_key(message)]):
            return message


def ids_in(text: str) -> list[str]:
    """Nothing is parsed, so that damage cannot stop a delete."""
    return re.findall(rf"\b(?:{_ANY_ID})\b", text)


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
        else "Its link may be cut short, or it may be deleted or over 90 days old."
    )
    return NoChallenge(f"No challenge {quoted(challenge_id)} is open. {cause}")


def closed() -> ChallengeClosed:
    return ChallengeClosed("The host has closed this challenge. Its board can still be read.")
