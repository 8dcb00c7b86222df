"""The files of web/, with the headers that they get both locally and in S3."""

from dataclasses import dataclass
from pathlib import Path

from deucejack_local.template import APP_ROOT

WEB = APP_ROOT / "web"

# Spelled out, because the system's own table differs between machines and may not know modules.
_CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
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
        if self.path.suffix == ".svg":
            return "public, max-age=604800"
        return "public, max-age=0, s-maxage=86400, must-revalidate"


def site_files() -> dict[str, SiteFile]:
    """Every file to serve, by its path from the site's root."""
    return {
        path.relative_to(WEB).as_posix(): SiteFile(path)
        for path in sorted(WEB.rglob("*"))
        if path.is_file() and path.suffix in _CONTENT_TYPES and not path.name.startswith(".")
    }
