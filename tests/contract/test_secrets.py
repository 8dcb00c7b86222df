"""No answer or log line shows, or depends on, a live seed or a card that is not face up."""

import json
import re

import pytest

from deucejack.core.cards import DECK, rank
from deucejack.core.shuffle import Shuffle
from deucejack_local.server.lambdas import invoke
from tests.support.backstage import live_seeds, seat_of
from tests.support.explorer import attempts, looks
from tests.support.players import Player


def check_nothing_hidden_shows(player, game, logs):
    hidden_cards_met = 0
    for index, (path, fields) in enumerate(attempts(game, 40)):
        of_this_deal = [
            player.send(path, **fields),
            player.send(path, key=f"stale {index}", **fields, deal=999, commitment="x"),
            player.send(path, **{player.session: 1}),
            player.send("session"),
            *(player.send(look, **asked) for look, asked in looks(game) if look != "history"),
        ]
        history = player.send("history", game=game)
        logged, played = logs(), seat_of(player, game).round
        shown = json.dumps([answer.body for answer in of_this_deal]).replace(player.session, "")
        everything = json.dumps([answer.result for answer in [*of_this_deal, history]]) + logged

        assert logged.count('"message":"request"') == len(of_this_deal) + 1
        assert player.session not in logged
        assert not [seed for seed in live_seeds(player) if seed in everything], "a seed leaked"
        assert not set(DECK) & set(re.findall(r"\b\w\w\b", logged))
        if not played.deal_ended:
            cards_shown = set(DECK) & set(re.findall(r"\b\w\w\b", shown))
            assert cards_shown <= set(played.face_up), "a card leaked"
            hidden_cards_met += 1
    assert hidden_cards_met, "no deal was ever seen in play"


def check_hidden_cards_change_nothing(call, game, seeds, monkeypatch):
    """Plays each opening twice, the second time with the unseen cards in another order."""

    def play(number):
        seeds.seed(number)
        player = Player(call)
        answers = [
            player.send(path, **fields) for path, fields in attempts(game, 1 + number % 3, number)
        ]
        bodies = json.dumps([answer.body for answer in [*answers, player.send(f"{game}/state")]])
        bodies = re.sub(r'"(sessionId|requestId)": "[^"]*"', "", bodies)
        return bodies, seat_of(player, game)

    compared = 0
    for number in range(30):
        answers, seat = play(number)
        if seat.round.deal_ended or seat.deal > 1:
            continue
        for name, other_order in other_orders(seat.round):
            with monkeypatch.context() as patch:
                patch.setattr(Shuffle, name, other_order)
                other_answers, other = play(number)
            if other.round.face_up == seat.round.face_up and not other.round.deal_ended:
                assert other_answers == answers
                compared += other.round != seat.round
    assert compared >= 5


def other_orders(played):
    """Patches for Shuffle that change hidden cards: in a deck, and among a shoe's first picks."""
    unseen = [card for card in played.shuffle.deck if card not in played.face_up]
    deck = played.shuffle.deck
    yield "deck", tuple(card if card in played.face_up else unseen.pop() for card in deck)
    sign = played.shuffle.signer()
    for pick in (b"0", b"1", b"2", b"3"):
        yield "signer", lambda _, pick=pick: lambda name: sign(name + b"!" * (name == pick))


def test_nothing_hidden_is_in_any_answer_or_log(data_file, game, player, logs):
    check_nothing_hidden_shows(player, game, logs)


def test_nor_does_dynamodb_add_any(table, fixed_seeds, player, logs):
    """A store treats every game alike."""
    check_nothing_hidden_shows(player, "jack", logs)


def test_no_answer_depends_on_an_unseen_card(data_file, game, fixed_seeds, monkeypatch):
    check_hidden_cards_change_nothing(invoke, game, fixed_seeds, monkeypatch)


def leaking(game, secret):
    """Calls the handlers, and adds a secret of the round to the game's state."""

    def call(function, event):
        result = invoke(function, event)
        if function.path == f"/{game}/state":
            played = seat_of(Player(session=event["headers"]["x-session-id"]), game).round
            result["body"] = json.dumps(json.loads(result["body"]) | {"leak": secret(played)})
        return result

    return call


def first_unseen(played):
    return next(card for card in played.shuffle.deck if card not in played.face_up)


SECRETS = {"card": first_unseen, "seed": lambda played: played.shuffle.server_seed.hex()}


@pytest.mark.parametrize("secret", SECRETS)
def test_a_leak_is_noticed(data_file, game, logs, secret):
    with pytest.raises(AssertionError, match=f"^a {secret} leaked"):
        check_nothing_hidden_shows(Player(leaking(game, SECRETS[secret])), game, logs)


def test_a_total_that_counts_an_unseen_card_is_noticed(data_file, game, fixed_seeds, monkeypatch):
    call = leaking(game, lambda played: rank(first_unseen(played)))
    with pytest.raises(AssertionError, match="leak"):
        check_hidden_cards_change_nothing(call, game, fixed_seeds, monkeypatch)
