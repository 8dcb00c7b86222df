import copy
import json
import subprocess

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from deucejack_local.failure import Failure
from deucejack_local.verify.report import verify_file
from tests.support.commands import assert_one_clear_line
from tests.support.players import USER_WINS, Player
from tests.support.servers import DEUCEJACK
from tests.support.transfer import in_data_file


def play_both_games(player):
    """Four deals of each game, newest first. The oldest of each was abandoned."""
    player.ok("jack/start")
    player.ok("acey/start")
    player.ok("acey/start")
    for _ in range(3):
        player.play_blackjack(clientSeed="café")
        player.ok("acey/bet", amount=1)
        player.ok("acey/deal")
    return {game: player.ok("history", game=game) for game in ("jack", "acey")}


@pytest.fixture(scope="module")
def played_once(tmp_path_factory):
    with in_data_file(tmp_path_factory.mktemp("verify") / "games.db"):
        return play_both_games(Player())


@pytest.fixture
def pages(played_once):
    return copy.deepcopy(played_once)


@pytest.fixture
def verify(tmp_path, capfd):
    def run(content):
        path = tmp_path / "saved.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        capfd.readouterr()
        return verify_file(str(path)), capfd.readouterr().out

    return run


def changed(page, path, change):
    """A copy of `page` with one value of deal 3 changed."""
    page = copy.deepcopy(page)
    *parents, last = path.split(".")
    holder = page["deals"][1]
    for key in parents:
        holder = holder[key]
    holder[last] = change(holder[last])
    return page


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_files_as_people_save_them(pages, verify, encoding):
    text = json.dumps(pages["jack"], indent=4, ensure_ascii=False).replace("\n", "\r\n") + "\r\n"
    passed, report = verify(text.encode(encoding))
    assert passed
    assert "4 ok, 0 unproved, 0 failed" in report


def test_whole_numbers_saved_as_floats(pages, verify):
    as_floats = json.loads(json.dumps([*pages.values()]), parse_int=float)
    assert "8 ok, 0 unproved, 0 failed" in verify(as_floats)[1]


def test_a_deal_a_state_and_pages_that_overlap(data_file, verify, player):
    pages = play_both_games(player)
    player.ok("acey/bet", amount=0)
    for single in (pages["acey"]["deals"][0], player.ok("jack/state"), player.ok("acey/state")):
        assert "1 ok, 0 unproved, 0 failed" in verify(single)[1]
    appended = "\n".join(
        map(json.dumps, [pages["jack"], pages["acey"], pages["jack"]["deals"][:2]])
    )
    assert "8 ok, 0 unproved, 0 failed" in verify(appended.encode())[1]


@pytest.mark.parametrize(
    ("game", "path", "change", "fact"),
    [
        ("jack", "fairness.serverSeed", lambda _: "00" * 32, "commitment"),
        ("jack", "fairness.serverSeed", lambda _: None, "server seed"),
        ("jack", "fairness.serverSeed", lambda _: "xyz", "server seed"),
        ("jack", "user.cards", lambda cards: cards[::-1], "card order"),
        ("jack", "computer.cards", lambda cards: cards[::-1], "card order"),
        ("jack", "computer.cards", lambda cards: cards[:-1], "dealer's play"),
        ("jack", "computer.cards", lambda cards: [*cards, "AS"], "dealer's play"),
        ("jack", "user.cards", lambda cards: cards * 9, "card order"),
        ("jack", "moves", lambda moves: ["hit"] * 20, "the play breaks the rules"),
        ("jack", "moves", lambda moves: [*moves, "stand"], "moves"),
        ("jack", "moves", lambda _: [["double"]], "moves"),
        ("jack", "review", lambda review: [*review, review[0]], "review"),
        ("acey", "tally.wins", lambda wins: wins + 1, "tally"),
        ("jack", "user.total", lambda total: total + 1, "total"),
        ("jack", "result", lambda result: "draw" if result == "user" else "user", "result"),
        ("jack", "result", lambda _: "abandoned", "result"),
        ("jack", "stacked", lambda _: ["AS"], "card order"),
        ("jack", "practice", lambda _: True, "card order"),
        ("jack", "user", lambda _: 5, "user.cards should be a list"),
        ("acey", "fairness.clientSeed", lambda _: "other", "card order"),
        ("acey", "middle", lambda _: None, "card order"),
        ("acey", "outcome", lambda _: "pass", "result"),
        ("acey", "change", lambda change: change + 1, "result"),
        ("acey", "bank", lambda bank: bank + 1, "bank"),
    ],
)
def test_it_names_the_deal_and_the_fact_that_fails(pages, verify, game, path, change, fact):
    passed, report = verify(changed(pages[game], path, change))
    assert not passed
    assert f"{game} deal 3: FAILED: {fact}" in report


@given(st.text(st.sampled_from("é♠🂡中Пÿ€\x85Ã¿ a\u0301"), max_size=64))
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_no_client_seed_makes_utf_8_pass_for_another_encoding(data_file, player, verify, seed):
    player.ok("jack/start", clientSeed=seed)
    assert verify(json.dumps(player.ok("jack/move/stand"), ensure_ascii=False).encode())[0]


def test_leaving_out_the_stack_hides_no_impossible_cards(data_file, player, verify):
    player.play_blackjack(cards="AS TH 9D 9C")
    (deal,) = player.history()
    del deal["stacked"]
    assert "1 unproved" in verify(deal)[1]
    deal["user"] = {"cards": ["AS", "AS"], "total": 12, "soft": True}
    assert "FAILED: the play breaks the rules: AS appears twice" in verify(deal)[1]


def test_links_and_gaps(pages, verify):
    broken = changed(pages["jack"], "fairness.nextCommitment", lambda _: "0" * 64)
    assert "jack deal 4: FAILED: link to deal 3" in verify(broken)[1]
    assert "deal 3: FAILED: chain: this deal appears twice" in verify([broken, pages["jack"]])[1]
    richer = pages["acey"]
    for path in ("bank", "maxBet", "tally.net"):
        richer = changed(richer, path, lambda chips: chips + 5)
    assert "acey deal 3: FAILED: bank: it began with" in verify(richer)[1]
    del pages["jack"]["deals"][1]
    assert "jack deal 4: FAILED: gap in the chain: deal 3 is missing" in verify(pages["jack"])[1]


def test_a_damaged_deal_is_no_pass_unless_another_page_holds_it(pages, verify):
    *newer, _ = pages["jack"]["deals"]
    page = {"deals": newer, "next": None, "damaged": [1]}
    passed, report = verify([page, pages["acey"]])
    assert not passed
    assert "jack deal 1: unchecked" in report
    assert "7 ok, 0 unproved, 0 failed, 1 unchecked" in report
    assert verify([page, pages["jack"]])[0]
    assert not verify({"deals": [], "next": None, "damaged": [1]})[0]


def test_it_says_when_older_pages_were_not_saved(data_file, verify, player):
    pages = play_both_games(player)
    first = player.ok("history", game="jack", limit=2)
    second = player.ok("history", game="jack", limit=2, cursor=first["next"])
    passed, report = verify([first, pages["acey"]])
    assert passed
    assert "jack deals before deal 3" in report
    assert first["next"] in report
    assert verify([first, second]) == verify(pages["jack"])


def test_a_files_text_stays_text(pages, verify, deucejack):
    deal = pages["jack"]["deals"][0] | {"game": "\x1b[2J\njack deal 4: ok\x9b"}
    row, _ = verify({"deals": [deal]})[1].splitlines()
    assert row.startswith(r"\x1b[2J\njack deal 4: ok\x9b deal 4: FAILED")
    error = json.dumps({"code": "x", "detail": "\x1b[2J"})
    assert_one_clear_line(deucejack("verify", "-", stdin=error), r"\x1b[2J")
    assert_one_clear_line(deucejack("verify", "\x1b[2J.json"), r"\x1b[2J.json")


def test_stacked_deals_are_unproved_but_still_checked(data_file, player, verify):
    for _ in range(4):
        player.play_blackjack(cards=USER_WINS)
    player.ok("acey/start", cards="JS 3H 7D")
    player.ok("acey/bet", amount=1)
    player.ok("acey/deal")
    player.ok("acey/quit")
    page = player.ok("history", game="jack")

    passed, report = verify([page, player.ok("history", game="acey")])
    assert passed
    assert "1 ok, 5 unproved, 0 failed" in report
    assert "0 ok, 1 unproved" in verify(player.ok("jack/state"))[1]
    assert not verify(changed(page, "result", lambda _: "computer"))[0]


@pytest.mark.parametrize(
    ("content", "naming"),
    [
        (b"", "empty"),
        (b'{"fairness": {"deal": "3"}}', "fairness.deal is '3'"),
        (b'{"deals": [', "not JSON at its end"),
        (b"```json\n{}", "not JSON at '```json"),
        (b"[" * 100_000, "not JSON"),
        (b'{"deals": ["@{game=jack}"]}', "-Depth"),
        (b'{"code": "no-session", "detail": "None."}', "no-session"),
        (b'{"deals": [], "damaged": "30"}', "damaged"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_files_that_hold_no_deals(verify, content, naming):
    with pytest.raises(Failure, match=naming):
        verify(content)


def test_exit_codes(pages, deucejack):
    forged = changed(pages["jack"], "result", lambda _: "forged")
    assert deucejack("verify", "-", stdin=json.dumps(pages["jack"])).returncode == 0
    assert deucejack("verify", "-", stdin=json.dumps(forged)).returncode == 1
    assert_one_clear_line(deucejack("verify", "absent.json"), "absent.json")


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ('"$0" verify big.json | head -1', ""),
        ('"$0" verify big.json > /dev/full', "No space left"),
        ('ulimit -v 900000; "$0" verify - < /dev/zero', "limit of 250 MB"),
        ('ulimit -v 400000; head -c 220M /dev/zero | "$0" verify -', "not enough memory"),
    ],
)
def test_trouble_with_the_machine_is_not_a_failed_deal(pages, tmp_path, script, message):
    deal = pages["jack"]["deals"][0]
    deals = [deal | {"fairness": deal["fairness"] | {"deal": 2 * number}} for number in range(3000)]
    (tmp_path / "big.json").write_text(json.dumps(deals))
    command = ["bash", "-o", "pipefail", "-c", script, DEUCEJACK]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    if message:
        assert_one_clear_line(result, message)
    else:
        assert (result.returncode, result.stderr) == (2, "")
