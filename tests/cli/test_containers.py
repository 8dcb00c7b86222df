"""A server in a container starts only if its games will outlast it."""

from contextlib import nullcontext

import pytest

from deucejack_local.failure import Failure
from deucejack_local.server import containers
from tests.support.commands import assert_one_clear_line

ROOT = "612 480 0:58 / / rw,relatime master:207 - overlay overlay rw,lowerdir=/a,upperdir=/b"
NAMED = "/var/lib/docker/volumes/deucejack/_data"
ANONYMOUS = f"/var/lib/docker/volumes/{'3f' * 32}/_data"


@pytest.mark.parametrize(
    ("env", "naming"),
    [({"DYNO": "web.1"}, "DEUCEJACK_TABLE"), ({"DEUCEJACK_IN_CONTAINER": "yes"}, "-v deucejack:/")],
)
def test_it_says_what_to_set_and_does_not_start(deucejack, env, naming):
    result = deucejack("serve", PORT="0", DEUCEJACK_DB="/etc/passwd/games.db", **env)
    assert_one_clear_line(result, naming)
    assert "DEUCEJACK_THROWAWAY=yes" in result.stderr


@pytest.mark.parametrize(
    ("name", "value", "starts"),
    [
        ("DEUCEJACK_TABLE", "games", True),
        ("DEUCEJACK_THROWAWAY", "yes", True),
        ("DEUCEJACK_THROWAWAY", "no", False),
    ],
)
def test_a_table_or_a_deliberate_demo_starts(monkeypatch, data_file, name, value, starts):
    monkeypatch.setenv("DYNO", "web.1")
    monkeypatch.setenv(name, value)
    with nullcontext() if starts else pytest.raises(Failure):
        containers.require_lasting_store()


@pytest.mark.parametrize(
    ("mounts", "starts"),
    [
        ([], False),
        ([(NAMED, "/data", "ext4")], True),
        ([("/home/me/my\\040games", "/data", "ext4")], True),
        ([("/", "/data", "nfs4")], True),
        ([(NAMED, "/data/our\\040class", "ext4")], True),
        ([(NAMED, "/dat", "ext4")], False),
        ([(ANONYMOUS, "/data", "ext4")], False),
        ([("/", "/data", "tmpfs")], False),
        ([("/var/lib/kubelet/pods/1/volumes/kubernetes.io~empty-dir/d", "/data", "ext4")], False),
        ([(ANONYMOUS, "/data/our\\040class", "ext4"), (NAMED, "/data", "ext4")], False),
    ],
    ids=str,
)
def test_the_image_needs_a_named_volume_or_a_bind_mount(
    monkeypatch, tmp_path, data_file, mounts, starts
):
    lines = [f"7 612 8:1 {source} {place} rw - {kind} /dev/a rw" for source, place, kind in mounts]
    (tmp_path / "mountinfo").write_text("\n".join([ROOT, *lines]))
    monkeypatch.setattr(containers, "MOUNTS", tmp_path / "mountinfo")
    monkeypatch.setenv("DEUCEJACK_IN_CONTAINER", "yes")
    monkeypatch.setenv("DEUCEJACK_DB", "/data/our class/deucejack.db")
    with nullcontext() if starts else pytest.raises(Failure, match="named volume"):
        containers.require_lasting_store()
