"""32 clients play 10,000 games and the server is killed once. Stats must match their tally."""

import json
import sys
import time
import uuid
from collections import Counter
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from typing import Any

import boto3

from benchmarks.report import print_table
from deucejack_local.table import create_table
from tests.support.sandbox import leave_aws_out_of_reach
from tests.support.servers import Server, ministack

CLIENTS, GAMES = 32, 10_000
TIME_LIMIT_SECONDS = 30 * 60
COUNTED_AS = {"user": "gamesWon", "computer": "gamesLost", "draw": "gamesDrawn"}


class Client:
    def __init__(self, port: int, deadline: float) -> None:
        self.tally: Counter[str] = Counter()
        self.traffic: Counter[str] = Counter()
        self._connection = HTTPConnection("127.0.0.1", port, timeout=30)
        self._deadline = deadline
        self._session = ""
        self._session = self.call("/session")["sessionId"]

    def call(self, path: str, method: str = "POST") -> Any:
        headers = {"X-Session-Id": self._session, "Idempotency-Key": str(uuid.uuid4())}
        for _ in range(300):
            if time.monotonic() > self._deadline:
                break
            try:
                self._connection.request(method, path, headers=headers)
                response = self._connection.getresponse()
                body = response.read().decode()
                if response.status == 200:
                    self.traffic.update(
                        requests=1, replays="Idempotent-Replayed" in response.headers
                    )
                    return json.loads(body) if body.startswith("{") else body
                if response.status not in (409, 503):
                    raise RuntimeError(f"{path} answered {body}")
            except (OSError, HTTPException):
                self._connection.close()
            self.traffic["retries"] += 1
            time.sleep(0.1)
        raise TimeoutError(path)

    def play_blackjack(self) -> None:
        state = self.call("/jack/start")
        while state["user"]["total"] < 15:
            held = state["user"]["cards"]
            state = self.call("/jack/move/hit")
            if state["user"]["cards"][:-1] != held:
                raise RuntimeError("A hit dealt other than one card.")
        self.call("/jack/move/stand")
        self.tally.update(["jack gamesPlayed", f"jack {COUNTED_AS[self.call('/jack/won')]}"])

    def play_acey_deucey(self) -> None:
        self.call("/acey/start")
        bets = [self.call("/acey/bet?amount=5")]
        self.call("/acey/deal")
        bets.append(self.call("/acey/bet?amount=5"))
        if self.call("/acey/quit")["bank"] != 100 + sum(bet["change"] for bet in bets):
            raise RuntimeError("A bank does not add up.")
        wins = sum(bet["outcome"] == "win" for bet in bets)
        self.tally.update({"acey gamesPlayed": 1, "acey bets": len(bets), "acey betsWon": wins})

    def served_stats(self) -> Counter[str]:
        return Counter(
            {
                f"{game} {name}": count
                for game in ("jack", "acey")
                for name, count in self.call(f"/{game}/stats?format=json", "GET").items()
                if name != "winPercentage"
            }
        )


def run(env: Mapping[str, str]) -> list[object]:
    with Server(env) as server, ThreadPoolExecutor(CLIENTS) as pool:
        started, numbers = time.monotonic(), iter(range(GAMES))
        clients = [Client(server.port, started + TIME_LIMIT_SECONDS) for _ in range(CLIENTS)]

        def play(client: Client) -> None:
            for number in numbers:  # shared, so each game is played by one client
                if number == GAMES // 2:
                    server.kill_and_restart()
                (client.play_blackjack if number % 5 else client.play_acey_deucey)()

        list(pool.map(play, clients))
        seconds = time.monotonic() - started
        tally = sum((client.tally for client in clients), Counter())
        traffic = sum((client.traffic for client in clients), Counter())
        if tally != (served := clients[0].served_stats()):
            sys.exit(f"The clients counted {tally}, but the server says {served}.")
    games = tally["jack gamesPlayed"] + tally["acey gamesPlayed"]
    counts = (games, traffic["requests"], traffic["retries"], traffic["replays"])
    return [*(f"{count:,}" for count in counts), f"{seconds:.0f} s", "equal"]


def main() -> None:
    leave_aws_out_of_reach()
    rows = [["SQLite", *run({"DEUCEJACK_DB": "games.db"})]]
    with ministack() as emulator:
        create_table(boto3.client("dynamodb", endpoint_url=emulator.url), "load")
        rows += [["ministack", *run({"DEUCEJACK_TABLE": "load", "AWS_ENDPOINT_URL": emulator.url})]]
    print_table(
        ["Store", "Games", "Requests", "Retries", "Replays", "Time", "Stats and tally"], rows
    )


if __name__ == "__main__":
    main()
