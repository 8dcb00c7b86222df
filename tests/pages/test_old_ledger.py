"""A casino ledger in format 1, whose round in play names only five of the ten rules."""

import pytest

from tests.pages.table import Table
from tests.pages.test_proof import assert_alarm
from tests.support.frozen_browser import thaw


@pytest.fixture(autouse=True)
def old_browser(node, data_file, set_clock):
    frozen = thaw("browser-8651ee6", data_file)
    set_clock(frozen["savedAt"] + 60)
    node.call("tables.js", "fillStorage", frozen["localStorage"])


def test_its_round_and_the_next_ones_are_verified(node):
    table = Table(node, "casino")
    assert (table.state["change"], len(table.state["rules"])) == (None, 10)
    for _ in range(3):
        table.finish_round()
        assert table.verdict == {"kind": "proved"}
        table.deal_on(bet=10)


def test_its_pledge_holds_the_server_to_the_rules_that_it_could_not_name(node, network):
    network.forge("casino/state", lambda state: state["rules"].update(maxHands=2))
    assert_alarm(Table(node, "casino"), "chips and terms")
