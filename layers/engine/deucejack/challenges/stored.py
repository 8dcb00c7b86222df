"""The keys and the stored form of challenges. As with sessions, every field is spelled out."""

import json
import re
from contextlib import suppress
from typing import cast

from deucejack.api.response import Json
from deucejack.challenges.challenge import Challenge, Code, Entry, Run, Score, Shard, Tally
from deucejack.challenges.ids import is_daily
from deucejack.challenges.likeness import folded, likeness
from deucejack.challenges.questions import Question
from deucejack.games.game import stored_cards, typed
from deucejack.games.quiz import MOVES, Move
from deucejack.sessions.stored import digest_of, require_known_format
from deucejack.storage.store import Key, Record, session_partition

SHARDS = 20
"""Part of the stored format. They share out a daily's tally, or a private challenge's places."""
STOPS = 8
"""Part of the stored format too. Each answer checks one, so that two seldom meet at the same."""
_LIKENESS_DIGITS = 16  # fewer than an owner's, so that neither is taken for the other
_BAR = re.compile(r'{"barred":true(,"like":"(?P<like>[0-9a-f]+)")?}')
_POINTER = "JOINED#"
_RULES_IN_FORMAT_2 = {"decks", "hitSoft17", "doubleAfterSplit", "surrender", "blackjackPays"}
_IMPLIED_RULES: Json = {
    "dealerPeeks": True,
    "doubleOn": "any",
    "resplitAces": False,
    "maxHands": 4,
    "penetration": 75,
}
"""What formats 2 to 4 leave unsaid in a casino challenge."""


def challenge_key(challenge_id: str) -> Key:
    return Key(f"CHALLENGE#{challenge_id}", "CHALLENGE")


def run_key(challenge_id: str, owner: str) -> Key:
    return Key(f"RUN#{challenge_id}#{owner}", "RUN")


def nameless_partition(challenge_id: str) -> str:
    return f"RUN#{challenge_id}"


def nameless_key(challenge_id: str, owner: str) -> Key:
    """Of a note that lets a challenge's delete find a run that has lost its name."""
    return Key(nameless_partition(challenge_id), owner)


def code_key(code: str) -> Key:
    return Key(f"CODE#{code}", "CODE")


def stop_keys(challenge_id: str) -> list[Key]:
    """Of empty records that exist once a challenge takes no more answers."""
    return [Key(f"{board_partition(challenge_id)}#STOP{at}", "STOP") for at in range(STOPS)]


def pointer_key(challenge_id: str, owner: str) -> Key:
    """Of an empty record that lets a delete find the run."""
    return Key(session_partition(owner), f"{_POINTER}{challenge_id}")


def challenge_pointed_at(pointer: Key) -> str:
    return pointer.name.removeprefix(_POINTER)


def board_partition(challenge_id: str) -> str:
    return f"BOARD#{challenge_id}"


def entry_key(challenge_id: str, name: str) -> Key:
    return Key(board_partition(challenge_id), digest_of(folded(name)))


def likeness_digest(name: str) -> str:
    return digest_of(likeness(name))[:_LIKENESS_DIGITS]


def shard_keys(challenge_id: str) -> list[Key]:
    return [Key(f"{board_partition(challenge_id)}#{shard:02d}", "SHARD") for shard in range(SHARDS)]


def stored_challenge(challenge: Challenge) -> Json:
    of_its_host = {
        "holdAnswers": challenge.holds_answers,
        "keys": challenge.key_hashes,
        "keyChanges": challenge.key_changes,
        "keyChange": challenge.key_change_id,
        "code": challenge.code,
        "removals": challenge.removals,
        "closed": challenge.is_closed,
        "deleted": challenge.is_deleted,
    }
    return {
        "id": challenge.id,
        "title": challenge.title,
        "game": challenge.game,
        "rules": dict(challenge.rules),
        "questions": [[" ".join(one.hand), one.dealer, one.ev] for one in challenge.questions],
        "maker": challenge.maker,
        "expiresAt": challenge.expires_at,
        **_those_set(of_its_host),
    }


def read_challenge(stored: Json) -> Challenge:
    if is_daily(stored["id"]) != (stored["maker"] is None):
        raise ValueError  # or a request with no session would pass for its maker
    rules = typed(stored["rules"], dict)
    implied = _IMPLIED_RULES if rules.keys() >= _RULES_IN_FORMAT_2 else {}
    return Challenge(
        id=typed(stored["id"], str),
        title=typed(stored["title"], str),
        game=typed(stored["game"], str),
        rules=rules | {name: value for name, value in implied.items() if name not in rules},
        questions=tuple(_read_question(*question) for question in stored["questions"]),
        maker=_text_or_none(stored["maker"]),
        expires_at=typed(stored["expiresAt"], int),
        holds_answers=typed(stored.get("holdAnswers", False), bool),
        key_hashes=tuple(typed(one, str) for one in typed(stored.get("keys", []), list)),
        key_changes=typed(stored.get("keyChanges", 0), int),
        key_change_id=typed(stored.get("keyChange", ""), str),
        code=_read_code(*stored["code"]) if "code" in stored else None,
        removals=typed(stored.get("removals", 0), int),
        is_closed=typed(stored.get("closed", False), bool),
        is_deleted=typed(stored.get("deleted", False), bool),
    )


def stored_run(run: Run) -> Json:
    return {
        "moves": " ".join(run.moves),
        "at": run.touched_at,
        "name": run.name,
        "entry": run.entry_version,
        "session": run.session_version,
        **_those_set({"removed": run.is_removed, "joinKey": run.join_key}),
    }


def read_run(challenge: Challenge, stored: Json) -> Run:
    moves = tuple(stored["moves"].split())
    if any(move not in challenge.questions[at].ev for at, move in enumerate(moves)):
        raise ValueError
    return Run(
        moves=moves,
        touched_at=typed(stored["at"], int),
        name=_text_or_none(stored["name"]),
        entry_version=typed(stored["entry"], int),
        session_version=typed(stored["session"], int),
        is_removed=typed(stored.get("removed", False), bool),
        join_key=_text_or_none(stored.get("joinKey")),
    )


def stored_entry(entry: Entry) -> Json:
    stored: Json = {"name": entry.name, "owner": entry.owner}
    if score := entry.score:
        stored |= {"evLost": score.ev_lost, "wrong": score.wrong, "at": entry.finished_at_ns}
    return stored


def read_entry(challenge: Challenge, stored: Json) -> Entry | None:
    if stored.get("barred") is True:
        return None
    name, owner = typed(stored["name"], str), typed(stored["owner"], str)
    if "at" not in stored:
        return Entry(name, owner)
    wrong = _whole_numbers(stored["wrong"])
    if len(set(wrong) & set(range(challenge.size))) != len(wrong):
        raise ValueError
    return Entry(
        name, owner, Score(typed(stored["evLost"], float), wrong), typed(stored["at"], int)
    )


def stored_bar(key: Key, name: str) -> Json:
    """Takes the place of a removed player's entry, and keeps only hashes of the name."""
    like = likeness_digest(name)
    return {"barred": True} if key.name.startswith(like) else {"barred": True, "like": like}


def is_bar(record: Record) -> bool:
    return bool(_BAR.fullmatch(record.body))


def barred_likeness(key: Key, bar: Record) -> str:
    """Most names look as they fold, and then the key has the digest."""
    found = _BAR.fullmatch(bar.body)
    return (found and found["like"]) or key.name[:_LIKENESS_DIGITS]


def owner_named_in(body: str) -> str | None:
    """Of an entry or a note. Nothing is parsed, so that damage cannot keep a run from a delete."""
    found = re.search("[0-9a-f]{32}", body)  # a name has at most 24 digits in a row
    return found[0] if found else None


def stored_shard(shard: Shard) -> Json:
    return {"places": shard.places, "bars": shard.bars}


def lists_places(shard: Record | None) -> bool:
    return shard is None or shard.body.startswith('{"places":')


def read_shard(record: Record | None) -> Shard:
    """A damaged one counts as empty, since it is no reason to stop a join or a delete."""
    if record:
        require_known_format("This challenge", record)
        with suppress(LookupError, TypeError, ValueError):
            stored = json.loads(record.body)
            return Shard(typed(stored["places"], dict), tuple(typed(stored["bars"], list)))
    return Shard({}, ())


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


def _read_code(text: object, expires_at: object) -> Code:
    return Code(typed(text, str), typed(expires_at, int))


def _those_set(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value}


def _whole_numbers(stored: object) -> tuple[int, ...]:
    return tuple(typed(one, int) for one in typed(stored, list))


def _text_or_none(stored: object) -> str | None:
    return None if stored is None else typed(stored, str)
