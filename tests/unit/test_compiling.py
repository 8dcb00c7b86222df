"""A kernel runs whatever the state of Numba's cache."""

import runpy

import pytest
from numba import config

from deucejack.lab.counter.compiling import compiled

pytestmark = pytest.mark.slow


@pytest.fixture
def run_afresh(tmp_path, monkeypatch):
    """Loads a small kernel as a new process would, and gives its result."""
    (source := tmp_path / "doubling.py").write_text("def double(number): return 2 * number")
    monkeypatch.setattr(config, "CACHE_DIR", "")
    return lambda: compiled(runpy.run_path(source, run_name=__name__)["double"], 1)(21)


def test_with_nowhere_to_write(run_afresh, tmp_path, monkeypatch):
    """A file stands where each folder would go, which stops even root."""
    (blocked := tmp_path / "__pycache__").touch()
    for name in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(blocked))
    assert run_afresh() == 42


def test_an_emptied_index_is_passed_over_and_mended(run_afresh, tmp_path):
    run_afresh()
    (index,) = tmp_path.rglob("*.nbi")
    whole = index.read_bytes()
    index.write_bytes(b"")
    assert run_afresh() == run_afresh() == 42
    assert index.read_bytes() == whole
