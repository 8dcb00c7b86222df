"""What both stores promise."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from deucejack.storage.errors import VersionConflict
from deucejack.storage.selection import current_store
from deucejack.storage.store import Key, Record, Write

NOW, LATER = 4_000_000_000, 4_000_000_001


@pytest.fixture
def store(either_store):
    return current_store()


def write(version, owner="ann", game="jack", body="é\u0000", expires_at=LATER):
    deal = Record(version, expires_at, f"{owner} {game} {version}")
    return Write(owner, Record(version, LATER, body), game, Counter(played=1, bets=2), (deal,))


def numbers(store, owner="ann", game="jack", before=1000, limit=100):
    return [deal.number for deal in store.history(owner, game, before=before, limit=limit, now=NOW)]


def test_an_empty_store(store):
    assert (store.load("ann"), store.counters("jack"), numbers(store)) == (None, Counter(), [])


def test_a_commit_stores_the_session_its_counts_and_its_deal(store):
    store.commit(write(1))
    assert store.load("ann") == write(1).session
    assert store.counters("jack") == {"played": 1, "bets": 2}
    assert store.history("ann", "jack", before=2, limit=1, now=NOW) == [*write(1).ended_deals]


@pytest.mark.parametrize("version", [1, 2, 4])
@pytest.mark.parametrize("alone", [True, False])
def test_a_write_that_does_not_follow_the_stored_version_changes_nothing(store, version, alone):
    store.commit(write(1))
    store.commit(write(2))
    late = write(version, body="late")
    with pytest.raises(VersionConflict):
        store.commit(Write("ann", late.session) if alone else late)
    assert store.load("ann") == write(2).session
    assert (store.counters("jack")["played"], numbers(store)) == (2, [2, 1])


def test_a_race_has_one_winner(store):
    def attempt(name):
        try:
            store.commit(write(1, body=name))
        except VersionConflict:
            return None
        return name

    with ThreadPoolExecutor(8) as pool:
        (winner,) = filter(None, pool.map(attempt, "abcdefgh"))
    assert (store.load("ann").body, store.counters("jack")["played"]) == (winner, 1)


def test_counters_sum_every_commit_and_keep_games_apart(store):
    for index in range(40):
        store.commit(write(1, owner=f"player {index}", game="jack" if index % 4 else "acey"))
    assert (store.counters("jack")["played"], store.counters("acey")["played"]) == (30, 10)


def test_a_count_may_fall_below_zero(store):
    for version, net in enumerate([5, -20, 5], 1):
        store.commit(Write("ann", Record(version, LATER, ""), "jack", Counter(net=net)))
    assert store.counters("jack")["net"] == -10


def test_history_is_newest_first_and_only_the_owners(store):
    for version in range(1, 13):
        store.commit(write(version))
    store.commit(write(13, game="acey"))
    store.commit(write(1, owner="annie"))
    assert numbers(store, limit=4) == [12, 11, 10, 9]
    assert numbers(store, before=3) == [2, 1]
    assert numbers(store, before=1) == []
    assert numbers(store, game="acey") == [13]


def test_history_leaves_out_expired_deals(store):
    for version, expires_at in enumerate([NOW - 1, NOW, LATER], 1):
        store.commit(write(version, expires_at=expires_at))
    assert numbers(store) == [3]


def test_writes_that_arrive_together_are_each_kept_or_refused_alone(store):
    def attempt(index):
        try:
            store.commit(write(1 + index % 2, owner=f"player {index}"))
        except VersionConflict:
            return False
        return True

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(attempt, range(40))) == [True, False] * 20
    assert [bool(store.load(f"player {index}")) for index in range(40)] == [True, False] * 20
    assert store.counters("jack")["played"] == 20


def with_records(owner, **versions):
    records = {Key("shared", name): Record(one, LATER, owner) for name, one in versions.items()}
    return Write(owner, Record(1, LATER, ""), records=records)


def test_records_are_written_with_a_session_and_read_by_key_or_together(store):
    store.commit(with_records("ann", a=1, b=1))
    store.commit(with_records("bob", b=2))
    a, b = Record(1, LATER, "ann"), Record(2, LATER, "bob")
    keys = [Key("shared", "a"), Key("shared", "c"), Key("other", "b")]
    assert store.fetch(keys) == {keys[0]: a}
    assert store.partition("shared") == {keys[0]: a, Key("shared", "b"): b}
    assert store.partition("share") == {}


@pytest.mark.parametrize("versions", [{"a": 1}, {"a": 3}, {"a": 2, "c": 2}, {"c": 2, "a": 2}])
def test_one_record_out_of_turn_stops_the_whole_write(store, versions):
    store.commit(with_records("ann", a=1))
    with pytest.raises(VersionConflict):
        store.commit(with_records("bob", **versions))
    assert store.load("bob") is None
    assert store.partition("shared") == {Key("shared", "a"): Record(1, LATER, "ann")}


def test_keys_are_listed_by_how_their_names_begin(store):
    store.commit(with_records("ann", ab=1, abc=1, Ab=1, cab=1))
    found = store.starting_with(Key("shared", "ab"), limit=5)
    assert sorted(found) == [Key("shared", "ab"), Key("shared", "abc")]
    assert len(store.starting_with(Key("shared", "ab"), limit=1)) == 1
    assert store.starting_with(Key("share", "ab"), limit=5) == []


@pytest.mark.parametrize("alone", [True, False])
def test_no_write_follows_an_erased_session(store, alone):
    store.commit(write(1))
    store.erase_session("ann", {})
    with pytest.raises(VersionConflict):
        store.commit(Write("ann", write(2).session) if alone else write(2))
    assert (store.load("ann"), numbers(store)) == (None, [1])


def test_deals_of_every_game_are_erased_and_only_the_owners(store):
    store.commit(write(1, game="acey"))
    store.commit(write(2, game="unknown"))
    store.commit(write(1, owner="annie"))
    assert [store.erase_some_deals("ann") for _ in range(2)] == [2, 0]
    assert (store.load("ann").number, numbers(store, "annie")) == (2, [1])


@pytest.mark.parametrize("versions", [{"a": 1, "b": 2}, {"a": 1, "c": 1}])
def test_records_are_erased_together_or_not_at_all(store, versions):
    store.commit(with_records("ann", a=1, b=1))
    stored = store.partition("shared")
    with pytest.raises(VersionConflict):
        store.erase(with_records("ann", **versions).records)
    assert store.partition("shared") == stored
    store.erase(stored)
    assert store.partition("shared") == {}
