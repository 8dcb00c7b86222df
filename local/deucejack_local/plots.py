"""The file that a command's `--plot` names. Drawing needs the `lab` extra."""

import os
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from deucejack.core.terminal import printable
from deucejack_local.failure import Failure
from deucejack_local.files import output_file, written_whole

if TYPE_CHECKING:
    from matplotlib.figure import Figure

FORMATS = (".png", ".svg")


def require_lab(package: str, needed_by: str) -> None:
    if not find_spec(package):
        if package == "numba" and _numba_has_no_wheel():
            raise Failure(
                f"{needed_by} needs Numba, which on an Intel Mac needs Python 3.13 or earlier: "
                "in a clone, delete .venv and run `make lab PYTHON=python3.13`."
            )
        raise Failure(
            f"{needed_by} needs Deucejack's lab extra: "
            "in a clone, run `make lab` or `pip install '.[lab]'`."
        )


def _numba_has_no_wheel() -> bool:
    is_intel_mac = (sys.platform, platform.machine()) == ("darwin", "x86_64")
    return is_intel_mac and sys.version_info >= (3, 14)


def plot_file(name: str) -> Path:
    """Checked before a long run, so that a slip does not cost its result."""
    require_lab("matplotlib", "--plot")
    return output_file("--plot", name, FORMATS)


@contextmanager
def figure_saved_to(path: Path, inches: tuple[float, float]) -> Iterator["Figure"]:
    os.environ.pop("MPLBACKEND", None)  # a notebook names its own, which a file has no need of
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    # A name may hold a $, which is not to be read as mathematics.
    with rc_context(
        {"text.parse_math": False, "text.usetex": False, "axes.formatter.use_mathtext": False}
    ):
        figure = Figure(figsize=inches, layout="constrained")
        yield figure
        with written_whole(path) as file:
            figure.savefig(file, format=path.suffix[1:], dpi=120)


def drawable(text: str) -> str:
    """Spells out what the font lacks, since one box looks like another."""
    from matplotlib.font_manager import FontProperties, findfont, get_font

    drawn = get_font(findfont(FontProperties())).get_charmap()
    return "".join(one if ord(one) in drawn else ascii(one)[1:-1] for one in printable(text))
