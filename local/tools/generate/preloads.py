"""Writes each page's head: the modules to ask for at once, and what makes the site work offline."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from deucejack_local.server.site import WEB

_PRELOAD = re.compile(r' *<link rel="modulepreload" .*\n')
_SCRIPT = re.compile(r' *<script type="module" src="(.+?)"></script>\n')
_IMPORT = re.compile(r'^(?:import|(?:import|export)\s[\w\s{},*]+\sfrom) "(.+?)";', re.MULTILINE)
_IMPORT_FOR_A_GAME = re.compile(r"import\(`(.+?)\$\{\w+\}(.+?)`\)")
_TAGS = (
    '  <link rel="manifest" href="app.webmanifest">\n'
    '  <link rel="apple-touch-icon" href="icons/192.png">\n'
    '  <script type="module" src="js/offline/register.js"></script>\n'
)
_WRITTEN = re.compile(r' *<(link rel="(manifest|apple-touch-icon)"|script .*/register\.js").*\n')


def pages_with_preloads(generated: Mapping[Path, str]) -> dict[Path, str]:
    """`generated` has the modules that are being written too, and may not be on disk yet."""
    return {page: _with_preloads(page.read_text("utf-8"), generated) for page in WEB.glob("*.html")}


def _with_preloads(html: str, generated: Mapping[Path, str]) -> str:
    def followed_by_links(script: re.Match[str]) -> str:
        modules = _needed_by(WEB / script[1], generated)
        addresses = sorted(module.relative_to(WEB).as_posix() for module in modules)
        links = (f'  <link rel="modulepreload" href="{address}">\n' for address in addresses)
        return script[0] + "".join(links)

    return _SCRIPT.sub(followed_by_links, _PRELOAD.sub("", html))


def _needed_by(entry: Path, generated: Mapping[Path, str]) -> set[Path]:
    found = {entry}
    unread = [entry]
    while unread:
        module = unread.pop()
        source = generated.get(module) or module.read_text("utf-8")
        new = {Path(os.path.normpath(path)) for path in _imports(module.parent, source)} - found
        found |= new
        unread += new
    return found - {entry}


def _imports(folder: Path, source: str) -> Iterator[Path]:
    for address in _IMPORT.findall(source):
        yield folder / address
    # Shared code names no game, so it imports a game's part as `./${name}/part.js`.
    for before, after in _IMPORT_FOR_A_GAME.findall(source):
        yield from (folder / before).glob(f"*{after}")


def with_offline_tags(html: str) -> str:
    """`html` already lists its modules."""
    # A table's first deal must be no heavier, so lib/server.js loads the script after it,
    # and the script links the manifest.
    is_table = 'href="js/table/table.js"' in html
    tags = "" if is_table else _TAGS
    return _WRITTEN.sub("", html).replace("</head>", f"{tags}</head>")
