"""Look-alikes on a board, and the names that another release or another Python stored."""

import subprocess
import sys

import pytest

from deucejack.challenges import stored
from deucejack.challenges.challenge import NAME_KEPT_SECONDS
from deucejack.challenges.names import NAMES
from deucejack.storage.selection import current_store
from deucejack.storage.store import RECORD_FORMAT
from tests.support.challenges import answer_all, hosted, take
from tests.support.deleting import delete, names_on, traces_of
from tests.support.players import Player
from tests.support.raw_store import RawStore
from tests.support.sandbox import REPO

JOIN, STATE, REMOVE = "challenge/join", "challenge/state", "challenge/remove"
COPY = "\N{CYRILLIC CAPITAL LETTER A}nn"
OTHER_COPY = "\N{GREEK CAPITAL LETTER ALPHA}nn"
LONG = "श्रीनिवास रामानुजन अय्यंगार"
BOTH_ORDERS = pytest.mark.parametrize(("first", "second"), [("Ann", COPY), (COPY, "Ann")])


def refusal(challenge_id, name, player=None):
    body = (player or Player()).send(JOIN, id=challenge_id, name=name).body
    assert body["code"] == "name-taken"
    return body["detail"]


@BOTH_ORDERS
def test_a_look_alike_is_refused_until_the_first_leaves(data_file, player, first, second):
    made = hosted()[0]["id"]
    player.ok(JOIN, id=made, name=first)
    assert f"'{first}'" in refusal(made, second)
    delete(player)
    assert Player().ok(JOIN, id=made, name=second)["name"] == second


@BOTH_ORDERS
def test_a_host_removes_a_name_as_it_looks_and_bars_its_copies(data_file, player, first, second):
    made, host = hosted()
    take(player, made["id"], name=first)
    for _ in range(2):
        host.ok(REMOVE, id=made["id"], name=second)
    assert names_on(made["id"]) == []
    for name in (first, second, OTHER_COPY):
        assert "barred" in refusal(made["id"], name, player)
    player.ok(JOIN, id=made["id"], name="Anne")
    assert host.ok("challenge/delete", id=made["id"])["done"]
    assert not [row for row in RawStore(data_file, None).rows() if made["id"] in row]


def test_a_bar_on_a_look_alike_keeps_its_stored_form(data_file):
    made, host = hosted()
    Player().ok(JOIN, id=made["id"], name=COPY)
    host.ok(REMOVE, id=made["id"], name=COPY)
    ((key, bar),) = current_store().partition(stored.board_partition(made["id"])).items()
    assert key.name == "8f0ac3901ff6eb2bbc58361b3b2c5b03"
    assert (bar.format, bar.body) == (RECORD_FORMAT, '{"barred":true,"like":"49915e0d7d4b402e"}')


@BOTH_ORDERS
def test_a_race_of_look_alikes_has_one_winner(just_before, first, second):
    made = hosted()[0]["id"]
    just_before("commit", lambda: Player().ok(JOIN, id=made, name=first))
    assert "looks the same" in refusal(made, second)


@pytest.mark.parametrize("is_removed_first", [True, False])
def test_so_has_one_with_a_removed_player_who_takes_no_place(just_before, player, is_removed_first):
    made, host = hosted()
    player.ok(JOIN, id=made["id"], name="Rude")
    host.ok(REMOVE, id=made["id"], name="Rude")
    first, second = (player, Player()) if is_removed_first else (Player(), player)
    just_before("commit", lambda: first.ok(JOIN, id=made["id"], name="Ann"))
    assert "looks the same" in refusal(made["id"], COPY, second)


def test_a_name_that_was_left_passes_on_only_as_itself(data_file, set_clock, player):
    set_clock(now := 1_800_000_000)
    made = hosted()[0]["id"]
    player.ok(JOIN, id=made, name=COPY)
    set_clock(now + NAME_KEPT_SECONDS)
    assert "looks the same" in refusal(made, "Ann")
    assert Player().ok(JOIN, id=made, name=COPY.upper())["name"] == COPY.upper()


def test_names_that_earlier_rules_allowed_keep_their_owners(data_file, monkeypatch):
    made, host = hosted()
    made, newcomer = made["id"], Player()
    names = ["Ann", COPY, OTHER_COPY, "\u17b4", "\ufffc", "a" + "\u0316" * 22]
    players = {name: Player() for name in names}
    with monkeypatch.context() as earlier:
        earlier.setattr(type(NAMES), "require_fit", lambda *_: None)
        earlier.setattr("deucejack.challenges.places.likeness", lambda name: name)
        for name, player in players.items():
            player.ok(JOIN, id=made, name=name)
    take(newcomer, made, name=LONG)
    assert "looks the same" in refusal(made, "\N{CHEROKEE LETTER GO}nn")
    assert host.send(REMOVE, id=made, name="\N{CHEROKEE LETTER GO}nn").body["code"] == "no-player"

    for name, player in players.items():
        assert take(player, made, name=name)["name"] == name
    assert sorted(names_on(made)) == sorted([*names, LONG])

    delete(leaver := players.pop("\ufffc"))
    assert not traces_of(leaver, RawStore(data_file, None))
    while players:
        name, player = players.popitem()
        for _ in range(2):
            host.ok(REMOVE, id=made, name=name)
        assert player.ok(STATE, id=made)["name"] is None
        assert sorted(names_on(made)) == sorted([*players, LONG])


@pytest.mark.parametrize("ending", ["removed", "deleted"])
def test_a_name_outlasts_a_python_that_folds_it_differently(data_file, monkeypatch, player, ending):
    """U+1E030 came with Unicode 15, so Python 3.11 leaves it alone and 3.12 decomposes it."""
    made, host = hosted()
    made, name = made["id"], "Ann\U0001e030"
    with monkeypatch.context() as earlier:
        earlier.setattr(stored, "folded", lambda text: text.casefold())
        run = player.ok(JOIN, id=made, name=name)
        key_then = stored.entry_key(made, name)
    monkeypatch.setattr(stored, "folded", lambda text: text.casefold().replace(name[-1], "\u0430"))
    assert stored.entry_key(made, name) != key_then

    refusal(made, name)
    answer_all(player, run)
    assert names_on(made) == [name]
    if ending == "removed":
        for _ in range(2):
            host.ok(REMOVE, id=made, name=name)
        assert player.ok(STATE, id=made)["name"] is None
        assert "barred" in refusal(made, name)
    else:
        delete(player)
        assert not traces_of(player, RawStore(data_file, None))
    assert names_on(made) == []


def test_players_keep_names_that_newer_data_calls_alike(data_file, monkeypatch):
    made, host = hosted()
    made, players = made["id"], {"Zoë": Player(), "Zoé": Player()}
    for name, player in players.items():
        player.ok(JOIN, id=made, name=name)
    for module in ("stored", "places"):
        monkeypatch.setattr(f"deucejack.challenges.{module}.likeness", lambda name: name[:2])
    for name, player in players.items():
        take(player, made, name=name)
    for _ in range(2):
        host.ok(REMOVE, id=made, name="Zoé")
    assert names_on(made) == ["Zoë"]


def test_no_function_loads_the_libraries_until_it_is_given_a_name(data_file, player):
    made, _ = hosted(title="Zoë's class")
    answer_all(player, player.ok(JOIN, id=made["id"], name=LONG), upto=4)
    code = (
        "import sys\n"
        "from deucejack_local.server.lambdas import handler_of\n"
        "from tests.support.players import FUNCTIONS, Player\n"
        "list(map(handler_of, FUNCTIONS.values()))\n"
        f"id, player = {made['id']!r}, Player(session={player.session!r})\n"
        f"host = Player(host_key={made['hostKey']!r})\n"
        "player.ok('challenge/answer', id=id, question=5, move='hit')\n"
        "player.ok('challenge/state', id=id)\n"
        "host.ok('challenge/board', id=id), host.ok('challenge/close', id=id)\n"
        "player.ok('session/delete'), host.ok('challenge/delete', id=id)\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=REPO, text=True).split()
    assert "deucejack.challenges.likeness" in loaded
    assert not {"confusable_homoglyphs", "grapheme", "precis_i18n"} & set(loaded)
