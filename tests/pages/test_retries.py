"""A lost, failed or refused first answer gives a dishonest server no cover."""

import json

import pytest

from tests.pages.network import LOST, Request
from tests.pages.table import Table
from tests.pages.test_proof import BET, PASS, another_client, assert_alarm

FAILED = {"statusCode": 503, "headers": {}, "body": ""}
STALE = {
    "statusCode": 409,
    "headers": {"Content-Type": "application/problem+json"},
    "body": json.dumps({"code": "stale-deal", "detail": ""}),
}
FIRST_ANSWERS = pytest.mark.parametrize("first_answer", [LOST, FAILED], ids=["lost", "failed"])
CHANGED_MOVES = pytest.mark.parametrize(
    ("game", "move", "path", "instead", "words"),
    [
        ("acey", BET, "acey/bet", {"amount": 90}, ["a bet of 10", "a bet of 90"]),
        ("acey", PASS, "acey/bet", {"amount": 90}, ["a pass", "a bet of 90"]),
        ("jack", "hit", "jack/move/hit", {"path": "jack/move/stand"}, ["a hit", "a stand"]),
        ("casino", "hit", "casino/move", {"move": "stand"}, ["a hit", "a stand"]),
    ],
)
RELOADS = pytest.mark.parametrize("reloads", [False, True], ids=["a retry", "a reload"])
DEALS_ON = pytest.mark.parametrize("deals_on", [False, True], ids=["same deal", "a later deal"])
CARDS = {"acey": "2S KH 7D", "jack": "5S 9H 6D 7C", "casino": "5S 9H 6D 7C"}


def change_both_tries(network, path, first_answer, instead, meanwhile=None):
    def first_try(request):
        request.forward(**instead)
        if meanwhile:
            meanwhile(request)
        network.meddle(path, lambda retry: retry.forward(**instead))
        return first_answer

    network.meddle(path, first_try)


def change_first_try(network, path, instead, meanwhile=None):
    """Its answer is lost, and whatever follows goes through as it was sent."""

    def first_try(request):
        request.forward(**instead)
        if meanwhile:
            meanwhile(request)
        return LOST

    network.meddle(path, first_try)


def start_another(game):
    return lambda request: another_client(request).ok(f"{game}/start")


@FIRST_ANSWERS
@CHANGED_MOVES
@DEALS_ON
def test_a_changed_move(node, network, first_answer, game, move, path, instead, words, deals_on):
    table = Table(node, game)
    table.start(CARDS[game])
    change_both_tries(network, path, first_answer, instead, deals_on and start_another(game))
    table.move(move)
    assert_alarm(table, "did not make the move")
    assert table.verdict["deal"] == 1


@FIRST_ANSWERS
@DEALS_ON
@pytest.mark.parametrize(
    ("instead", "reason"),
    [({"bet": 300}, "chips and terms"), ({"clientSeed": "theirs"}, "did not use the seed")],
)
def test_a_changed_deal(node, network, first_answer, instead, reason, deals_on):
    table = Table(node, "casino")
    meanwhile = deals_on and start_another("casino")
    change_both_tries(network, "casino/start", first_answer, instead, meanwhile)
    table.start()
    assert_alarm(table, reason)


def test_a_history_that_hides_a_changed_bet_is_given_away_by_the_bank(node, network):
    def as_if_10_was_bet(page):
        (deal,) = page["deals"]
        deal.update(bet=10, change=-10, bank=90, maxBet=90, tally=deal["tally"] | {"net": -10})

    def deal_on(request):
        another_client(request).ok("acey/deal")

    table = Table(node, "acey")
    table.start("7S 8H 2D")
    change_both_tries(network, "acey/bet", LOST, {"amount": 90}, deal_on)
    network.forge("history", as_if_10_was_bet)
    table.move(BET)
    assert_alarm(table, "chips and terms")


@RELOADS
@FIRST_ANSWERS
@pytest.mark.parametrize("moves", [[BET], [BET, "quit"]], ids=["bet", "quit after the bet"])
def test_an_honest_retry_raises_no_alarm_though_the_game_has_gone_on(
    node, network, first_answer, moves, reloads
):
    table = Table(node, "acey")
    table.start()
    table.move(*moves[:-1])
    path = "acey/bet" if moves[-1] == BET else "acey/quit"
    change_both_tries(network, path, first_answer, {}, start_another("acey"))
    table.reloads_before_answers = reloads
    table.move(moves[-1])
    assert (table.state["fairness"]["deal"], table.verdict["kind"]) == (2, "sealed")


@CHANGED_MOVES
@DEALS_ON
def test_a_refused_move_is_set_beside_what_was_done(
    node, network, game, move, path, instead, words, deals_on
):
    table = Table(node, game)
    table.start(CARDS[game])
    change_both_tries(network, path, STALE, instead, deals_on and start_another(game))
    table.move(move)
    assert list(table.asked_and_done.values()) == words


def test_a_refused_deal_is_set_beside_the_bet_that_was_made(node, network):
    table = Table(node, "casino")
    table.start("AS 9H KD 7C")
    change_both_tries(network, "casino/deal", STALE, {"bet": 300, "clientSeed": "theirs"})
    table.deal_on(bet=20)
    assert table.asked_and_done == {"asked": "a bet of 20", "done": "a bet of 300"}


@RELOADS
@DEALS_ON
@CHANGED_MOVES
def test_a_move_changed_on_its_first_try_alone(
    node, network, game, move, path, instead, words, deals_on, reloads
):
    table = Table(node, game)
    table.start(CARDS[game])
    change_first_try(network, path, instead, deals_on and start_another(game))
    table.reloads_before_answers = reloads
    table.move(move)
    table.reload()
    assert_alarm(table, f"asked for {words[0]},")
    assert table.verdict["deal"] == 1


@RELOADS
@DEALS_ON
def test_a_deal_changed_on_its_first_try_alone(node, network, deals_on, reloads):
    table = Table(node, "casino")
    instead = {"bet": 300, "clientSeed": "theirs"}
    change_first_try(network, "casino/start", instead, deals_on and start_another("casino"))
    table.reloads_before_answers = reloads
    table.start(bet=20)
    assert_alarm(table, "asked for a bet of 20,")


def test_a_move_changed_on_both_sides_of_a_reload(node, network):
    table = Table(node, "acey")
    table.start()
    change_both_tries(network, "acey/bet", LOST, {"amount": 90})
    table.reloads_before_answers = True
    table.move(BET)
    assert_alarm(table, "asked for a bet of 10,")


def test_a_changed_move_that_cannot_be_repeated_is_told_and_proved_later(node, network):
    def without_bets(request):
        return LOST if request.path == "acey/bet" else request.forward()

    table = Table(node, "acey")
    table.start()
    change_first_try(network, "acey/bet", {"amount": 90})
    network.server, table.reloads_before_answers = without_bets, True
    table.move(BET)
    assert table.asked_and_done == {"asked": "a bet of 10", "done": "a bet of 90"}
    network.server = Request.forward
    table.reload()
    assert_alarm(table, "asked for a bet of 10,")


def test_another_browsers_move_raises_no_alarm_and_what_was_asked_outlasts_reloads(node, network):
    def overtaken(request):
        another_client(request).ok("acey/bet", amount=90)
        return LOST

    table = Table(node, "acey")
    table.start()
    network.meddle("acey/bet", overtaken)
    table.reloads_before_answers = True
    table.move(BET)
    table.reload()
    assert table.asked_and_done == {"asked": "a bet of 10", "done": "a bet of 90"}
    assert table.verdict["kind"] == "unchecked"


def test_a_move_that_never_arrived_is_not_made_by_a_reload(node, network):
    table = Table(node, "acey")
    table.start()
    before = table.state
    network.meddle("acey/bet", lambda _: LOST)
    table.reloads_before_answers = True
    table.move(BET)
    table.reload()
    assert (table.state, table.verdict["kind"]) == (before, "sealed")
