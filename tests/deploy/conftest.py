import fcntl

import pytest

from tools.aws.sam import BUILD
from tools.aws.sam import build as build_if_changed


@pytest.fixture(scope="session")
def build():
    """The project's own build, which every deploy of unchanged sources then uses too."""
    BUILD.parent.mkdir(exist_ok=True)
    with (BUILD.parent / "tests.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # the other worker may be making it
        build_if_changed()
    return BUILD
