"""How long work and its results are shown, in a terminal or a notebook."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from html import escape

from tqdm import tqdm


@contextmanager
def progress(rounds: int) -> Iterator[Callable[[int], object]]:
    """A log gets no bar. A cell cannot quite rub one out, so it gets one only for long work."""
    in_a_cell = type(sys.stderr).__module__.startswith("ipykernel")
    with tqdm(
        total=rounds,
        unit=" rounds",
        unit_scale=True,
        leave=False,
        disable=False if in_a_cell else None,
        delay=1 if in_a_cell else 0,
    ) as bar:
        yield bar.update


def table_html(rows: Iterable[Iterable[str]], titles: Sequence[str] = ()) -> str:
    def row_html(tag: str, cells: Iterable[str]) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"

    head = f"<thead>{row_html('th', titles)}</thead>" if titles else ""
    return f"<table>{head}<tbody>{''.join(row_html('td', row) for row in rows)}</tbody></table>"


def block_html(*parts: str) -> str:
    """These classes keep Jupyter from taking what lies between two $ for mathematics."""
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def paragraphs_html(*paragraphs: str) -> str:
    lines = ("<br>".join(map(escape, one.splitlines())) for one in paragraphs if one)
    return "".join(f"<p>{one}</p>" for one in lines)
