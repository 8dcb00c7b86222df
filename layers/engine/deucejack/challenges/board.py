"""Boards: a daily's from its shards alone, and a private one's from its entries."""

from contextlib import suppress
from functools import partial, reduce

from deucejack.api.request import Request
from deucejack.challenges import stored
from deucejack.challenges.challenge import (
    DAILY_SIZE,
    DAILY_TITLE,
    Challenge,
    Entry,
    Tally,
    tally_of,
)
from deucejack.challenges.fields import ID
from deucejack.challenges.ids import is_daily, is_open_daily
from deucejack.challenges.records import Records, value_of
from deucejack.challenges.views import ChallengeBoard, ChallengePlayer
from deucejack.sessions.lookup import load
from deucejack.storage.errors import Damaged
from deucejack.storage.selection import current_store


def board(request: Request) -> ChallengeBoard:
    challenge_id, owner = request[ID], _owner_if_any(request)
    shards = stored.shard_keys(challenge_id) if is_daily(challenge_id) else []
    own = [stored.run_key(challenge_id, owner)] if owner else []
    records = Records(challenge_id, *own, *shards)
    if not records.found_challenge and is_open_daily(challenge_id):
        return _counts_view(challenge_id, DAILY_TITLE, tally_of(DAILY_SIZE))

    challenge = records.challenge
    entries, damaged = ([], 0) if challenge.is_daily else _entries(challenge)
    tally = tally_of(challenge.size, *(entry.score for entry in entries if entry.score))
    tally = reduce(Tally.plus, map(records.tally, shards), tally)
    view = _counts_view(challenge_id, challenge.title, tally)
    if not challenge.is_daily:
        view["players"] = _ranked(entries, challenge.size)
    if damaged:
        view["damaged"] = damaged
    with suppress(Damaged):  # one's own run is no reason to hide everyone's
        run = records.run(*own) if own else None
        if (owner and owner == challenge.maker) or (run and len(run.moves) == challenge.size):
            view["missed"] = list(tally.missed)
    return view


def _owner_if_any(request: Request) -> str | None:
    with suppress(Damaged):
        if session := load(request.session_id):
            return session.owner
    return None


def _counts_view(challenge_id: str, title: str, tally: Tally) -> ChallengeBoard:
    return {
        "id": challenge_id,
        "title": title,
        "size": len(tally.missed),
        "finished": sum(tally.by_correct),
        "byCorrect": list(tally.by_correct),
    }


def _entries(challenge: Challenge) -> tuple[list[Entry], int]:
    """Those that can be read, and the number that cannot."""
    entries, damaged = [], 0
    for record in current_store().partition(stored.board_partition(challenge.id)):
        try:
            entries.append(value_of(record, partial(stored.read_entry, challenge)))
        except Damaged:
            damaged += 1
    return list(filter(None, entries)), damaged


def _ranked(entries: list[Entry], size: int) -> list[ChallengePlayer]:
    finishers = sorted(
        (score.ev_lost, finished_at, name, size - len(score.wrong))
        for name, _, score, finished_at in entries
        if score
    )
    ranks: dict[float, int] = {}
    return [
        {"rank": ranks.setdefault(lost, place), "name": name, "correct": correct, "evLost": lost}
        for place, (lost, _, name, correct) in enumerate(finishers, 1)
    ]
