"""The parts in web/css/ joined into stylesheets, so that a page gets its styles in one request."""

import re
from pathlib import Path

from deucejack_local.server.site import WEB

_PARTS = WEB / "css"
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_SPARE_SPACE = re.compile(r" ?([{};]) ?")
_INDEX_OF = {"style.css": "index.css", "casino-style.css": "casino-index.css"}


def stylesheets() -> dict[Path, str]:
    return {WEB / name: _joined(index) for name, index in _INDEX_OF.items()}


def _joined(index: str) -> str:
    heading = f"/* Written by `make generate`, from the files that css/{index} lists. */\n"
    names = re.findall(r'@import url\("(.+?)"\);', (_PARTS / index).read_text("utf-8"))
    joined = "".join((_PARTS / name).read_text("utf-8") for name in names)
    # A visitor need not download comments or layout, so each rule becomes one bare line.
    spaced = " ".join(_COMMENT.sub("", joined).split())
    bare = _SPARE_SPACE.sub(r"\1", spaced).replace(";}", "}").replace("}", "}\n")
    return heading + bare.replace('url("../', 'url("')  # the whole lies one folder above its parts
