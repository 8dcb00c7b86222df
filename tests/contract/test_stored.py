"""What a game stores comes back whole, and stays small."""

import json

from deucejack.games import GAMES
from deucejack.games.game import game_named
from deucejack.sessions import play
from deucejack.sessions.stored import read_seat, stored_seat
from tests.support.backstage import record_of
from tests.support.explorer import explore


def test_every_seat_is_read_back_as_it_was_written(data_file, game, player, monkeypatch):
    written = []

    def recorded(of_game, seat):
        written.append(seat)
        return stored_seat(of_game, seat)

    monkeypatch.setattr(play, "stored_seat", recorded)
    list(explore(player, game, 150))
    assert len(written) > 30
    for seat in written:
        stored = json.loads(json.dumps(stored_seat(game_named(game), seat)))
        assert read_seat(game_named(game), stored) == seat


def test_a_session_with_every_game_in_play_stays_under_2_kb(data_file, player):
    for game in GAMES:
        list(explore(player, game, 30))
    for key in range(20):
        for game in GAMES:
            player.ok(f"{game}/start", f"{game} {key}", clientSeed="0" * 32)
    assert len(record_of(player).body.encode()) < 2000
