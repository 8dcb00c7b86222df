"""The one library that the pages carry."""

from deucejack_local.server.site import WEB
from tests.support.sandbox import REPO

COPIES = {"index.js": "dist/index.mjs", "LICENSE.txt": "LICENSE"}


def test_the_qr_library_is_its_pinned_package_unedited():
    copied = {path.name: path.read_bytes() for path in (WEB / "vendor/uqr").iterdir()}
    package = REPO / "node_modules/uqr"
    assert copied == {name: (package / source).read_bytes() for name, source in COPIES.items()}


def test_only_the_projector_loads_it():
    pages = [page.name for page in WEB.glob("*.html") if "vendor/" in page.read_text("utf-8")]
    assert pages == ["board.html"]
