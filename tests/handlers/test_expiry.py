import sqlite3
import time

from tests.support.players import Player

DAY = 24 * 60 * 60


def test_a_session_and_its_cookie_last_30_days_from_the_last_move(either_store, player, set_clock):
    start = time.time()
    player.ok("jack/start")
    set_clock(start + 29 * DAY)
    assert f"Max-Age={30 * DAY};" in player.send("jack/move/stand").result["cookies"][0]
    set_clock(start + 58 * DAY)
    assert player.send("jack/state").status == 200

    # Nothing has deleted the record, just as DynamoDB's TTL may not have.
    set_clock(start + 59 * DAY + 1)
    for path, fields in [("jack/state", {}), ("jack/won", {}), ("history", {"game": "jack"})]:
        assert player.send(path, **fields).body["code"] == "no-session"
    expired = player.session
    assert player.ok("jack/start")["sessionId"] != expired


def test_history_is_kept_30_days(either_store, player, set_clock):
    start = time.time()
    player.play_blackjack()
    set_clock(start + 20 * DAY)
    player.play_blackjack()
    set_clock(start + 31 * DAY)
    page = player.ok("history", game="jack", limit=1)
    assert ([deal["fairness"]["deal"] for deal in page["deals"]], page["next"]) == ([2], None)


def test_sqlite_drops_what_has_expired_and_keeps_the_stats(data_file, player, set_clock):
    for _ in range(40):
        Player().play_blackjack()
    set_clock(time.time() + 31 * DAY)
    player.play_blackjack()
    db = sqlite3.connect(data_file)
    rows = [db.execute(f"SELECT count(*) FROM {name}").fetchone() for name in ("sessions", "deals")]
    assert (rows, player.stats()["gamesPlayed"]) == ([(1,), (1,)], 41)


def test_every_item_of_a_session_carries_the_tables_ttl_attribute(table, dynamodb, player):
    player.play_blackjack()
    ttl = dynamodb.describe_time_to_live(TableName=table)["TimeToLiveDescription"]["AttributeName"]
    for item in dynamodb.scan(TableName=table)["Items"]:
        assert (ttl in item) == item["pk"]["S"].startswith("SESSION#")
