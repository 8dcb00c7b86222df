"""Deletes sessions, and looks for what they left."""

import runpy
from unittest.mock import patch

from deucejack.sessions.stored import owner_of
from tests.support.challenges import hosted
from tests.support.players import Player
from tests.support.sandbox import REPO

DELETE, JOIN = "session/delete", "challenge/join"


def names_on(challenge_id):
    return [one["name"] for one in Player().ok("challenge/board", id=challenge_id)["players"]]


def delete(player, **fields):
    """Repeats the request until it is done, and gives the number that each one erased."""
    answers = [player.ok(DELETE, **fields)]
    while not answers[-1]["done"]:
        answers.append(player.ok(DELETE, **fields))
    return [answer["erased"] for answer in answers]


def traces_of(player, raw):
    """The rows that name the session, apart from the challenges that it made."""
    return {
        row for row in raw.rows() if owner_of(player.session) in row and "CHALLENGE#" not in row
    }


def players_data(rows):
    """Less what a delete writes: its mark, and the shard in which it frees a place."""
    return {row for row in rows if "DELETED#" not in row and '"SHARD"' not in row}


def cut_deletes_short(player):
    """Of the player's session and of a challenge, each after one step. Gives the challenge's id."""
    (made, host), (other, _) = hosted(), hosted()
    player.play_blackjack()
    player.ok(JOIN, id=other["id"], name="Secret player")
    for number in range(3):
        Player().ok(JOIN, id=made["id"], name=f"Secret pupil {number}")
    with (
        patch("deucejack.sessions.deleting.is_half_spent", lambda: True),
        patch("deucejack.challenges.deleting.PLAYERS_AT_ONCE", 1),
    ):
        assert not host.ok("challenge/delete", id=made["id"])["done"]
        assert not player.ok(DELETE)["done"]
    return made["id"]


def finish_deletes():
    """As the stack's schedule does."""
    return runpy.run_path(str(REPO / "functions/erasing/app.py"))["handler"]({}, None)
