"""Looks at a session's run, and answers its questions."""

import random
import time
from collections.abc import Callable

from deucejack.api.errors import NameTaken, NoGame, StaleDeal
from deucejack.api.request import Request
from deucejack.api.response import Answer, Receipt
from deucejack.challenges import stored
from deucejack.challenges.challenge import DAILY_SIZE, Challenge, Entry, Run, score_of, tally_of
from deucejack.challenges.fields import ID, MOVE, QUESTION
from deucejack.challenges.ids import closed, is_daily, is_open_daily
from deucejack.challenges.places import key_held_by
from deucejack.challenges.records import Records
from deucejack.challenges.views import ChallengeRun, run_view
from deucejack.core.errors import IllegalMove
from deucejack.games.quiz import Move
from deucejack.sessions.lookup import live_session
from deucejack.sessions.opening import with_every_seat
from deucejack.sessions.stored import Session
from deucejack.sessions.write_path import Update, update_session
from deucejack.storage.errors import VersionConflict
from deucejack.storage.store import Key


def look(request: Request) -> ChallengeRun:
    return run_view(*_as_stored(request[ID], live_session(request).owner))


def update_run(
    request: Request,
    challenge_id: str,
    action: Callable[[Session], tuple[Records, Run]],
    *,
    may_create: bool = False,
) -> tuple[Challenge, Run, Receipt]:
    """`action` runs again whenever another write gets in first."""
    outcome = None

    def work_out(session: Session) -> Update:
        nonlocal outcome
        records, run = action(session)
        outcome = records.challenge, run
        kept = with_every_seat(session).kept_until(records.challenge.expires_at)
        return Update(kept, records=records.written, unchanged=records.unchanged)

    session, receipt = update_session(request, work_out, may_create=may_create)
    if outcome is None or receipt.replayed:
        outcome = _as_stored(challenge_id, session.owner)
    return *outcome, receipt


def answer(request: Request) -> Answer[ChallengeRun]:
    challenge_id, number = request[ID], request[QUESTION]

    def action(session: Session) -> tuple[Records, Run]:
        key = stored.run_key(challenge_id, session.owner)
        shard = random.choice(stored.shard_keys(challenge_id))
        # Checking the challenge itself would cost more, and make a whole class meet at one record.
        stops = [] if is_daily(challenge_id) else [random.choice(stored.stop_keys(challenge_id))]
        ends_a_daily = is_daily(challenge_id) and number == DAILY_SIZE
        records = Records(challenge_id, key, *stops, *([shard] if ends_a_daily else []))
        run = _joined(records, challenge_id, session.owner)
        if run.session_version > session.version:
            raise VersionConflict  # perhaps with this very request, sent twice
        if records.challenge.is_closed or any(map(records.has, stops)):
            raise closed()
        for stop in stops:
            records.keep_unchanged(stop)
        run = _answered(records.challenge, run, number, request[MOVE])
        records.write(key, stored.stored_run(run._replace(session_version=session.version + 1)))
        if number == records.challenge.size:
            _put_on_board(records, run, session.owner, shard)
        return records, run

    challenge, run, receipt = update_run(request, challenge_id, action)
    return Answer(run_view(challenge, run), receipt)


def _put_on_board(records: Records, run: Run, owner: str, shard: Key) -> None:
    challenge = records.challenge
    score = score_of(challenge, run)
    if run.name:
        entry = stored.stored_entry(Entry(run.name, owner, score, time.time_ns()))
        records.write(key_held_by(owner, challenge, run.name), entry, run.entry_version)
    else:
        tally = records.tally(shard).plus(tally_of(challenge.size, score))
        records.write(shard, stored.stored_tally(tally))


def _answered(challenge: Challenge, run: Run, number: int, move: Move) -> Run:
    if run.is_removed:
        raise NameTaken("The host has removed this run's name. Join again under another to go on.")
    if not (run.name or challenge.is_daily):
        raise NameTaken(
            "This run was left for 30 days, and someone else has its name. Join again under "
            "another to go on."
        )
    done = len(run.moves)
    if done == challenge.size or number != done + 1:
        now = "finished" if done == challenge.size else f"at question {done + 1}"
        raise StaleDeal(
            f"The answer was meant for question {number}, but the run is {now}. Read the state."
        )
    if move not in (legal := challenge.questions[done].ev):
        raise IllegalMove(f"You cannot {move} here. You may {' or '.join(legal)}.")
    return run._replace(moves=(*run.moves, move), touched_at=int(time.time()))


def _as_stored(challenge_id: str, owner: str) -> tuple[Challenge, Run]:
    records = Records(challenge_id, stored.run_key(challenge_id, owner))
    run = _joined(records, challenge_id, owner)
    return records.challenge, run


def _joined(records: Records, challenge_id: str, owner: str) -> Run:
    is_unplayed = not records.found_challenge and is_open_daily(challenge_id)
    run = None if is_unplayed else records.run(stored.run_key(challenge_id, owner))
    if run is None:
        raise NoGame("This session has not joined that challenge. Call POST challenge/join first.")
    return run
