"""A player who calls the handlers directly, with the events that API Gateway would send."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from deucejack.api.response import Json
from deucejack_local.server.lambdas import http_event, invoke
from deucejack_local.template import Function, functions


def path_of(function: Function) -> str:
    """Where a GET and a POST share a path, the POST goes by "POST path"."""
    is_shared = any(one.route == f"GET {function.path}" for one in functions() if one != function)
    return "POST " * is_shared + function.path[1:]


FUNCTIONS = {path_of(function): function for function in functions()}
ROUTES = {function.route: function for function in functions()}

USER_WINS = "TS TH 9D 7C AS"
LOW_CARDS = "AS KH AD QC AH AC 2S 2H 2D 2C 3S 3H 3D"  # room for nine hits before a bust
# From one deck, this round leaves a running count of +6 in 46 cards, for a true count of +6.
RICH = "2S 3H 4D 5C 6S 4H "


@dataclass(frozen=True)
class Answer:
    result: Json

    @property
    def status(self) -> int:
        return int(self.result["statusCode"])

    @property
    def body(self) -> Any:
        is_json = "json" in self.result["headers"]["Content-Type"]
        return json.loads(self.result["body"]) if is_json else self.result["body"]

    @property
    def replayed(self) -> bool:
        return "Idempotent-Replayed" in self.result["headers"]


class Player:
    def __init__(
        self, call: Callable[[Function, Json], Json] = invoke, session: str = "", host_key: str = ""
    ) -> None:
        self.session, self.host_key = session, host_key
        self._call = call

    def send(self, path: str, key: str | None = None, **fields: object) -> Answer:
        function = FUNCTIONS[path]
        headers = {"X-Session-Id": self.session} | ({"Idempotency-Key": key} if key else {})
        headers |= {"X-Host-Key": self.host_key} if self.host_key else {}
        if function.method == "GET":
            event = http_event(function.route, headers=headers, query=urlencode(fields))
        else:
            event = http_event(function.route, headers=headers, body=json.dumps(fields).encode())
        answer = Answer(self._call(function, event))
        self.session = answer.result["headers"].get("X-Session-Id", self.session)
        return answer

    def ok(self, path: str, key: str | None = None, **fields: object) -> Any:
        answer = self.send(path, key, **fields)
        if answer.status != 200:
            raise AssertionError(f"{path} {fields} answered {answer.status}: {answer.body}")
        return answer.body

    def newcomer(self) -> "Player":
        """Another player, with a session of their own, who calls the same handlers."""
        other = Player(self._call)
        other.ok("session")
        return other

    def stats(self, game: str = "jack") -> Any:
        return self.ok(f"{game}/stats", format="json")

    def history(self, game: str = "jack") -> list[Any]:
        deals, cursor = [], ""
        while cursor is not None:
            page = self.ok("history", game=game, limit=100, cursor=cursor)
            deals += page["deals"]
            cursor = page["next"]
        return deals

    def play_blackjack(self, **fields: object) -> str:
        """One whole game, hitting below 15. Returns the winner."""
        state = self.ok("jack/start", None, **fields)
        while state["user"]["total"] < 15:
            state = self.ok("jack/move/hit")
        self.ok("jack/move/stand")
        return str(self.ok("jack/won"))

    def finish_round(self) -> Any:
        """Stands in the casino's current round, unless it has ended."""
        state = self.ok("casino/state")
        while state["change"] is None:
            is_asked = "decline" in state["possibleMoves"]
            state = self.ok("casino/move", move="decline" if is_asked else "stand")
        return state
