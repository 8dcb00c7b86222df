"""Which record stays when the file and the store both have one under a key."""

import json
import re

from deucejack.challenges.challenge import Challenge
from deucejack.challenges.ids import ids_in, is_daily
from deucejack.challenges.stored import (
    board_partition,
    challenge_key,
    is_bar,
    owner_named_in,
    read_challenge,
)
from deucejack.sessions.deleting import MARKS
from deucejack.storage.store import RECORD_FORMAT, Key, Record, session_partition
from deucejack_local.transfer.entries import KeyedRecord, Outcome

_OWNER_OR_ID = re.compile(r"\b(?:[0-9a-f]{32}|[0-9a-f]{24})\b")


def judge(key: Key, ours: Record, stored: Record | None) -> Outcome:
    """WRITTEN means that ours is to be written."""
    if stored is None:
        return Outcome.WRITTEN
    if ours == stored:
        return Outcome.ALREADY_THERE
    if is_challenge(key):
        return _judge_challenge(ours, stored)
    if is_board_name(key) and is_bar(ours) and ours.number > stored.number:
        return Outcome.WRITTEN
    # A deleted name starts again at version 1. A bar has no holder, so it keeps every name out.
    if is_board_name(key) and holder_of(ours) != holder_of(stored):
        return Outcome.CLASH
    # A version alone misleads if both stores were played on, but each move extends the expiry.
    is_newer = (
        ours.number > stored.number
        and ours.expires_at >= stored.expires_at
        and _can_follow(ours.format, stored.format)
    )
    return Outcome.WRITTEN if is_newer else Outcome.KEPT_OTHER


def _judge_challenge(our_record: Record, stored_record: Record) -> Outcome:
    """An import never undoes what a host did in the store, and carries over what it can."""
    ours, stored = challenge_in(our_record), challenge_in(stored_record)
    # Each store picks its own questions for a daily.
    if not (ours and stored) or ours.questions != stored.questions or stored.is_deleted:
        return Outcome.CLASH
    is_later = (
        our_record.number > stored_record.number
        and ours.is_closed >= stored.is_closed
        and ours.removals >= stored.removals
        and (ours.key_changes, set(ours.key_hashes)) >= (stored.key_changes, set(stored.key_hashes))
    )
    return Outcome.WRITTEN if is_later else Outcome.KEPT_OTHER


def challenge_in(record: Record) -> Challenge | None:
    """None if it is damaged or from a later release."""
    try:
        return read_challenge(json.loads(record.body)) if record.format <= RECORD_FORMAT else None
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        return None


def _can_follow(later: int, earlier: int) -> bool:
    """A session's format only rises, except that 3 fell to 2 on a return to the usual rules."""
    return later >= earlier or (earlier, later) == (3, 2)


def subject_of(key: Key) -> str:
    """The id after a partition's prefix, which all the records of a challenge share."""
    return key.partition.partition("#")[2].partition("#")[0]


def erased_with(keyed: KeyedRecord) -> set[str]:
    """The sessions' owners and the challenges whose deletes erase this record."""
    key, record = keyed
    if is_mark(key):
        return set()
    if is_board_name(key):
        subjects = [subject_of(key), owner_named_in(record.body) or ""]
    elif key.partition.startswith("CODE#"):
        subjects = ids_in(record.body)
    else:
        subjects = _OWNER_OR_ID.findall(f"{key.partition} {key.name}")
    return {one for one in subjects if one and not is_daily(one)}


def is_mark(key: Key) -> bool:
    return key.partition.startswith(MARKS)


def is_session(key: Key) -> bool:
    return key == Key(session_partition(subject_of(key)), "SESSION")


def is_challenge(key: Key) -> bool:
    return key == challenge_key(subject_of(key))


def is_board_name(key: Key) -> bool:
    return key.partition == board_partition(subject_of(key))


def holder_of(board_name: Record) -> str:
    """Empty if the record is damaged, which is no reason to stop an import."""
    try:
        return str(json.loads(board_name.body)["owner"])
    except (LookupError, RecursionError, TypeError, ValueError):
        return ""
