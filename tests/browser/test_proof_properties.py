"""The judge against real answers: any change raises the alarm, and honest play never does."""

import json
import re
from pathlib import Path

import pytest

from deucejack_local.lambdas import http_event, invoke
from tests.support.explorer import paths_of
from tests.support.forgery import forgeries_of
from tests.support.players import FUNCTIONS

GAMES_WITH_A_TABLE = ["jack", "acey", "casino"]
STEPS = 5
TAKEN_ON_TRUST = {"casino": r"houseEdge|review\.\d+\.(best|evLost)"}  # the solver's figures


@pytest.fixture
def harness(visitor, data_file, fixed_seeds):
    def serve(method, url, headers, body):
        path, _, query = url.partition("?")
        event = http_event(f"{method} /{path}", query=query, headers=headers, body=body.encode())
        return invoke(FUNCTIONS[path], event)

    page, script = visitor.page, Path(__file__).with_name("proof_harness.js")
    page.expose_function("serve", serve)
    page.route("**/harness.js", lambda route: route.fulfill(path=script))
    page.goto("/")
    page.evaluate("import('/harness.js').then(() => {})")
    return page


def forged_bodies(answer):
    if "json" not in answer["headers"]["Content-Type"]:
        return {
            word: word
            for word in ("none", "user", "computer", "draw", "")
            if word != answer["body"]
        }
    state = json.loads(answer["body"])
    return {what: json.dumps(forged) for what, forged in forgeries_of(state)} | {"junk": "{"}


@pytest.mark.parametrize("game", GAMES_WITH_A_TABLE)
def test_a_change_to_any_field_of_any_answer_is_a_mismatch(harness, game):
    def reaches_every_route(seed):
        nonlocal honest
        honest = harness.evaluate("run => record(...run)", [game, seed, STEPS])
        return {answer["url"] for answer in honest["answers"]} >= set(paths_of(game, "POST"))

    honest = None
    seed = next(filter(reaches_every_route, range(40)))
    assert honest["verdict"] == "proved"
    answers = honest["answers"]
    forgeries = {
        (at, answer["url"], what): [at, body]
        for at, answer in enumerate(answers)
        if answer["url"].startswith(game)
        for what, body in forged_bodies(answer).items()
        if not re.match(TAKEN_ON_TRUST.get(game, "$"), what)
    }
    unchanged = [1, answers[1]["body"]]
    control, *verdicts = harness.evaluate(
        "run => replayWith(...run)", [game, seed, STEPS, answers, [unchanged, *forgeries.values()]]
    )
    assert control == "proved"
    assert len(verdicts) > 200
    assert [
        what for what, kind in zip(forgeries, verdicts, strict=True) if kind != "mismatch"
    ] == []


@pytest.mark.parametrize("game", GAMES_WITH_A_TABLE)
def test_two_tabs_reloads_and_lost_answers_prove_every_deal(harness, game):
    met = harness.evaluate("run => playTogether(...run)", [game, 1, 120])
    assert met.keys() == {"proved", "stale", "lose", "overtaken", "slow", "reload"}
    assert met["proved"] > 30
