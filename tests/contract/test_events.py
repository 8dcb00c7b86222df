import json

from deucejack_local.server.lambdas import invoke
from deucejack_local.template import functions
from tests.support.explorer import attempts
from tests.support.sandbox import REPO


def test_each_event_gets_a_good_answer_at_some_point_of_a_game(table, game, player):
    own = [
        one for one in functions() if one.path.startswith(f"/{game}/") or one.path.count("/") == 1
    ]
    for function in own:
        for path, fields in attempts(game, 40):
            player.send(path, **fields)
            text = (REPO / f"events/{function.code.name}.json").read_text()
            event = json.loads(text.replace("SESSION_ID", player.session))
            result = invoke(function, event)
            if "illegal-move" not in result["body"]:
                break
        assert event["routeKey"] == function.route
        assert result["statusCode"] == 200, result["body"]
        assert all(cookie.endswith("; Secure") for cookie in result.get("cookies", []))
