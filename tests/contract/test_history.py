"""Every deal enters the history once, as it ended, and `deucejack verify` can replay it."""

import json

import pytest

from deucejack_local.verify.report import verify_file
from tests.support.explorer import explore
from tests.support.forgery import forgeries_of


@pytest.fixture
def verify(tmp_path, capsys):
    def run(deals):
        (tmp_path / "deals.json").write_text(json.dumps(deals))
        return verify_file(str(tmp_path / "deals.json"))

    return run


def test_each_deal_is_listed_once_as_it_ended(data_file, game, player):
    states = [state for _, state in explore(player, game, 60)]
    assert {state["game"] for state in states} == {game}
    as_ended = {}
    for state in states:
        if state["fairness"]["serverSeed"]:
            as_ended.setdefault(state["fairness"]["deal"], state)

    deals, last = player.history(game)[::-1], states[-1]["fairness"]["deal"]
    numbers = [deal["fairness"]["deal"] for deal in deals]
    assert numbers == list(range(1, last + (last in as_ended)))
    assert 0 < len(as_ended) < len(deals), "some deals should end, and some be abandoned"
    for number, deal in zip(numbers, deals, strict=True):
        if number in as_ended:
            assert deal | as_ended[number] == deal
        else:
            assert deal["result"] == "abandoned"
            assert deal["fairness"]["serverSeed"]


def test_the_history_and_each_ended_state_replay(data_file, game, player, verify):
    states = [state for _, state in explore(player, game, 150)]
    assert verify(player.history(game))
    assert all(verify(state) for state in states if state["fairness"]["serverSeed"])


def test_no_fact_of_a_history_can_be_changed_unnoticed(data_file, game, player, verify):
    list(explore(player, game, 40))
    deals = player.history(game)
    # The newest deal's promise and an unplayed deal's starting terms rest on no other deal.
    played = [at for at, deal in enumerate(deals) if at and deal["result"] != "abandoned"][:3]
    assert played
    for at in played:
        for what, forged in forgeries_of(deals[at], removals=False):
            if what not in ("endedAt changed", "fairness changed"):
                assert not verify([deals[at - 1], forged, *deals[at + 1 : at + 2]]), what
