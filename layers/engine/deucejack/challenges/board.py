"""Boards: a daily's from its shards alone, and a private one's from its entries."""

from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce

from deucejack.api.request import Request
from deucejack.api.response import CsvText
from deucejack.challenges import stored
from deucejack.challenges.challenge import (
    DAILY_SIZE,
    DAILY_TITLE,
    Challenge,
    Entry,
    Tally,
    tally_of,
)
from deucejack.challenges.codes import id_asked_for
from deucejack.challenges.fields import BOARD_FORMAT, PUBLIC
from deucejack.challenges.hosting import is_key_of, not_host
from deucejack.challenges.ids import is_daily, is_open_daily
from deucejack.challenges.places import board_of
from deucejack.challenges.records import Records, value_of
from deucejack.challenges.roster import nameless_players, playing_view, roster_of, spreads_view
from deucejack.challenges.spreadsheet import board_csv, full_csv
from deucejack.challenges.views import ChallengeBoard, ChallengePlayer, code_view, info_view
from deucejack.core.errors import Malformed
from deucejack.sessions.lookup import load
from deucejack.storage.errors import Damaged


def board(request: Request) -> ChallengeBoard | CsvText:
    if request[PUBLIC]:
        if request[BOARD_FORMAT] == "full-csv":
            raise Malformed("full-csv is for the host alone. Leave public out.")
        request = replace(request, session_id="", host_key="")
    challenge_id, owner = id_asked_for(request), _owner_if_any(request)
    shards = stored.shard_keys(challenge_id) if is_daily(challenge_id) else []
    own_run = [stored.run_key(challenge_id, owner)] if owner else []
    records = Records(challenge_id, *own_run, *shards)
    if not (is_open_daily(challenge_id) or records.challenge.is_daily):
        return _private_board(request, records, owner)
    if request[BOARD_FORMAT] != "json":
        raise Malformed("The daily board has no names, and so no CSV. Leave format out.")
    if not records.found_challenge:
        return _counts_view(challenge_id, DAILY_TITLE, tally_of(DAILY_SIZE))
    tally = reduce(Tally.plus, map(records.tally, shards))
    view = _counts_view(challenge_id, records.challenge.title, tally)
    if _has_finished(records, owner):
        view["missed"] = list(tally.missed)
    return view


def _private_board(
    request: Request, records: Records, owner: str | None
) -> ChallengeBoard | CsvText:
    challenge, form = records.challenge, request[BOARD_FORMAT]
    is_host = owner == challenge.maker or is_key_of(challenge, request.host_key)
    if not is_host and (request.host_key or form == "full-csv"):
        raise not_host(request, is_daily=False)
    entries, damaged = _entries(challenge)
    tally = tally_of(challenge.size, *(entry.score for entry in entries if entry.score))
    view = _counts_view(challenge.id, challenge.title, tally)
    view.update(info_view(challenge))  # type: ignore[typeddict-item]  # it has no other keys
    view.update(code_view(challenge))  # type: ignore[typeddict-item]
    view["joined"] = len(entries)
    if challenge.hides_scores and not is_host:
        view["players"], view["byCorrect"] = _unranked(entries), None
    else:
        view["players"] = _ranked(entries, challenge.size)
        if is_host or _has_finished(records, owner):
            view["missed"] = list(tally.missed)
    if form == "csv":
        return board_csv(view)
    if is_host:
        roster, damaged_runs = roster_of(challenge, entries)
        nameless = nameless_players(challenge)
        if form == "full-csv":
            return full_csv(challenge, view["players"], roster, nameless)
        view["waiting"] = len(nameless)
        view["playing"], view["questions"] = playing_view(roster), spreads_view(challenge, roster)
        damaged += damaged_runs
    if damaged:
        view["damaged"] = damaged
    return view


def _has_finished(records: Records, owner: str | None) -> bool:
    """Until then a player may not see what was missed, which hints at the answers."""
    challenge = records.challenge
    try:
        run = records.run(stored.run_key(challenge.id, owner)) if owner else None
    except Damaged:
        return False  # one's own run is no reason to hide everyone's
    return run is not None and len(run.moves) == challenge.size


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
    entries = []
    damaged = 0
    for record in board_of(challenge).values():
        try:
            if entry := value_of(record, partial(stored.read_entry, challenge)):
                entries.append(entry)
        except Damaged:
            damaged += 1
    return entries, damaged


def _ranked(entries: list[Entry], size: int) -> list[ChallengePlayer]:
    """Whoever lost least comes first. Equal losses share a rank, in the order of finishing."""
    finishers = sorted(
        (entry.score.ev_lost, entry.finished_at_ns, entry.name, entry.score)
        for entry in entries
        if entry.score
    )
    players: list[ChallengePlayer] = []
    for position, (ev_lost, _, name, score) in enumerate(finishers, start=1):
        is_tied = bool(players) and players[-1]["evLost"] == ev_lost
        rank = players[-1]["rank"] if is_tied else position
        correct = size - len(score.wrong)
        players.append({"rank": rank, "name": name, "correct": correct, "evLost": ev_lost})
    return players


def _unranked(entries: list[Entry]) -> list[ChallengePlayer]:
    """In the order of finishing, which gives no score away."""
    finishers = sorted((entry.finished_at_ns, entry.name) for entry in entries if entry.score)
    return [{"rank": None, "name": name, "correct": None, "evLost": None} for _, name in finishers]
