"""What every layer needs: its packages, and bytecode that only Python 3.13 can write."""

import compileall
import subprocess
import sys
import tempfile
import venv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from py_compile import PycInvalidationMode

LAYERS = Path(__file__).parents[1]

Install = Callable[..., None]
"""Takes the folder to install into, and any more options for pip."""


@contextmanager
def installer_of(requirements: Path) -> Iterator[Install]:
    with tempfile.TemporaryDirectory() as tools:
        venv.create(tools, with_pip=True, symlinks=True)
        pip = [f"{tools}/bin/python", "-m", "pip", "install", "--quiet", "--no-compile"]
        pip += ["--python-version=3.13", "--only-binary=:all:", "--no-deps"]

        def install(target: Path, *options: str) -> None:
            subprocess.run([*pip, *options, "-r", requirements, "--target", target], check=True)

        yield install


def add_bytecode(target: Path) -> None:
    if sys.version_info[:2] != (3, 13):
        print(
            "WARNING: Python 3.13 was not found, so the layer has no bytecode and cold starts will "
            "be slower. `make build` gets it."
        )
        return
    # /opt is read-only and zip files blur timestamps, so ship bytecode that is never rechecked.
    if not compileall.compile_dir(
        target, ddir="/opt/python", quiet=1, invalidation_mode=PycInvalidationMode.UNCHECKED_HASH
    ):
        sys.exit("The layer did not compile.")
