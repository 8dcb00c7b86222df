"""When two names are the same. docs/challenges.md gives the reasons.

Each library of Unicode's data is imported by the first text that needs it, and ASCII needs none.
"""

import re
import unicodedata
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

_REMEMBERED = 8192  # characters, so that odd names cannot fill a function's memory
# Unicode does not call these ignorable, but fonts may draw nothing: the empty Braille cell, the
# object replacement character, two blank hieroglyphs, a Khitan filler and the null notehead.
_BLANKS = "\u2800\ufffc\U00013441\U00013442\U00016fe4\U0001d159"
_LEFT_TO_RIGHT_MARK = "\u200e"


def graphemes(text: str) -> list[str]:
    """The characters as a reader sees them.

    >>> [len(one) for one in graphemes("e\\u0301\\U0001f1f3\\U0001f1f5!")]
    [2, 2, 1]
    """
    if text.isascii():
        return list(text)
    import grapheme

    return list(grapheme.graphemes(text))


@lru_cache(_REMEMBERED)
def is_invisible(character: str) -> bool:
    if character.isascii():
        return False
    from precis_i18n.unicode import UnicodeData

    return character in _BLANKS or UnicodeData().default_ignorable(ord(character))


@lru_cache(_REMEMBERED)
def script_of(character: str) -> str:
    """Such as LATIN. Digits and symbols are COMMON, and most accents are INHERITED."""
    from confusable_homoglyphs.categories import alias

    return str(alias(character))


def confusable_with(character: str) -> set[str]:
    """All the single characters that Unicode lists as having its shape, itself included."""
    # The data links each character to a prototype, and the prototype to all the others.
    near = _linked_to(character)
    found = {character}.union(near, *map(_linked_to, near))
    return {one for one in found if len(one) == 1}


def _linked_to(text: str) -> set[str]:
    from confusable_homoglyphs.confusables import confusables_data

    mark = _LEFT_TO_RIGHT_MARK  # the library keeps one on each side of right-to-left text
    links = confusables_data.get(text, []) + confusables_data.get(f"{mark}{text}{mark}", [])
    return {link["c"].strip(mark) for link in links}


_LEFT_OUT_OF_KEYS = r"[\s\u034f\u115f\u1160\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
_SHARED_SCRIPTS = ("COMMON", "INHERITED")
_DOTLESS_I = "\u0131"
# Within a word, the Persian yeh and kaf are drawn just as the Arabic ones are.
_PERSIAN_TO_ARABIC = str.maketrans("\u06cc\u06a9", "\u064a\u0643")


def folded(name: str) -> str:
    """The same for names that differ only in case, spacing or Unicode form.

    Never change it: every release stores a name under the hash of this. Change `likeness`.

    >>> folded("Zo\\u00eb  Stra\\u00dfe") == folded("\\uff3aOE\\u0308\\u200bSTRASSE")
    True
    """
    plain = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    kept = "".join(one for one in plain if unicodedata.category(one) != "Cf")
    return re.sub(_LEFT_OUT_OF_KEYS, "", kept)


@lru_cache(2048)  # each join compares its name with a whole board's
def likeness(name: str) -> str:
    """The same for names that look alike.

    >>> likeness("\\N{CYRILLIC CAPITAL LETTER A}nn\\u17b4")
    'ann'
    """
    if name.isascii():
        return "".join(name.lower().split())
    plain = "".join(map(_decomposed, name)).translate(_PERSIAN_TO_ARABIC)
    return folded("".join(map(_word_likeness, visible_part(plain).split())))


def visible_part(text: str) -> str:
    """Spaces stay."""
    return "".join(
        one for one in text if not (is_invisible(one) or unicodedata.category(one) == "Cf")
    )


def _decomposed(character: str) -> str:
    """Greek's lunate sigma, for one, must stay whole: it looks like c, and decomposes to sigma."""
    parts = unicodedata.normalize("NFKD", character)
    loses_its_shape = not parts.isascii() and _stand_ins(character).as_a_stranger.isascii()
    return character if loses_its_shape else parts


def _word_likeness(word: str) -> str:
    scripts = Counter(script for script in map(script_of, word) if script not in _SHARED_SCRIPTS)
    at_home = {"INHERITED", *(script for script, _ in scripts.most_common(1))}
    return "".join(
        _stand_ins(one).at_home if script_of(one) in at_home else _stand_ins(one).as_a_stranger
        for one in word
    )


class _StandIns(NamedTuple):
    """What a character counts as, in a word of its own script and in a word of another."""

    at_home: str
    as_a_stranger: str


@lru_cache(8192)
def _stand_ins(character: str) -> _StandIns:
    """Unicode also lists letters that their own readers tell apart, such as vav and final nun."""
    if character.isascii() or character == _DOTLESS_I:
        return _StandIns(character, character)
    script, category = script_of(character), unicodedata.category(character)

    def oddness(one: str) -> tuple[bool, bool, bool, str]:
        is_lowercase_ascii = one.isascii() and one.islower()
        return not one.isascii(), unicodedata.category(one) != category, not is_lowercase_ascii, one

    alike = confusable_with(character)
    plainest = min(alike, key=oddness)
    plainest_of_script = min((one for one in alike if script_of(one) == script), key=oddness)
    is_same_kind = unicodedata.category(plainest) == category or (
        category == "Lo" and plainest.isalpha()  # a letter that has no case
    )
    is_told_apart = script != "LATIN" and not (character == plainest_of_script and is_same_kind)
    return _StandIns(character if is_told_apart else plainest, plainest)
