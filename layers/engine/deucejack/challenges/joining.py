"""Gives a session a run: at a daily, which the first to come makes, or under a name."""

import time

from deucejack.api.errors import NameTaken
from deucejack.api.request import Request
from deucejack.api.response import Answer
from deucejack.challenges import stored
from deucejack.challenges.challenge import NAME_KEPT_SECONDS, Entry, Run, score_of
from deucejack.challenges.codes import id_asked_for
from deucejack.challenges.fields import NAME
from deucejack.challenges.ids import closed, is_open_daily, no_challenge
from deucejack.challenges.making import daily
from deucejack.challenges.names import NAMES
from deucejack.challenges.places import Namesakes, Places, namesakes_of
from deucejack.challenges.records import Records
from deucejack.challenges.runs import update_run
from deucejack.challenges.views import ChallengeRun, run_view
from deucejack.core.errors import Malformed, quoted
from deucejack.games.quiz import Quiz
from deucejack.sessions.stored import Session
from deucejack.sessions.write_path import key_entry
from deucejack.storage.errors import VersionConflict


def join(request: Request, daily_quiz: Quiz) -> Answer[ChallengeRun]:
    challenge_id, name = id_asked_for(request), request[NAME]
    join_key, _ = key_entry(request) or (None, None)
    is_new = False

    def action(session: Session) -> tuple[Records, Run]:
        nonlocal is_new
        key = stored.run_key(challenge_id, session.owner)
        pointer = stored.pointer_key(challenge_id, session.owner)
        for_a_name = (
            [stored.entry_key(challenge_id, name), *stored.shard_keys(challenge_id)] if name else []
        )
        records = Records(challenge_id, key, pointer, *for_a_name)
        is_open = is_open_daily(challenge_id)
        _require_name_as_needed(name, is_daily=is_open or records.challenge.is_daily)
        if not records.found_challenge:
            records.write_challenge(daily(challenge_id, daily_quiz))
        if not records.has(pointer):
            records.write(pointer, {})
        run = records.run(key)
        if name and not (run and run.name == name):  # an earlier release allowed other names
            NAMES.require_fit(name)
        is_new = not run or bool(name and not run.name)
        if not run or is_new:
            if not (name or is_open):
                raise no_challenge(challenge_id)
            run = _begun(records, run or Run(), name, session.owner)._replace(join_key=join_key)
            records.write(key, stored.stored_run(run))
        if name and records.written:  # so that no close, removal or delete can come between
            records.keep_unchanged(stored.challenge_key(challenge_id))
        return records, run

    # As with a start: with no session to remember a key, each retry would join again.
    challenge, run, receipt = update_run(
        request, challenge_id, action, may_create=request.idempotency_key is None
    )
    view = run_view(challenge, run)
    if not (run.join_key == join_key if receipt.replayed else is_new):
        view["alreadyJoined"] = True
    return Answer(view, receipt)


def _begun(records: Records, run: Run, name: str | None, owner: str) -> Run:
    """`run` has answers if it lost its name, and may even be finished if the host removed it."""
    challenge = records.challenge
    if challenge.is_closed:
        raise closed()
    is_finished = len(run.moves) == challenge.size
    if not is_finished:
        run = run._replace(touched_at=int(time.time()))
    if name is None:
        return run
    entry = Entry(name, owner)
    if is_finished:
        entry = Entry(name, owner, score_of(challenge, run), run.touched_at * 10**9)
    version = _enter(records, entry)
    return run._replace(name=name, entry_version=version, is_removed=False)


def _require_name_as_needed(name: str | None, *, is_daily: bool) -> None:
    if name and is_daily:
        raise Malformed("The daily challenge has no names. Leave name out.")
    if not (name or is_daily):
        raise Malformed("name is required in a private challenge, as in name=Team 4.")


def _enter(records: Records, entry: Entry) -> int:
    """Takes a name and a place, and gives the entry's version."""
    key = stored.entry_key(records.challenge.id, entry.name)
    places, namesakes = Places(records), Namesakes({}, is_barred=False)
    if places.may_have(entry.name):
        namesakes = namesakes_of(records.challenge, entry.name)
    if records.is_barred(key) or namesakes.is_barred:
        raise NameTaken(f"The host has barred {quoted(entry.name)}. Choose another name.")
    holder = records.entry(key)
    look_alikes = [one for its_key, one in namesakes.entries.items() if its_key != key]
    if any(one and one.owner == entry.owner for one in (holder, *look_alikes)):
        raise VersionConflict  # another tab joined between this one's reads
    if look_alikes:
        raise NameTaken(
            f"Someone has joined as {quoted(look_alikes[0].name)}, which looks the same. Choose "
            "another name."
        )
    if holder:
        _take_over(records, holder)
        places.free(holder.owner)
    places.take(entry.owner, entry.name)
    records.write(key, stored.stored_entry(entry))
    return records.written[key].number


def _take_over(records: Records, holder: Entry) -> None:
    """The holder's run is written too, so that it cannot finish under the name meanwhile."""
    key = stored.run_key(records.challenge.id, holder.owner)
    records.fetch(key, stored.nameless_key(records.challenge.id, holder.owner))
    run = records.run(key)
    is_left = run and run.touched_at + NAME_KEPT_SECONDS <= time.time()
    if not run or not is_left or len(run.moves) == records.challenge.size:
        raise NameTaken(f"Someone has joined as {quoted(holder.name)}. Choose another name.")
    records.write_nameless(holder.owner, run)
