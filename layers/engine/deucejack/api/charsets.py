"""Bytes to text, by the rule in docs/api.md."""

import codecs
from encodings import aliases, normalize_encoding

import webencodings

from deucejack.core.errors import Malformed

ONE_BYTE_CHARSETS = ("iso8859-1", "cp1252")

# Any other is read as UTF-8. Python also has codecs that no stranger should choose, such as zlib.
_DECLARABLE = ("utf_16", "utf_16_le", "utf_16_be", "latin_1", "cp1252")


def decode(data: bytes, declared: str) -> tuple[str, str]:
    """The text, and the name of the charset that it was in."""
    # Python's labels and codecs, since the web's own read Latin-1 and US-ASCII as Windows-1252.
    label = normalize_encoding(declared.lower())
    name = aliases.aliases.get(label, label)
    codec = codecs.lookup(name if name in _DECLARABLE else "utf_8")
    try:
        text, used = webencodings.decode(data, webencodings.Encoding(codec.name, codec), "strict")
    except UnicodeError:
        raise Malformed(
            f"The body is not valid {codec.name.upper()}. Send UTF-8, or name the charset in "
            "Content-Type."
        ) from None
    return text, used.name
