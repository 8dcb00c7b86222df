"""`make pause` and `make resume`, given each answer that a guard can give."""

from unittest.mock import Mock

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
    with pytest.raises(Failure, match=f"`make {name}`"):
        order(wrong, wrong)
