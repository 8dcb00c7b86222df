"""What only the host sees: every player's moves, finished or not."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from deucejack.challenges import stored
from deucejack.challenges.challenge import Challenge, Entry, Run
from deucejack.challenges.records import value_of
from deucejack.challenges.views import ChallengeProgress, ChallengeSpread
from deucejack.storage.errors import Damaged
from deucejack.storage.selection import current_store


class Player(NamedTuple):
    name: str
    run: Run
    is_ranked: bool
    """As its entry was read. The run is read later, and may have been finished since."""


def roster_of(challenge: Challenge, entries: list[Entry]) -> tuple[list[Player], int]:
    """With the number whose runs are damaged. They are listed, so that they can be removed."""
    runs, damaged = _runs_of(challenge, [entry.owner for entry in entries])
    roster = [
        Player(entry.name, run, is_ranked=entry.score is not None)
        for entry, run in zip(entries, runs, strict=True)
    ]
    return roster, damaged


def nameless_players(challenge: Challenge) -> list[Player]:
    """Those whose answers would be in no list until they chose another name."""
    notes = current_store().partition(stored.nameless_partition(challenge.id))
    runs, _ = _runs_of(challenge, sorted(key.name for key in notes))
    return [Player("", run, is_ranked=False) for run in runs if run.moves and not run.name]


def _runs_of(challenge: Challenge, owners: list[str]) -> tuple[list[Run], int]:
    keys = [stored.run_key(challenge.id, owner) for owner in owners]
    found = current_store().fetch(set(keys))
    runs, damaged = [], 0
    for key in keys:
        run = None
        try:
            if key in found:
                run = value_of(found[key], partial(stored.read_run, challenge))
        except Damaged:
            damaged += 1
        runs.append(run or Run())
    return runs, damaged


def still_playing(roster: list[Player]) -> list[Player]:
    """Whoever may be stuck comes first."""
    playing = (player for player in roster if not player.is_ranked)
    return sorted(playing, key=lambda player: (len(player.run.moves), player.name.casefold()))


def playing_view(roster: list[Player]) -> list[ChallengeProgress]:
    return [{"name": one.name, "answered": len(one.run.moves)} for one in still_playing(roster)]


def spreads_view(challenge: Challenge, roster: list[Player]) -> list[ChallengeSpread]:
    chosen = Counter(answer for player in roster for answer in enumerate(player.run.moves, 1))
    return [
        {
            "number": number,
            "hand": list(question.hand),
            "dealer": question.dealer,
            "best": question.best,
            "ev": {str(move): value for move, value in question.ev.items()},
            "answers": {move: chosen[number, move] for move in question.ev},
            "missed": sum(chosen[number, move] for move in question.ev if question.cost_of(move)),
        }
        for number, question in enumerate(challenge.questions, 1)
    ]
