"""Plays any game without being told how: it tries the game's routes with their fields' examples."""

import random
from collections.abc import Iterator

from deucejack.api.kinds import OneOf
from deucejack.api.response import Json
from deucejack.games import GAMES
from deucejack_local.generate.events import examples
from deucejack_local.lambdas import handler_of
from deucejack_local.template import Function
from tests.support.challenges import daily_id, take
from tests.support.players import FUNCTIONS, Player

Attempt = tuple[str, Json]
"""A path and its fields. The rules may well refuse it."""


def paths_of(game: str, method: str) -> list[str]:
    return [
        path
        for path, function in FUNCTIONS.items()
        if path.startswith(f"{game}/") and function.method == method
    ]


def attempts(game: str, count: int, seed: int = 0) -> Iterator[Attempt]:
    """A start, then POSTs: half in the template's order, which is that of play, and half in any."""
    chance, paths = random.Random(seed), paths_of(game, "POST")
    at = paths.index(f"{game}/start")
    for _ in range(count):
        yield paths[at], _any_fields(paths[at], chance)
        at = chance.choice([(at + 1) % len(paths), chance.randrange(len(paths))])


def looks(game: str) -> list[Attempt]:
    """Every GET that has to do with the game."""
    own = [(path, examples(handler_of(FUNCTIONS[path]))) for path in paths_of(game, "GET")]
    return [*own, ("history", {"game": game})]


def explore(player: Player, game: str, count: int, seed: int = 0) -> Iterator[tuple[str, Json]]:
    """Makes the attempts, giving the path and the game's state after each that succeeded."""
    for path, fields in attempts(game, count, seed):
        answer = player.send(path, None, **fields)
        if answer.status == 200:
            yield path, player.ok(f"{game}/state")
        elif answer.body["code"] != "illegal-move":
            raise AssertionError(f"{path} {fields} answered {answer.status}: {answer.body}")


def play_every_route(player: Player) -> set[Function]:
    """Gives the functions that answered 200."""
    player.ok("session")
    answered = {"session"}
    for game in GAMES:
        answered |= {path for path, _ in explore(player, game, 60)}
        for path, fields in looks(game):
            player.ok(path, None, **fields)
            answered.add(path)
    made = player.ok("challenge/create", size=5)["id"]
    for challenge_id, name in ((made, {"name": "Explorer"}), (daily_id(), {})):
        take(player, challenge_id, (), **name)
        for path in ("challenge/state", "challenge/board"):
            player.ok(path, id=challenge_id)
    answered |= {path for path in FUNCTIONS if path.startswith("challenge/")}
    player.ok("session")  # again, now that there is one to read
    return {FUNCTIONS[path] for path in answered}


def _any_fields(path: str, chance: random.Random) -> Json:
    endpoint = handler_of(FUNCTIONS[path])
    chosen = {
        field.name: chance.choice(field.kind.choices)
        for field in endpoint.fields
        if isinstance(field.kind, OneOf)
    }
    return examples(endpoint) | chosen
