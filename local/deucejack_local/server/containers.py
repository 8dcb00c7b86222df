"""Refuses to keep games where a container's end would erase them."""

import os
import re
from pathlib import Path

from deucejack_local.data_file import data_file
from deucejack_local.failure import Failure

MOUNTS = Path("/proc/self/mountinfo")
# Docker and Podman name an anonymous volume with 64 hex digits. The other is Kubernetes' scratch.
_GOES_WITH_THE_CONTAINER = re.compile(r"/[0-9a-f]{64}/_data(/|$)|kubernetes\.io~empty-dir")
_FOR_A_DEMO = "For a demo whose data may be lost, set DEUCEJACK_THROWAWAY=yes."


def require_lasting_store() -> None:
    if os.environ.get("DEUCEJACK_TABLE") or os.environ.get("DEUCEJACK_THROWAWAY") == "yes":
        return
    if os.environ.get("DYNO"):
        raise Failure(
            "Heroku erases its disk at each restart, and every game with it. Set DEUCEJACK_TABLE "
            f"to a DynamoDB table, as docs/serving.md shows. {_FOR_A_DEMO}"
        )
    folder = data_file().resolve().parent
    if os.environ.get("DEUCEJACK_IN_CONTAINER") and not _outlasts_the_container(folder):
        raise Failure(
            f"{folder} is not on a named volume or a bind mount, so every game would go with this "
            f"container. Add `-v deucejack:{folder}`, or set DEUCEJACK_TABLE. {_FOR_A_DEMO}"
        )


def _outlasts_the_container(folder: Path) -> bool:
    lasting = {}
    for line in os.fsdecode(MOUNTS.read_bytes()).splitlines():
        mount, _, filesystem = line.partition(" - ")
        source, place = mount.split(" ")[3:5]
        lasting[Path(place.replace(r"\040", " "))] = not (
            place == "/"
            or filesystem.startswith(("tmpfs ", "ramfs "))
            or _GOES_WITH_THE_CONTAINER.search(source)
        )
    return next((lasting[one] for one in (folder, *folder.parents) if one in lasting), False)
