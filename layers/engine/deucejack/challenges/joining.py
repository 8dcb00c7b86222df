"""Gives a session a run: at a daily, which the first to come makes, or under a name."""

import random
import time
from functools import cache

from deucejack.api.errors import ChallengeFull, NameTaken
from deucejack.api.request import Request
from deucejack.api.response import Answer
from deucejack.challenges import stored
from deucejack.challenges.challenge import MOST_PLAYERS, NAME_KEPT_SECONDS, Entry, Run
from deucejack.challenges.fields import ID, NAME
from deucejack.challenges.ids import is_open_daily, no_challenge
from deucejack.challenges.making import daily
from deucejack.challenges.records import Records
from deucejack.challenges.runs import update_run
from deucejack.challenges.views import ChallengeRun
from deucejack.core.errors import Malformed, quoted
from deucejack.games.quiz import Quiz
from deucejack.sessions.session import Session
from deucejack.storage.errors import VersionConflict

_PLACES_IN_A_SHARD = MOST_PLAYERS // stored.SHARDS


def join(request: Request, daily_quiz: Quiz) -> Answer[ChallengeRun]:
    challenge_id, name = request[ID], request[NAME]
    todays = cache(lambda: daily(challenge_id, daily_quiz))

    def action(session: Session) -> tuple[Records, Run]:
        key = stored.run_key(challenge_id, session.owner)
        for_a_name = (
            [stored.entry_key(challenge_id, name), *stored.shard_keys(challenge_id)] if name else []
        )
        records = Records(challenge_id, key, *for_a_name)
        is_open = is_open_daily(challenge_id)
        _require_name_as_needed(name, is_daily=is_open or records.challenge.is_daily)
        if not records.found_challenge:
            records.make(todays())
        run = records.run(key)
        if run and (run.name or not name):
            return records, run
        if not (name or is_open):
            raise no_challenge(challenge_id)
        run = (run or Run())._replace(touched_at=int(time.time()))
        if name:
            version = _enter(records, Entry(name, session.owner))
            run = run._replace(name=name, entry_version=version)
        records.write(key, stored.stored_run(run))
        return records, run

    # As with a start: with no session to remember a key, each retry would join again.
    return update_run(request, action, may_create=request.idempotency_key is None)


def _require_name_as_needed(name: str | None, *, is_daily: bool) -> None:
    if name and is_daily:
        raise Malformed("The daily challenge has no names. Leave name out.")
    if not (name or is_daily):
        raise Malformed("name is required in a private challenge, as in name=Team 4.")


def _enter(records: Records, entry: Entry) -> int:
    """Takes a name and a place, and gives the entry's version."""
    key = stored.entry_key(records.challenge.id, entry.name)
    holder = records.entry(key)
    if holder is None:
        _take_a_place(records)
    elif holder.owner == entry.owner:
        raise VersionConflict  # another tab joined between the reads of one batch
    else:
        _take_over(records, holder)
    records.write(key, stored.stored_entry(entry))
    return records.written[key].number


def _take_over(records: Records, holder: Entry) -> None:
    """The holder's run is written too, so that it cannot finish under the name meanwhile."""
    key = stored.run_key(records.challenge.id, holder.owner)
    records.fetch(key)
    run = records.run(key)
    is_left = run and run.touched_at + NAME_KEPT_SECONDS <= time.time()
    if not run or not is_left or len(run.moves) == records.challenge.size:
        raise NameTaken(f"Someone has joined as {quoted(holder.name)}. Choose another name.")
    records.write(key, stored.stored_run(run._replace(name=None)))


def _take_a_place(records: Records) -> None:
    """A shard's version counts its places, so that a class need not queue at one counter."""
    shards = stored.shard_keys(records.challenge.id)
    room = [_PLACES_IN_A_SHARD - records.version(shard) for shard in shards]
    if not any(room):
        raise ChallengeFull(f"This challenge has its {MOST_PLAYERS:,} players. Make another.")
    records.write(random.choices(shards, room)[0], {})
