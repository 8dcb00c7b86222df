"""The files of web/, with the headers that they get both locally and in S3."""

import sys
from dataclasses import dataclass
from pathlib import Path

from deucejack.blackjack.solved import FOLDER as CHARTS
from deucejack_local.template import APP_ROOT

WEB = APP_ROOT / "web"

# Spelled out, because the system's own table differs between machines and may not know modules.
_CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}


@dataclass(frozen=True)
class SiteFile:
    path: Path

    @property
    def content_type(self) -> str:
        return _CONTENT_TYPES[self.path.suffix]

    @property
    def cache_control(self) -> str:
        # Names carry no hash, so browsers recheck pages and code, which must match each other.
        # CloudFront may keep them, because publishing invalidates its copies.
        if self.content_type.startswith("image/"):
            return "public, max-age=604800"
        return "public, max-age=0, s-maxage=86400, must-revalidate"


def site_files(web: Path = WEB) -> dict[str, SiteFile]:
    """Every file to serve, by its path from the site's root. The charts are the engine's own."""
    found = dict(_on_disk(web)) | {f"charts/{name}": path for name, path in _on_disk(CHARTS)}
    return {key: SiteFile(path) for key, path in found.items() if path.suffix in _CONTENT_TYPES}


def warn_of_files_left_out(web: Path = WEB) -> None:
    for key, path in _on_disk(web):
        if path.suffix not in _CONTENT_TYPES:
            print(f"web/{key} is left out: site.py has no content type for it.", file=sys.stderr)


def _on_disk(web: Path) -> list[tuple[str, Path]]:
    found = (path for path in web.rglob("[!.]*") if path.is_file())
    return sorted((path.relative_to(web).as_posix(), path) for path in found)
