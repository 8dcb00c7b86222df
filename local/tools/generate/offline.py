"""Gives each page's head what makes the site install, and open with no network."""

import re

_TAGS = (
    '  <link rel="manifest" href="app.webmanifest">\n'
    '  <link rel="apple-touch-icon" href="icons/192.png">\n'
    '  <script type="module" src="js/offline/register.js"></script>\n'
)
_WRITTEN = re.compile(r' *<(link rel="(manifest|apple-touch-icon)"|script .*/register\.js").*\n')


def with_offline_tags(html: str) -> str:
    """`html` already lists its modules."""
    # A table's first deal must be no heavier, so lib/server.js loads the script after it,
    # and the script links the manifest.
    is_table = 'href="js/table/table.js"' in html
    tags = "" if is_table else _TAGS
    return _WRITTEN.sub("", html).replace("</head>", f"{tags}</head>")
