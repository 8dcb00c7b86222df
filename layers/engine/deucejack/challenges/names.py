"""What may be typed as a name or a title. docs/challenges.md gives the reasons."""

import re
import unicodedata
from typing import Any, NamedTuple

from deucejack.challenges.likeness import folded, graphemes, visible_part
from deucejack.core.errors import Malformed
from deucejack.core.kinds import Text

MOST_STACKED_MARKS = 4
"""On one letter, as Unicode's security standard (UTS 39) advises."""
LONGEST_CHARACTER = 12
"""In code points. The longest emoji has 10."""
# With the line breaks and the overrides of direction, which would disturb the rest of a board.
_CONTROL = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"
_MOST_COMPOSED = 4  # NFC makes one code point from no more than this


class Line(NamedTuple):
    """One line of text, trimmed and composed. Every name that was ever stored is one."""

    most_code_points: int

    def read(self, raw: object) -> str:
        if not isinstance(raw, str):
            return Text(self.most_code_points).read(raw)
        text = raw.strip()
        if len(text) <= _MOST_COMPOSED * self.most_code_points:  # composing many marks is slow
            text = unicodedata.normalize("NFC", text)
        if len(text) > self.most_code_points:
            raise Malformed(
                f"it is too long, with {len(text):,} code points. The limit is "
                f"{self.most_code_points}."
            )
        if control := re.search(_CONTROL, Text(self.most_code_points).read(text)):
            raise Malformed(f"it has a control character, U+{ord(control[0]):04X}.")
        return text

    def schema(self) -> dict[str, Any]:
        return Text(self.most_code_points).schema()


class Name(NamedTuple):
    """Reads any name that may be on a board. A new one must also pass `require_fit`."""

    longest: int
    line: Line

    def read(self, raw: object) -> str:
        name = self.line.read(raw)
        if not folded(name):
            raise Malformed(self._must_be_visible)
        return name

    def require_fit(self, name: str) -> None:
        try:
            if not _is_visible(name):
                raise Malformed(self._must_be_visible)
            _require_room(name, self.longest)
        except Malformed as error:
            raise Malformed(f"Bad name: {error}") from None

    def schema(self) -> dict[str, Any]:
        return self.line.schema() | {"minLength": 1}

    @property
    def _must_be_visible(self) -> str:
        return f"it must have 1 to {self.longest} characters, and be visible."


class Title(NamedTuple):
    """One that cannot be seen is read as blank."""

    longest: int
    line: Line

    def read(self, raw: object) -> str:
        title = self.line.read(raw)
        if not _is_visible(title):
            return ""
        _require_room(title, self.longest)
        return title

    def schema(self) -> dict[str, Any]:
        return self.line.schema()


NAMES = Name(24, Line(200))
TITLES = Title(60, Line(500))


def _is_visible(text: str) -> bool:
    """Marks with no letter to sit on do not count."""
    return any(unicodedata.category(one)[0] not in "MZ" for one in visible_part(text))


def _require_room(text: str, longest: int) -> None:
    """Refuses text that would spill out of its row."""
    if (marks := _most_stacked_marks(text)) > MOST_STACKED_MARKS:
        raise Malformed(
            f"it has {marks} accents or other marks on one letter, and the limit is "
            f"{MOST_STACKED_MARKS}."
        )
    # A phone may paste a mark of direction along with a name, and nobody would count that.
    characters = [one for one in graphemes(text) if set(map(unicodedata.category, one)) != {"Cf"}]
    if len(characters) > longest:
        raise Malformed(f"it has {len(characters)} characters, and the limit is {longest}.")
    if (joined := max(map(len, characters))) > LONGEST_CHARACTER:
        raise Malformed(
            f"it joins {joined} code points into one character, and the limit is "
            f"{LONGEST_CHARACTER}."
        )


def _most_stacked_marks(text: str) -> int:
    """Neither an invisible character nor a mark that stands beside its letter ends a stack."""
    most = stacked = 0
    for category in map(unicodedata.category, unicodedata.normalize("NFD", visible_part(text))):
        if category in ("Mn", "Me"):
            stacked += 1
        elif category != "Mc":
            stacked = 0
        most = max(most, stacked)
    return most
