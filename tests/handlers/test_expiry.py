import re
import sqlite3
import time

from tests.support.challenges import answer_all, daily_id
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


def cookie_days(answer):
    return int(re.search(r"Max-Age=(\d+);", answer.result["cookies"][0])[1]) / DAY


def test_a_maker_and_a_player_keep_their_sessions_while_the_challenge_lasts(
    either_store, player, set_clock
):
    start, maker = int(time.time()), Player()
    set_clock(start)
    maker.ok("session")
    making = maker.send("challenge/create", game="jack", size=5)
    made = making.body["id"]
    set_clock(start + 10 * DAY)
    joining = player.send("challenge/join", id=made, name="Ann")
    finished = answer_all(player, joining.body)
    assert (cookie_days(making), cookie_days(joining)) == (90, 80)

    set_clock(start + 90 * DAY - 1)
    assert "missed" in maker.ok("challenge/board", id=made)
    assert player.ok("challenge/state", id=made) == finished
    assert player.ok("challenge/join", id=made, name="Ann").items() >= finished.items()
    set_clock(start + 90 * DAY)
    assert maker.send("jack/state").body["code"] == "no-session"


def test_nothing_shortens_a_session_that_a_challenge_keeps(either_store, player, set_clock):
    start, maker = int(time.time()), Player()
    set_clock(start)
    maker.ok("session")
    older = maker.ok("challenge/create", game="jack", size=5)["id"]
    set_clock(start + 10 * DAY)
    player.ok("challenge/join", id=daily_id())
    assert cookie_days(player.send("jack/start")) == 90
    assert cookie_days(player.send("challenge/join", id=older, name="Ann")) == 90
    set_clock(start + 95 * DAY)
    assert cookie_days(player.send("jack/move/stand")) == 30
