"""DynamoDB units from the items that real games write, and the AWS bills that follow."""

import math
import os
import uuid
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import redirect_stdout
from io import StringIO
from typing import Any
from unittest.mock import patch

import boto3
from botocore.client import BaseClient

from benchmarks.report import print_table
from deucejack.api.response import Json
from deucejack.api.telemetry import logger
from deucejack.core.cards import DECK, rank
from deucejack.games import GAMES as REGISTERED
from deucejack.spending.prices import API_METERED_BYTES, PRICES, bill
from deucejack.storage.dynamodb_items import SHARDS
from deucejack_local.gateway import API_GATEWAY_BODY_LIMIT
from deucejack_local.lambdas import invoke
from deucejack_local.table import create_table
from deucejack_local.template import Function, default_of
from tests.support.explorer import play_every_route
from tests.support.players import Player
from tests.support.sandbox import leave_aws_out_of_reach
from tests.support.servers import ministack

GAMES = 300
MONTH_SECONDS = 31 * 24 * 60 * 60
PARTITION_WRITE_UNITS = 1000

# Assumed, because only a real deployment could measure them.
BILLED_SECONDS, LOG_BYTES, HEADER_BYTES = 0.06, 1200, 1000
EACH_REQUEST = Counter({"requests": 1, "api units": 1, "site requests": 1, "invocations": 1})
EACH_REQUEST["log bytes"] = LOG_BYTES
GB_SECONDS = BILLED_SECONDS * default_of("Memory") / 1024
LARGEST_BODY = Counter(
    {
        "api units": API_GATEWAY_BODY_LIMIT // API_METERED_BYTES - 1,
        "bytes in": API_GATEWAY_BODY_LIMIT,
    }
)


def size(item: Json) -> int:
    """An item's billed size: its names and its text, and about a byte for two digits."""
    return sum(
        len(name) + (len(value["S"].encode()) if "S" in value else 1 + (len(value["N"]) + 1) // 2)
        for name, value in item.items()
    )


def units(operation: str, call: Json, answer: Json) -> Counter[str]:
    if operation == "BatchGetItem":
        return Counter({"read units": SHARDS})
    if operation in ("GetItem", "Query"):
        read = sum(map(size, answer.get("Items", [answer.get("Item", {})])))
        return Counter({"read units": max(1, math.ceil(read / 4096))})
    if operation == "PutItem":
        return Counter({"write units": math.ceil(size(call["Item"]) / 1024)})
    puts = [size(part["Put"]["Item"]) for part in call["TransactItems"] if "Put" in part]
    updates = len(call["TransactItems"]) - len(puts)
    doubled = 2 * (updates + sum(math.ceil(one / 1024) for one in puts))
    stored = sum(one + 100 for one in puts[1:])  # a deal, and DynamoDB's overhead on each item
    return Counter({"write units": doubled, "counter units": 2 * updates, "stored bytes": stored})


def metered(play: Callable[[Player], object]) -> dict[str, list[Counter[str]]]:
    """What each request of `play` used, by route."""
    requests: dict[str, list[Counter[str]]] = defaultdict(list)
    used: Counter[str] = Counter()
    unmetered = BaseClient._make_api_call  # type: ignore[attr-defined]

    def call_dynamodb(client: BaseClient, operation: str, call: Json) -> Any:
        answer = unmetered(client, operation, call)
        used.update(units(operation, call, answer))
        return answer

    def call_function(function: Function, event: Json) -> Json:
        used.clear()
        if function.method == "POST":
            event["headers"]["idempotency-key"] = str(uuid.uuid4())
        result = invoke(function, event)
        sent = Counter({"bytes out": len(result["body"]) + HEADER_BYTES})
        requests[function.route].append(used + sent + EACH_REQUEST)
        return result

    player = Player()
    with redirect_stdout(StringIO()):
        for game in REGISTERED:  # a session that has seen every game is the larger, dearer kind
            player.ok(f"{game}/start")
        with patch.object(BaseClient, "_make_api_call", call_dynamodb):
            play(Player(call_function, player.session))
    return requests


def blackjack(player: Player) -> None:
    for _ in range(GAMES):
        player.play_blackjack(clientSeed=uuid.uuid4().hex)
        player.ok("jack/stats")  # the pages read them as a game ends


def acey_deucey(player: Player) -> None:
    for _ in range(GAMES):
        for move in ["start", *["deal"] * 9]:
            player.ok(f"acey/{move}", clientSeed=uuid.uuid4().hex)
            player.ok("acey/bet", amount=1)
        player.ok("acey/quit")
        player.ok("acey/stats")


def casino(player: Player) -> None:
    for _ in range(GAMES):
        for path in ["casino/start", *["casino/deal"] * 9]:
            state = player.ok(path, clientSeed=uuid.uuid4().hex)
            while state["change"] is None:
                move = "hit" if state["hands"][0]["total"] < 15 else "stand"
                move = "decline" if "decline" in state["possibleMoves"] else move
                state = player.ok("casino/move", move=move)


def dearest_play(player: Player) -> None:
    """The biggest items and answers that the limits allow."""
    seed, low_first = "\x01" * 64, sorted(DECK, key=rank)
    for _ in range(101):
        player.ok("jack/start", clientSeed=seed, cards=low_first)
        while "hit" in player.ok("jack/move/hit")["possibleMoves"]:
            pass
        player.ok("jack/move/stand")
    player.ok("history", game="jack", limit=100)
    four_long_hands = ["2S", "6S", "2S", "TS", "2H", "2H", *sorted(DECK * 8, key=rank)[:24]]
    stack = [*four_long_hands, *["2D", "2C", "3D", "3C", "3H", "3S", "4S", "4H", "4D"] * 8][:104]
    for _ in range(101):
        state = player.ok("casino/start", clientSeed=seed, cards=stack, decks=8)
        while legal := set(state["possibleMoves"]) & {"hit", "split"}:
            state = player.ok("casino/move", move=max(legal))
    player.ok("casino/deal", clientSeed=seed)
    player.ok("history", game="casino", limit=100)
    for jack_cards, acey_cards in [(low_first, []), ([], [*DECK[:3]] * 30)] * 2:
        for _ in range(2):
            player.ok("jack/start", clientSeed=seed, cards=jack_cards)
            player.ok("acey/start", clientSeed=seed, cards=acey_cards)
        player.ok("acey/bet", amount=1)
        player.ok("acey/deal", clientSeed=seed)
        player.ok("acey/quit")
    play_every_route(player)


def priced(used: Counter[str]) -> dict[str, float]:
    return bill({**used, "arm64 GB-s": used["invocations"] * GB_SECONDS})


def dollars(used: Counter[str], times: float) -> list[str]:
    lines = priced(used).values()
    return [f"${amount * times:,.2f}" for amount in (*lines, sum(lines))]


def main() -> None:
    leave_aws_out_of_reach()
    logger().setLevel("ERROR")
    with ministack() as emulator:
        os.environ.update(AWS_ENDPOINT_URL=emulator.url, DEUCEJACK_TABLE="cost")
        create_table(boto3.client("dynamodb"), "cost")
        games = {
            name: sum((one for route in metered(play).values() for one in route), Counter[str]())
            for name, play in (
                ("Blackjack", blackjack),
                ("Acey Deucey, 10 bets", acey_deucey),
                ("Casino Blackjack, 10 rounds", casino),
            )
        }
        routes = metered(dearest_play)

    things = ("requests", "read units", "write units", "counter units")
    print_table(
        ["One game", *things, "Games a second at the counters' limit"],
        [
            [
                name,
                *(f"{used[thing] / GAMES:.1f}" for thing in things),
                f"{SHARDS * PARTITION_WRITE_UNITS * GAMES / used['counter units']:,.0f}",
            ]
            for name, used in games.items()
        ],
    )
    worst = sum(
        (max(route, key=lambda one: sum(priced(one).values())) for route in routes.values()),
        Counter[str](),
    )
    rate = default_of("RateLimit")
    uploads = sum((LARGEST_BODY for route in routes if route.startswith("POST")), Counter[str]())
    print_table(
        ["", *PRICES, "Total"],
        [
            *(
                [f"A million games of {name}", *dollars(used, 1e6 / GAMES)]
                for name, used in games.items()
            ),
            [
                f"A month of {len(routes)} routes at {rate} a second",
                *dollars(worst, rate * MONTH_SECONDS),
            ],
            ["The same, with 10 MB in every POST", *dollars(worst + uploads, rate * MONTH_SECONDS)],
        ],
    )


if __name__ == "__main__":
    main()
