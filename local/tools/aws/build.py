"""Runs `sam build`, unless the last build was made from the same sources."""

import hashlib
import subprocess
from pathlib import Path

from deucejack_local.template import APP_ROOT
from tools.aws.sam import sam

BUILD = APP_ROOT / ".aws-sam/build"
# Every `sam build` empties that folder, so the record cannot outlast the build that it describes.
_RECORD = BUILD / "built-from"


def build() -> None:
    sources = fingerprint(APP_ROOT)
    if _RECORD.exists() and _RECORD.read_text() == sources:
        print("Nothing has changed since the last build, so that is used again.")
        return
    _RECORD.unlink(missing_ok=True)
    print("Building the functions and their layers.")
    sam("build", "--parallel")
    _RECORD.write_text(sources)


def fingerprint(root: Path) -> str:
    """Of the template, the functions, the layers, and the Python that compiles them."""
    finder = ["sh", str(root / "layers/find-python.sh")]
    digest = hashlib.sha256(subprocess.run(finder, capture_output=True, check=False).stdout)
    for path in sorted([root / "template.yaml", *_files(root / "functions", root / "layers")]):
        digest.update(bytes(path.relative_to(root)))
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def _files(*folders: Path) -> list[Path]:
    paths = (path for folder in folders for path in folder.rglob("*"))
    return [path for path in paths if path.is_file() and path.parent.name != "__pycache__"]
