"""A file that a command writes takes its name only when it is whole."""

import os
import resource
import signal
import subprocess
import sys

import pytest

from deucejack_local.files import written_whole
from tests.support.commands import assert_one_clear_line

SIGNALLED_MIDWAY = """
import pathlib, signal, sys
from deucejack_local.files import written_whole
with written_whole(pathlib.Path("marks.csv")) as file:
    file.write(b"new")
    signal.raise_signal(int(sys.argv[1]))
"""


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


@pytest.mark.parametrize(("flag", "name"), [("--csv", "marks.csv"), ("--plot", "banks.svg")])
def test_a_full_disk_leaves_the_earlier_file(deucejack_apart, saved, tmp_path, flag, name):
    import matplotlib.font_manager  # noqa: F401 (it writes its cache while there is room)

    result = deucejack_apart(
        *("simulate", "basic", "--rounds", 2, flag, saved(name, "earlier")),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)),
        PYTHONDONTWRITEBYTECODE="1",
    )
    assert contents(tmp_path) == {name: "earlier"}
    assert_one_clear_line(result, name)


@pytest.mark.parametrize(
    ("ending", "handler", "status", "left"),
    [
        (signal.SIGTERM, signal.SIG_DFL, 143, "earlier"),
        (signal.SIGHUP, signal.SIG_DFL, 129, "earlier"),
        (signal.SIGHUP, signal.SIG_IGN, 0, "new"),
    ],
    ids=["TERM", "HUP", "nohup"],
)
def test_a_signal_leaves_one_whole_file(saved, tmp_path, ending, handler, status, left):
    saved("marks.csv", "earlier")
    command = [sys.executable, "-c", SIGNALLED_MIDWAY, str(ending.value)]
    assert subprocess.call(command, preexec_fn=lambda: signal.signal(ending, handler)) == status
    assert contents(tmp_path) == {"marks.csv": left}


@pytest.mark.parametrize(("private", "mode"), [(False, 0o640), (True, 0o600)])
def test_a_link_is_followed_and_permissions_never_widen(saved, tmp_path, private, mode):
    real, link = tmp_path / saved("real.csv", "earlier"), tmp_path / "link.csv"
    real.chmod(0o640)
    link.symlink_to(real)
    with written_whole(link, private=private) as file:
        file.write(b"new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", mode)


def test_what_is_not_a_plain_file_is_never_replaced(deucejack, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe.csv")
    assert_one_clear_line(deucejack("simulate", "basic", "--rounds", 2, "--csv", pipe), "pipe.csv")
    assert pipe.is_fifo()
