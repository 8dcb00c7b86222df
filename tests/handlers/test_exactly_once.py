"""A seeded storm of players, retries, races and faults, held against a plain model."""

import hashlib
import random
from collections import Counter

import pytest

from tests.handlers.model import Model
from tests.support import faults, oracle
from tests.support.players import Player

MOVES = {
    "jack/start": 3,
    "jack/move/hit": 4,
    "jack/move/stand": 3,
    "jack/won": 3,
    "acey/start": 1,
    "acey/bet": 4,
    "acey/deal": 4,
    "acey/quit": 0.5,
}
BEFORE_THE_WRITE = [
    faults.throttled,
    faults.throttled_inside,
    faults.conflict,
    faults.server_error,
    faults.timeout,
]


class Storm:
    def __init__(self, wire, seed, monkeypatch):
        self.wire, self.random, self.seeds = wire, random.Random(seed), {}
        self.met = Counter()
        for module in ("opening", "play"):
            monkeypatch.setattr(f"deucejack.sessions.{module}.fresh_seed", self.fresh_seed)
        self.players = [Player() for _ in range(3)]
        self.models = {player: Model(self.decks_of(player)) for player in self.players}
        self.acknowledged = {player: [] for player in self.players}
        for player in self.players:
            player.ok("session")

    def fresh_seed(self):
        seed = self.random.randbytes(32)
        self.seeds[hashlib.sha256(seed).hexdigest()] = seed
        return seed

    def decks_of(self, player):
        known = {}

        def deck_of(game, deal):
            if (game, deal) not in known:
                recent = player.ok("history", game=game, limit=2)["deals"]
                for state in [player.ok(f"{game}/state"), *recent]:
                    known[game, state["fairness"]["deal"]] = state["fairness"]["commitment"]
            assert (game, deal) in known, f"{game} deal {deal} was acknowledged, and is lost"
            return oracle.deck(self.seeds[known[game, deal]], "")

        return deck_of

    def any_move(self):
        (path,) = self.random.choices(list(MOVES), MOVES.values())
        fields = {"amount": self.random.choice([0, 5, 20, 60])} if path == "acey/bet" else {}
        return path, self.random.randbytes(8).hex(), fields

    def until_answered(self, player, move):
        path, key, fields = move
        for _ in range(10):
            answer = player.send(path, key, **fields)
            if answer.status not in (409, 503):
                return answer.status
            self.met["client retry"] += 1
        raise AssertionError(f"{path} was never answered")

    def step(self):
        player, move, rival_move = (
            self.random.choice(self.players),
            self.any_move(),
            self.any_move(),
        )
        before, after = [], []

        def rival(order):
            waiting = self.wire.faults.pop("write")
            order.append((rival_move, self.until_answered(player, rival_move)))
            self.wire.queue("write", *waiting)
            self.met["race" if order is before else "race after a lost answer"] += 1

        landing = self.random.choice(
            [
                faults.answer_lost(),
                faults.answer_lost(lambda: rival(after)),
                faults.overtaken_by(lambda: rival(before)),
                self.random.choice(BEFORE_THE_WRITE),
            ]
        )
        self.wire.queue("GetItem", *[faults.server_error] * self.random.choice([0, 0, 0, 1, 3]))
        self.wire.queue("write", *self.any_faults(), landing, *self.any_faults())
        status = self.until_answered(player, move)
        self.wire.faults.clear()

        for (path, key, fields), answered in [*before, (move, status), *after]:
            assert answered == self.models[player].apply(path, fields), (
                f"{path} got the wrong status"
            )
            if answered == 200:
                self.acknowledged[player].append((path, key, fields))
        if self.acknowledged[player] and self.random.random() < 0.3:
            path, key, fields = self.random.choice(self.acknowledged[player][-16:])
            assert player.send(path, key, **fields).replayed, f"{path} was not replayed"
            self.met["replay"] += 1
        self.check_tables(player)

    def any_faults(self):
        return self.random.choices(BEFORE_THE_WRITE, k=self.random.choice([0, 0, 1, 3]))

    def check_tables(self, player):
        model = self.models[player]
        if model.deal["jack"]:
            state, (user, computer, _) = player.ok("jack/state"), model.hands()
            shown = computer if model.stood else [computer[0], None]
            assert state["fairness"]["deal"] == model.deal["jack"], "jack is at the wrong deal"
            assert state["user"]["cards"] == user, "the user has the wrong cards"
            assert state["computer"]["cards"] == shown, "the computer has the wrong cards"
        if model.deal["acey"]:
            state = player.ok("acey/state")
            assert state["fairness"]["deal"] == model.deal["acey"], "acey is at the wrong deal"
            assert state["bank"] == model.bank, "the bank is wrong"

    def check_totals(self):
        for game in ("jack", "acey"):
            counted = Counter(self.players[0].stats(game))
            del counted["winPercentage"]
            assert +counted == sum((model.stats[game] for model in self.models.values()), Counter())
            for player, model in self.models.items():
                results = [deal["result"] for deal in reversed(player.history(game))]
                assert results == model.results[game]
        for deal in (deal for player in self.players for deal in player.history()):
            cards = deal["user"]["cards"] + deal["computer"]["cards"]
            assert len(set(cards)) == len(cards)

    def run(self, steps):
        for _ in range(steps):
            self.step()
        self.check_totals()


@pytest.mark.parametrize("seed", [1, 2])
def test_every_move_and_count_happens_exactly_once(wire, monkeypatch, seed):
    storm = Storm(wire, seed, monkeypatch)
    storm.run(120)
    assert storm.met.keys() == {"client retry", "race", "race after a lost answer", "replay"}


@pytest.mark.parametrize(
    ("guard", "removed", "symptom"),
    [
        # One racing write overwrites the other.
        ("storage.dynamodb._follows", lambda *_: {}, "was acknowledged, and is lost"),
        # A start that lost its race is answered as if it had won.
        ("sessions.write_path._landed", lambda *_: True, "state .* answered 404: .*'no-game'"),
        ("sessions.write_path.is_repeat", lambda *_: False, "was not replayed"),
    ],
    ids=["version check", "write ids", "idempotency keys"],
)
def test_the_storm_notices_a_missing_guard(wire, monkeypatch, guard, removed, symptom):
    monkeypatch.setattr(f"deucejack.{guard}", removed)
    storm = Storm(wire, 1, monkeypatch)
    with pytest.raises(AssertionError, match=symptom):
        storm.run(150)
