"""Erases a session with its runs, names and places. Challenges and tallies stay."""

from collections.abc import Collection
from itertools import chain

from deucejack.challenges import stored
from deucejack.challenges.ids import is_daily
from deucejack.challenges.places import shards_without
from deucejack.sessions.deleting import Steps, conclude, end_session, erase_history
from deucejack.sessions.stored import require_known_format
from deucejack.sessions.write_path import ATTEMPTS
from deucejack.storage.errors import Unavailable, VersionConflict
from deucejack.storage.selection import current_store
from deucejack.storage.store import MOST_KEYS, Key, Record


def erase_session(owner: str, older_challenges: Collection[str]) -> Steps:
    # Names go before the history, which may be long and which nobody can read any more.
    return chain(
        end_session(owner, older_challenges),
        _erase_runs(owner, older_challenges),
        erase_history(owner),
        conclude(owner),
    )


def _erase_runs(owner: str, older_challenges: Collection[str]) -> Steps:
    """Joining leaves a pointer. It once did not, so the client names `older_challenges`."""
    store = current_store()
    while pointers := store.starting_with(stored.pointer_key("", owner), limit=MOST_KEYS):
        for pointer in pointers:
            yield _erase_run(stored.challenge_pointed_at(pointer), owner)
    older = {stored.run_key(challenge_id, owner): challenge_id for challenge_id in older_challenges}
    for run in store.fetch(older):
        yield _erase_run(older[run], owner)


def _erase_run(challenge_id: str, owner: str) -> int:
    for _ in range(ATTEMPTS):
        records = _left_by(owner, challenge_id)
        for record in records.values():
            require_known_format("This challenge", record)
        freed = {} if is_daily(challenge_id) else shards_without(owner, challenge_id)
        try:
            current_store().erase(records, freed)
        except VersionConflict:
            continue  # someone joined or took the name over, or another delete got there first
        return len(records)
    raise Unavailable("A run kept changing while it was being erased.")


def _left_by(owner: str, challenge_id: str) -> dict[Key, Record]:
    """They are erased together, so a name that has passed to someone else is never among them."""
    store = current_store()
    kinds = (stored.pointer_key, stored.run_key, stored.nameless_key)
    found = store.fetch([key_of(challenge_id, owner) for key_of in kinds])
    if found and not is_daily(challenge_id):
        board = store.partition(stored.board_partition(challenge_id))
        # Nothing is parsed, so that damage cannot keep a name. No name is as long as an owner.
        found |= {key: entry for key, entry in board.items() if owner in entry.body}
    return found
