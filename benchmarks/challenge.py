"""What reading a challenge's board costs as it grows, on ministack."""

import random
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import boto3

from benchmarks.metering import TABLE, metered, on_ministack
from benchmarks.report import print_table
from deucejack.challenges import stored
from deucejack.challenges.challenge import MOST_PLAYERS, Run, score_of, tally_of
from deucejack.challenges.records import Records
from deucejack.storage.dynamodb_items import item_of, record_key
from tests.support.players import Player

FEW, MANY = 100, 100_000


def finish(player: Player, challenge_id: str, **name: str) -> None:
    for number in range(player.ok("challenge/join", id=challenge_id, **name)["size"]):
        move = random.choice(("hit", "stand"))
        player.ok("challenge/answer", id=challenge_id, question=number + 1, move=move)


def add_finishers(challenge_id: str, count: int) -> None:
    """Stores what their last answers would have left, since playing them all would take hours."""
    shards = stored.shard_keys(challenge_id)
    records = Records(challenge_id, *shards)
    challenge, scores = records.challenge, []
    for number in range(count):
        run = Run(tuple(random.choices(("hit", "stand"), k=challenge.size)))
        records.write(stored.run_key(challenge_id, f"{number:032x}"), stored.stored_run(run))
        scores.append(score_of(challenge, run))
    for at, shard in enumerate(shards):
        tally = records.tally(shard).plus(tally_of(challenge.size, *scores[at :: len(shards)]))
        records.write(shard, stored.stored_tally(tally))
    store_directly(records)


def store_directly(records: Records) -> None:
    puts: Any = [
        {"PutRequest": {"Item": item_of(record_key(key), record)}}
        for key, record in records.written.items()
    ]
    dynamodb = boto3.client("dynamodb")
    for start in range(0, len(puts), 25):
        dynamodb.batch_write_item(RequestItems={TABLE: puts[start : start + 25]})


def cost_of_board(challenge_id: str) -> list[object]:
    ((used,),) = metered(lambda player: player.ok("challenge/board", id=challenge_id)).values()
    finished = Player().ok("challenge/board", id=challenge_id)["finished"]
    return [f"{finished:,}", used["read calls"], used["read units"]]


def dailies() -> Iterator[list[object]]:
    small, large = (
        time.strftime("daily-%Y-%m-%d", time.gmtime(time.time() + 3600 * hours))
        for hours in (-11, 13)
    )
    for challenge_id in [small, large] * FEW:
        finish(Player(), challenge_id)
    add_finishers(large, MANY - FEW)
    for challenge_id in (small, large):
        yield ["A daily", *cost_of_board(challenge_id)]


def a_full_private_board() -> list[object]:
    maker = Player()
    maker.ok("session")
    made = maker.ok("challenge/create")["id"]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda at: finish(Player(), made, name=f"{at:024d}"), range(MOST_PLAYERS)))
    if len(Player().ok("challenge/board", id=made)["players"]) != MOST_PLAYERS:
        sys.exit("The full board does not list every player.")
    return ["A private challenge", *cost_of_board(made)]


def main() -> None:
    with on_ministack():
        rows = [a_full_private_board(), *dailies()]
    print_table(["Board", "Finishers", "Calls", "Read units"], rows)


if __name__ == "__main__":
    main()
