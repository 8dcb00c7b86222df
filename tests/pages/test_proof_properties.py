"""The judge against real answers: any change raises the alarm, and honest play never does."""

import json
import re

import pytest

from tests.support.explorer import paths_of
from tests.support.forgery import forgeries_of

GAMES_WITH_A_TABLE = ["jack", "acey", "casino"]
STEPS = 5
TAKEN_ON_TRUST = {"casino": r"houseEdge|review\.\d+\.(best|evLost)"}  # the solver's figures
# As an earlier release leaves them out. The game's other rules are not at their defaults.
MEANS_THE_SAME = r"rules\.(hitSoft17|doubleAfterSplit|surrender|blackjackPays|dealerPeeks) removed"


def forged_bodies(answer):
    if "json" not in answer["headers"]["Content-Type"]:
        return {
            word: word
            for word in ("none", "user", "computer", "draw", "")
            if word != answer["body"]
        }
    state = json.loads(answer["body"])
    return {what: json.dumps(forged) for what, forged in forgeries_of(state)} | {"junk": "{"}


@pytest.mark.parametrize("first_answers", [None, "lost", "failed"])
@pytest.mark.parametrize("game", GAMES_WITH_A_TABLE)
def test_a_change_to_any_field_of_any_answer_is_a_mismatch(node, game, first_answers):
    def reaches_every_route(seed):
        nonlocal honest
        honest = node.call("random_play.js", "record", game, seed, STEPS, first_answers)
        return {answer["url"] for answer in honest["answers"]} >= set(paths_of(game, "POST"))

    honest = None
    seed = next(filter(reaches_every_route, range(40)))
    assert honest["verdict"] == "proved"
    answers = honest["answers"]
    forgeries = {
        (at, answer["url"], what): [at, body]
        for at, answer in enumerate(answers)
        if answer["url"].startswith(game) and answer.get("statusCode") == 200
        for what, body in forged_bodies(answer).items()
        if not re.match(TAKEN_ON_TRUST.get(game, "$"), what)
        if not re.match(MEANS_THE_SAME, what)
    }
    assert len(forgeries) > 200
    if first_answers:  # a retry's answer is judged as any other is, so a sample of them will do
        forgeries = dict(list(forgeries.items())[first_answers == "lost" :: 5])
    unchanged = [0, answers[0]["body"]]
    control, *verdicts = node.call(
        "random_play.js", "replayWith", game, seed, STEPS, answers, [unchanged, *forgeries.values()]
    )
    assert control == "proved"
    assert [
        what for what, kind in zip(forgeries, verdicts, strict=True) if kind != "mismatch"
    ] == []


@pytest.mark.parametrize("game", GAMES_WITH_A_TABLE)
def test_two_tabs_reloads_and_lost_answers_prove_every_deal(node, game):
    met = node.call("random_play.js", "playTogether", game, 1, 120)
    assert met.keys() == {"proved", "stale", "lose", "overtaken", "slow", "reload"}
    assert met["proved"] > 30
