from contextlib import closing

import pytest

from tests.pages.network import Network
from tests.pages.node import Node


@pytest.fixture
def network(data_file, fixed_seeds):
    return Network()


@pytest.fixture(scope="module")
def shared_node():
    """One for each file, since some of the modules here change Node's globals."""
    with closing(Node()) as node:
        yield node


@pytest.fixture
def node(shared_node, network):
    shared_node.start_afresh(network.answer)
    return shared_node
