"""The names that `deucejack` exports, used as docs/library.md says."""

import doctest
import json
import re
import subprocess
import sys
from collections import Counter
from itertools import product

import numpy as np
import pytest

import deucejack
from deucejack import (
    AceyDeucey,
    HouseBlackjack,
    IndexPlay,
    Rules,
    Table,
    chart,
    dealer_odds,
    house_edge,
    odds,
)
from deucejack.blackjack.indices.plays import counted_move
from deucejack.blackjack.keys import chart_key_of
from deucejack.blackjack.solved import chart_rows, file_name_of
from deucejack.core.hand import hand_of
from tests.support.sandbox import REPO

SPLIT_EIGHTS = "8S 6H 8D TC 3S TD 8H TS 9S 2D"


def dealt(cards, **terms):
    table = Table(cards=cards, **terms)
    table.deal()
    return table


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_docs_sessions_run_as_shown(page):
    flags = doctest.ELLIPSIS
    result = doctest.testfile(str(REPO / page), module_relative=False, optionflags=flags)
    assert (result.failed, result.attempted > 0) == (0, True)


def test_every_public_name_is_documented():
    page = (REPO / "docs/library.md").read_text()
    exported = [getattr(deucejack, name) for name in deucejack.__all__]
    members = [dir(one) for one in (Table, HouseBlackjack, AceyDeucey, chart(), odds("8,8", "T"))]
    members += [dir(deucejack.Plan), dir(deucejack.Ranking)]
    names = [one.__name__ for one in exported] + [name for some in members for name in some]
    assert [name for name in names if name[0] != "_" and not re.search(f"`{name}[`(]", page)] == []
    assert set(deucejack.__all__) <= set(dir(deucejack))
    assert not hasattr(deucejack, "Tabel")


def test_charts_and_edges_load_neither_numpy_nor_boto3():
    code = (
        "import sys, deucejack; assert len([m for m in sys.modules if 'deucejack' in m]) == 1;"
        "deucejack.chart(deucejack.Rules()), deucejack.house_edge(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "boto3", "botocore"} & set(loaded)


def test_the_odds_are_the_apis(player):
    asked = {"hand": "A,7", "dealer": "A", "decks": 2, "hitSoft17": False}
    answer = odds("A,7", "A", Rules(decks=2, hit_soft_17=False), seen="5 5 K")
    assert vars(answer) == player.ok("casino/odds", **asked, unseen="6,8,8,8,6,8,7,8,8,31")


@pytest.mark.parametrize(
    ("hand", "dealer", "seen"),
    [
        ("10 6", "k", "5,5,Q"),
        (" th, 6S ", "10C", "5s 5H 10"),
        (["T", 6], 10, (5, 5, "J")),
        (np.array([10, 6]), np.int64(10), iter("55T")),
    ],
)
def test_cards_as_people_write_them(hand, dealer, seen):
    assert odds(hand, dealer, seen=seen) == odds("T,6", "T", seen="5 5 K")


@pytest.mark.parametrize("one", [1, np.int64(1), np.float32(1)])
def test_the_number_1_is_an_ace_as_the_environment_gives_it(one):
    assert odds([10, 6], one) == odds("T,6", "A")
    assert odds([one, 7], 10.0, seen=[one]) == odds("A,7", "T", seen="A")
    assert chart().move([one, 8], one) == "stand"


def test_a_bare_ten_among_the_seen_stands_for_any_ten_valued_card():
    one_deck = Rules(decks=1)
    assert odds("9,7", 6, one_deck, seen="T " * 8) == odds("9,7", 6, one_deck, seen="J Q " * 4)


@pytest.mark.parametrize(
    ("call", "naming"),
    [
        (lambda: odds("81", "T"), "Bad hand: '81' is neither a rank"),
        (lambda: odds([22, 5], "T"), "Bad hand: '22'"),
        (lambda: odds("8,8", True), "Bad dealer"),
        (lambda: odds("8,8", "T", seen=Counter("555")), "Bad seen"),
        (lambda: odds([8], "T"), "two or more cards"),
        (lambda: odds("A,K", "T"), "totals 21"),
        (lambda: odds(None, "T"), "Bad hand"),
        (lambda: odds("8,8", 11), "Bad dealer: '11'"),
        (lambda: odds("8,8", "T", {"decks": 2}), "rules must be a Rules"),
        (lambda: odds("8,8", "T", seen="X"), "Bad seen: 'X'"),
        (lambda: odds("8,8", "T", seen="2 " * 417), "limit is 416"),
        (lambda: odds("8,8", "8", Rules(decks=1), seen="8 8"), "Rank 8 appears five times"),
        (lambda: odds("8,8", "T", Rules(decks=1), seen="T " * 16), "only 16 ten-valued"),
        (lambda: odds("T,9", "T", Rules(decks=1), seen=[*"A2345678" * 4, *"T" * 5]), "leaves 12"),
        (lambda: odds("9,9", "A", Rules(decks=1), seen=[*"2345678" * 4, *"99AAA"]), "blackjack"),
        (lambda: chart().move("T,9,5", "T"), "totals 24"),
        (lambda: chart(Rules(decks=1)).move("8S,8S", "T"), "8S appears twice"),
        (lambda: chart().move("T,6", "T", legal_moves=[]), "must include hit and stand"),
        (lambda: chart().move("T,6", "T", legal_moves=["twist"]), "Bad move"),
        (lambda: chart(2), "rules must be a Rules"),
        (lambda: house_edge("6 decks"), "rules must be a Rules"),
        (lambda: odds("soft 11", "T"), "Bad hand: .* 12 to 20"),
        (lambda: odds(88, "T"), "Bad hand: .* 4 to 20"),
        (lambda: chart().move("16", "T", true_count=float("nan")), "Bad true_count"),
        (lambda: chart().move("16", "T", true_count="high"), "Bad true_count"),
        (lambda: dealer_odds("X"), "Bad dealer"),
        (lambda: dealer_odds("6", Rules(decks=1), seen="6 6 6 6"), "Rank 6"),
        (lambda: HouseBlackjack(cards="8S 8S"), "Bad cards"),
        (lambda: HouseBlackjack().play("hit"), "Call deal"),
        (lambda: AceyDeucey(bank=0), "Bad bank"),
        (lambda: AceyDeucey(cards="8S 9S"), "Bad cards"),
        (lambda: Table(bank=5), "Bad bank"),
        (lambda: Table(seed=-1), "Bad seed"),
        (lambda: Table(cards="8 8"), "'8' is not a card"),
        (lambda: Table(Rules(decks=1), cards="8S 8S"), "8S appears twice"),
        (lambda: Table().play("hit"), "Call deal"),
        (lambda: Table().state, "Call deal"),
        (lambda: dealt("AS 9H KD 7C").odds(), "round is over"),
    ],
)
def test_bad_input_is_a_value_error_with_its_cause(call, naming):
    with pytest.raises(ValueError, match=naming):
        call()


def test_a_table_takes_fives_and_lets_you_sit_out():
    table = Table(cards="TS 9H 9D 9C AS 9H KD 7C")
    table.deal(0)
    assert (table.legal_moves, table.bank) == ((), 1000)
    table.deal(15)
    assert repr(table).endswith("Bank: 1,022.5")


def test_what_is_refused_changes_nothing():
    def refuse(method, *arguments):
        for argument in arguments:
            with pytest.raises(ValueError):  # noqa: PT011
                method(argument)

    clean, misused = Table(seed=3, bank=100), Table(seed=3, bank=100)
    for _ in range(5):
        refuse(misused.deal, -50, 12, 10.5, 5000, True)
        clean.deal(10)
        misused.deal(10.0)
        while clean.legal_moves:
            refuse(misused.deal, 10)
            refuse(
                misused.play, "twist", None, "hit" if "decline" in clean.legal_moves else "insure"
            )
            misused.state["hands"].clear()
            move = clean.legal_moves[-1]
            clean.play(move)
            misused.play(move.upper())
        assert misused.state == clean.state


def test_a_seed_fixes_the_cards_and_none_does_not():
    def cards(seed):
        table, seen = Table(seed=seed), []
        for _ in range(4):
            table.deal()
            while table.legal_moves:
                table.play(table.legal_moves[-1])
            seen += table.state["dealt"]
        return seen

    assert cards(0) == cards(0) != cards(1)
    assert cards(None) != cards(None)


def test_a_tables_state_is_the_apis_less_its_review_and_proof(data_file, player):
    table = Table(Rules(decks=2), bank=500, cards=SPLIT_EIGHTS.split())
    table.deal(20)
    state = player.ok("casino/start", decks=2, bank=500, bet=20, cards=SPLIT_EIGHTS)
    for move in ["split", "double", "split", "stand", "stand"]:
        answer = table.odds()
        assert set(answer.ev) == set(table.legal_moves) == set(state["possibleMoves"])
        table.play(move)
        state = player.ok("casino/move", move=move)
        assert (state["review"][-1]["best"], state["review"][-1]["bestEv"]) == (
            answer.best,
            answer.ev[answer.best],
        )
        assert table.state == {name: state[name] for name in state.keys() - {"review", "fairness"}}
    assert (table.bank, table.legal_moves) == (520, ())
    table.deal()
    assert table.state["bet"] == 20


def test_the_odds_of_insurance():
    answer = dealt("AS AH KD 7C").odds()
    assert (answer.best, answer.ev) == ("decline", {"decline": 0, "insure": answer.insurance})
    assert answer.insurance == pytest.approx((3 * 95 / 309 - 1) / 2)
    assert dealt("9S AH 7D 7C").odds().dealer == odds("9,7", "A").dealer
    assert dealt("9S AH 7D 7C", bank=10).odds().ev == {"decline": 0}


def test_a_printed_table_hides_the_face_down_card():
    table = dealt("AS AH 7D 9C")
    table.play("insure")
    assert str(table).splitlines() == [
        "Dealer: AH ??",
        "You: AS 7D (soft 18), bet 10: hit or stand or double or surrender?",
        "Insurance: 5",
        "Bank: 1,000",
    ]
    assert str(Table(bank=50)) == "No round has been dealt.\nBank: 50"


@pytest.mark.parametrize(
    ("hand", "dealer", "rules", "legal", "move"),
    [
        ("8,8", "A", {}, None, "surrender"),
        ("8,8", "A", {"surrender": False}, None, "split"),
        ("8,8", "A", {}, ["insure", "decline"], "decline"),
        ("A,K", "A", {}, ["insure", "decline"], "decline"),
        ("8,8", "6", {}, ["hit", "stand"], "stand"),
        ("K,10", "6", {}, None, "stand"),
        ("A,7", "5", {}, None, "double"),
        ("A,2,5", "5", {}, None, "stand"),
        ("2,3,6", "5", {}, None, "hit"),
        ("4,4", "5", {}, None, "split"),
        ("4,4", "5", {"double_after_split": False}, None, "hit"),
        ("5,6", "T", {"dealer_peeks": False}, None, "hit"),
        ("A,7", "5", {"double_on": "9-11"}, None, "stand"),
        ("A,A", "A", {"dealer_peeks": False, "resplit_aces": True}, None, "hit"),
        ("A,A", "A", {"dealer_peeks": False, "resplit_aces": True}, ["stand", "split"], "split"),
    ],
)
def test_the_charts_moves(hand, dealer, rules, legal, move):
    assert chart(Rules(**rules)).move(hand, dealer, legal_moves=legal) == move


@pytest.mark.parametrize(("hand", "resplit_aces"), [("A,A", False), ("8,8", True)])
def test_only_a_split_ace_has_just_stand_and_split(hand, resplit_aces):
    with pytest.raises(ValueError, match="must include hit and stand"):
        chart(Rules(resplit_aces=resplit_aces)).move(hand, "6", legal_moves=["stand", "split"])


def test_a_notebook_is_shown_the_printed_cells():
    *printed, _key = str(chart()).splitlines()
    rows = re.findall("<tr>(.*?)</tr>", chart()._repr_html_())
    assert [re.sub("<.*?>", " ", row).split() for row in rows] == [one.split() for one in printed]


@pytest.mark.parametrize(
    ("total", "cards"),
    [("16", "T,6"), (np.int64(12), "9,3"), (" Soft-18", "A,7"), ("20", "T,T"), ("8 hard", "5,3")],
)
def test_a_total_is_taken_as_the_calculator_takes_it(total, cards):
    assert odds(total, "9") == odds(cards, "9")


def test_a_total_is_no_pair():
    assert ("split" in odds("4", "6").ev, chart().move("soft 12", "2")) == (False, "hit")


def test_the_dealers_odds_are_those_beside_a_hand_of_the_cards_seen():
    for up_card, rules in product("6A", (Rules(decks=1), Rules(dealer_peeks=False))):
        beside = odds("5,5", up_card, rules).dealer
        assert dealer_odds(up_card, rules, seen="5 5") == pytest.approx(beside)


def test_a_move_at_a_true_count_is_the_sites():
    rules = Rules()
    solved = json.loads((REPO / "web/public/teaching" / file_name_of(rules)).read_text())["indices"]
    key = chart_key_of(rules)
    forms = zip(solved["rareRows"].values(), solved["rare"][key], strict=True)
    rare = [number for row, digit in forms for number in row[int(digit, 36)]]
    plays = [IndexPlay(*solved["plays"][str(number)]) for number in solved["sets"][key] + rare]
    rows, rare_ones = chart_rows(rules), 0
    for cards, up_card, count in product(("T6", "T42", "55"), "278T", range(-10, 11)):
        hand = hand_of(cards)
        position = hand, up_card, rules.moves_for(hand, up_card), count
        move = counted_move(rows, plays, *position)
        assert chart().move(cards, up_card, true_count=count + 0.9) == move
        rare_ones += move != counted_move(rows, plays[:22], *position)
    assert rare_ones
    offer = {"legal_moves": ["insure", "decline"]}
    assert [chart().move("A,K", "A", true_count=n, **offer) for n in (2, 3)] == [
        "decline",
        "insure",
    ]
    assert chart(Rules(penetration=0)).move("T,2", "3", true_count=4) == "hit"


def test_house_blackjack_is_the_apis(data_file, player):
    cards = "TS 7H 2D 9C 3S KD"
    game = HouseBlackjack(seed=1, cards=cards)
    game.deal()
    state, asked = (
        player.ok("jack/start", cards=cards),
        player.ok("jack/odds", hand="T,2", dealer=7),
    )
    assert game.state == {name: state[name] for name in state.keys() - {"fairness", "sessionId"}}
    assert game.odds().ev == {move: asked[move]["ev"] for move in game.legal_moves}
    with pytest.raises(ValueError, match="not over"):
        game.deal()
    game.play("hit")
    game.play("HIT")
    assert (game.legal_moves, game.state["winner"]) == ((), "computer")
    game.deal()
    assert not game.state["practice"]


def test_acey_deucey_is_the_apis(data_file, player):
    cards = "JS 3H 7D 5S 5H 9C"
    game = AceyDeucey(bank=50, cards=cards)
    game.deal()
    state = player.ok("acey/start", bank=50, cards=cards)
    assert game.state == {name: state[name] for name in state.keys() - {"fairness", "sessionId"}}
    assert ("7D" in str(game), game.legal_moves) == (False, ("bet", "quit"))
    asked = player.ok("acey/odds", left=3, right="J", bank=50)
    assert (game.odds().ev, game.odds().suggested_bet) == (asked["ev"], asked["suggestedBet"])
    with pytest.raises(ValueError, match="amount"):
        game.bet(51)
    game.play("bet")
    assert (game.bank, game.legal_moves) == (63, ())
    game.deal()
    game.bet(63)
    with pytest.raises(ValueError, match="broke"):
        game.deal()
