import json

import pytest

from deucejack_local.lambdas import invoke
from deucejack_local.template import functions
from tests.support.sandbox import REPO


def test_there_is_one_event_and_one_folder_for_each_function():
    expected = {function.code.name for function in functions()}
    assert {path.stem for path in (REPO / "events").iterdir()} == expected
    assert {path.parent.name for path in REPO.glob("functions/*/app.py")} == expected


@pytest.mark.parametrize("function", functions(), ids=lambda function: function.code.name)
def test_the_event_gets_a_good_answer(function, table, player):
    player.ok("jack/start")
    player.ok("acey/start")
    if function.path == "/acey/deal":
        player.ok("acey/bet", amount=0)
    text = (REPO / f"events/{function.code.name}.json").read_text()
    event = json.loads(text.replace("SESSION_ID", player.session))

    result = invoke(function, event)

    assert event["routeKey"] == function.route
    assert result["statusCode"] == 200, result["body"]
    assert all(cookie.endswith("; Secure") for cookie in result.get("cookies", []))
