"""release.json, from which the service worker learns which files make up the live release.

It is worked out as the site is served or published, so no edit can leave it out of date.
"""

import hashlib
import json
from collections.abc import Mapping

from deucejack_local.template import security_headers

RELEASE_LIST = "release.json"

# No page loads these.
_NOT_SAVED = ("openapi.json", "service-worker.js")


def release_list(bodies: Mapping[str, bytes]) -> bytes:
    """`bodies` has every file of the site, by its path from the root."""
    files = {key: digest(body) for key, body in bodies.items() if key not in _NOT_SAVED}
    release = {"headers": security_headers(), "files": files}
    return json.dumps({"id": digest(json.dumps(release).encode()), **release}).encode()


def digest(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()[:16]
