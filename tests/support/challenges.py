"""Plays challenges through any player that has `ok`."""

import time
from collections.abc import Collection
from typing import Any

from tests.support.players import Player


def daily_id() -> str:
    return time.strftime("daily-%Y-%m-%d", time.gmtime(time.time()))


def make(maker: Any = None) -> str:
    """The id of a short private challenge."""
    maker = maker or Player()
    maker.ok("session")
    return str(maker.ok("challenge/create", game="jack", size=5)["id"])


def hosted(**fields: object) -> tuple[Any, Player]:
    """A short private challenge, and a host who has its key and no session."""
    maker = Player()
    maker.ok("session")
    made = maker.ok("challenge/create", None, game="jack", size=5, **fields)
    return made, Player(host_key=made["hostKey"])


def host_link(made: Any) -> str:
    return f"host.html?id={made['id']}#key={made['hostKey']}"


def odds_of(player: Any, run: Any, asked: Any) -> dict[str, float]:
    """What the public coach says of a question."""
    position = {"hand": ",".join(asked["hand"]), "dealer": asked["dealer"]}
    odds = player.ok(f"{run['game']}/odds", **position, **run["rules"])
    return dict(odds.get("ev") or {move: odds[move]["ev"] for move in ("hit", "stand")})


def answer_all(player: Any, run: Any, wrong: Collection[int] = (), upto: int = 50) -> Any:
    """Answers best, but worst in the questions numbered in `wrong`."""
    while (asked := run["question"]) and asked["number"] <= upto:
        ev = odds_of(player, run, asked)
        move = (min if asked["number"] in wrong else max)(ev, key=ev.__getitem__)
        run = player.ok("challenge/answer", id=run["id"], question=asked["number"], move=move)
    return run


def take(player: Any, challenge_id: str, wrong: Collection[int] = (), **name: str) -> Any:
    return answer_all(player, player.ok("challenge/join", id=challenge_id, **name), wrong)
