"""The keys and the stored form of challenges. As with sessions, every field is spelled out."""

import hashlib
from typing import cast

from deucejack.api.response import Json
from deucejack.challenges.challenge import Challenge, Entry, Run, Score, Tally
from deucejack.challenges.names import folded
from deucejack.challenges.questions import Question
from deucejack.games.quiz import MOVES, Move
from deucejack.games.stored import stored_cards, typed
from deucejack.storage.store import Key

SHARDS = 20
"""Part of the stored format. They share out a daily's tally, or a private challenge's places."""


def challenge_key(challenge_id: str) -> Key:
    return Key(f"CHALLENGE#{challenge_id}", "CHALLENGE")


def run_key(challenge_id: str, owner: str) -> Key:
    return Key(f"RUN#{challenge_id}#{owner}", "RUN")


def board_partition(challenge_id: str) -> str:
    return f"BOARD#{challenge_id}"


def entry_key(challenge_id: str, name: str) -> Key:
    digest = hashlib.sha256(folded(name).encode()).hexdigest()[:32]
    return Key(board_partition(challenge_id), digest)


def shard_keys(challenge_id: str) -> list[Key]:
    return [Key(f"{board_partition(challenge_id)}#{shard:02d}", "SHARD") for shard in range(SHARDS)]


def stored_challenge(challenge: Challenge) -> Json:
    return {
        "id": challenge.id,
        "title": challenge.title,
        "game": challenge.game,
        "rules": challenge.rules,
        "questions": [[" ".join(one.hand), one.dealer, one.ev] for one in challenge.questions],
        "maker": challenge.maker,
        "expiresAt": challenge.expires_at,
    }


def read_challenge(stored: Json) -> Challenge:
    texts = (typed(stored[name], str) for name in ("id", "title", "game"))
    return Challenge._make(
        (
            *texts,
            typed(stored["rules"], dict),
            tuple(_read_question(*question) for question in stored["questions"]),
            _text_or_none(stored["maker"]),
            typed(stored["expiresAt"], int),
        )
    )


def stored_run(run: Run) -> Json:
    return {
        "moves": " ".join(run.moves),
        "at": run.touched_at,
        "name": run.name,
        "entry": run.entry_version,
        "session": run.session_version,
    }


def read_run(challenge: Challenge, stored: Json) -> Run:
    moves = tuple(stored["moves"].split())
    if any(move not in challenge.questions[at].ev for at, move in enumerate(moves)):
        raise ValueError
    touched_at, *versions = (typed(stored[name], int) for name in ("at", "entry", "session"))
    return Run(moves, touched_at, _text_or_none(stored["name"]), *versions)


def stored_entry(entry: Entry) -> Json:
    stored: Json = {"name": entry.name, "owner": entry.owner}
    if score := entry.score:
        stored |= {"evLost": score.ev_lost, "wrong": score.wrong, "at": entry.finished_at_ns}
    return stored


def read_entry(challenge: Challenge, stored: Json) -> Entry:
    name, owner = typed(stored["name"], str), typed(stored["owner"], str)
    if "at" not in stored:
        return Entry(name, owner)
    wrong = _whole_numbers(stored["wrong"])
    if len(set(wrong) & set(range(challenge.size))) != len(wrong):
        raise ValueError
    return Entry(
        name, owner, Score(typed(stored["evLost"], float), wrong), typed(stored["at"], int)
    )


def stored_tally(tally: Tally) -> Json:
    return {"byCorrect": tally.by_correct, "missed": tally.missed}


def read_tally(challenge: Challenge, stored: Json) -> Tally:
    tally = Tally(_whole_numbers(stored["byCorrect"]), _whole_numbers(stored["missed"]))
    if not len(tally.by_correct) - 1 == len(tally.missed) == challenge.size:
        raise ValueError
    return tally


def _read_question(hand: str, dealer: str, ev: Json) -> Question:
    (up_card,) = stored_cards(dealer)
    if not ev or ev.keys() - MOVES:
        raise ValueError
    values = {cast(Move, move): typed(value, float) for move, value in ev.items()}
    return Question(stored_cards(hand), up_card, values)


def _whole_numbers(stored: object) -> tuple[int, ...]:
    return tuple(typed(one, int) for one in typed(stored, list))


def _text_or_none(stored: object) -> str | None:
    return None if stored is None else typed(stored, str)
