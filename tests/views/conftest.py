from contextlib import closing
from functools import partial

import pytest

from tests.pages.network import Network
from tests.pages.node import Node
from tests.views.computer import Tab

# A page closes before an optimising compiler or more threads could pay for themselves.
FRUGAL = ("--no-opt", "--single-threaded-gc")


@pytest.fixture
def network(data_file, fixed_seeds):
    return Network()


@pytest.fixture(scope="session")
def node():
    with closing(Node(options=FRUGAL)) as started:
        yield started


@pytest.fixture
def new_computer(node, network):
    """Gives the one tab of a browser that has not met the site."""
    node.start_afresh(network.answer)
    yield partial(Tab.on_a_new_computer, node)
    Tab.close_all(node)


@pytest.fixture
def tab(new_computer):
    return new_computer()
