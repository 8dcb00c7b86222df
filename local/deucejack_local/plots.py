"""The file that a command's `--plot` names. Drawing needs the `lab` extra."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from deucejack_local.failure import Failure
from deucejack_local.output_files import output_file, written_whole

if TYPE_CHECKING:
    from matplotlib.figure import Figure

FORMATS = (".png", ".svg")


def require_lab(package: str, needed_by: str) -> None:
    if not find_spec(package):
        raise Failure(
            f"{needed_by} needs Deucejack's lab extra: "
            "in a clone, run `make lab` or `pip install '.[lab]'`."
        )


def plot_file(name: str) -> Path:
    """Checked before a long run, so that a slip does not cost its result."""
    require_lab("matplotlib", "--plot")
    return output_file("--plot", name, FORMATS)


@contextmanager
def figure_saved_to(path: Path, inches: tuple[float, float]) -> Iterator["Figure"]:
    from matplotlib.figure import Figure

    figure = Figure(figsize=inches, layout="constrained")
    yield figure
    with written_whole(path) as file:
        figure.savefig(file, format=path.suffix[1:], dpi=120)
