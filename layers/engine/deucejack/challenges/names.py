"""Names and titles: what may be typed, and when two names are the same."""

import re
import unicodedata
from typing import Any, NamedTuple

from deucejack.api.kinds import Text
from deucejack.core.errors import Malformed

# With the line breaks and the overrides of direction, which would disturb the rest of a board.
_CONTROL = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"
# Spaces, fillers and variation selectors. Format characters are found by their category.
_UNSEEN = r"[\s\u034f\u115f\u1160\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"


class Label(NamedTuple):
    """One line for others to read."""

    longest: int
    may_be_blank: bool = False

    def read(self, raw: object) -> str:
        if isinstance(raw, str):
            raw = unicodedata.normalize("NFC", raw.strip())
        text = Text(self.longest).read(raw)
        if control := re.search(_CONTROL, text):
            raise Malformed(f"it has a control character, U+{ord(control[0]):04X}.")
        if not (folded(text) or self.may_be_blank):
            raise Malformed(f"it must have 1 to {self.longest} characters, and be visible.")
        return text if folded(text) else ""

    def schema(self) -> dict[str, Any]:
        return Text(self.longest).schema() | ({} if self.may_be_blank else {"minLength": 1})


def folded(name: str) -> str:
    """The same for names that differ only in case, spacing or Unicode form.

    >>> folded("Zo\\u00eb  Stra\\u00dfe") == folded("\\uff3aOE\\u0308\\u200bSTRASSE")
    True
    """
    plain = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return re.sub(_UNSEEN, "", "".join(one for one in plain if unicodedata.category(one) != "Cf"))
