"""`make pause` and `make resume`, given each answer that a guard can give."""

import io
import json
from unittest.mock import MagicMock, Mock

import pytest

from deucejack.spending.guard import Guard
from deucejack.spending.switches import API, DISTRIBUTION
from deucejack_local.failure import Failure
from tools.aws import spending

OPEN = {"limit": 25, "ceiling": 25, "cause": None, "off": []}
PAUSED = OPEN | {"cause": "operator", "off": [API, DISTRIBUTION]}


@pytest.mark.parametrize(
    ("name", "right", "wrong"), [("pause", PAUSED, OPEN), ("resume", OPEN, PAUSED)]
)
def test_an_order_ends_as_asked_or_fails(monkeypatch, name, right, wrong):
    def order(*reports):
        monkeypatch.setattr(Guard, name, Mock(side_effect=reports, __name__=name))
        return getattr(spending, name)(Mock())

    monkeypatch.setattr(spending, "guard_here", Mock())
    assert order(right) == order(wrong, right) == right
    with pytest.raises(Failure, match=f"`make {name}` did not take effect"):
        order(wrong, wrong)


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        ({"errorType": "KeyError", "errorMessage": "'Site'"}, "KeyError: 'Site'"),
        ({"errorType": "RuntimeError", "errorMessage": ""}, "RuntimeError"),
        ({"errorMessage": "Task timed out"}, "Task timed out"),
    ],
)
def test_a_guard_that_fails_is_quoted(error, cause):
    stack = MagicMock()
    answer = {"Payload": io.StringIO(json.dumps(error)), "FunctionError": "Unhandled"}
    stack.aws.client("lambda").invoke.return_value = answer
    with pytest.raises(Failure, match=f"^The spending guard failed: {cause}$"):
        spending.ask_guard(stack)
