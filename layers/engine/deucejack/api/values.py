"""Readers for the kinds of value that fields hold. Each takes what people really send."""

import re
from collections.abc import Callable

from deucejack.api.body import JsonNumber
from deucejack.games.cards import Card
from deucejack.games.errors import Malformed, quoted

_JSON_NUMBER = re.compile(r"(-?)([0-9]+)(?:\.([0-9]+))?(?:[eE]([+-]?[0-9]{1,9}))?")
_CARD_WORD = re.compile(r"""[^\s,"'\[\]]+""")
_MAX_DIGITS = 30


def whole_number(raw: object, low: int, high: int | None = None) -> int:
    """
    >>> [whole_number(raw, 0) for raw in (" 10 ", "10.0", JsonNumber("1e1"))]
    [10, 10, 10]
    """
    number = _whole(raw)
    if number is None or number < low or (high is not None and number > high):
        allowed = f"of {low} or more" if high is None else f"from {low} to {high:,}"
        raise Malformed(f"it must be a whole number {allowed}, not {_shown(raw)}.")
    return number


def text(raw: object, longest: int) -> str:
    if not isinstance(raw, str):
        raise Malformed(f"it must be text of up to {longest} characters, not {_shown(raw)}.")
    if len(raw) > longest:
        raise Malformed(f"it has {len(raw)} characters, and the limit is {longest}.")
    try:
        raw.encode()
    except UnicodeError:
        raise Malformed("it must be valid Unicode, but holds half of a surrogate pair.") from None
    return raw


def one_of(raw: object, *choices: str) -> str:
    choice = raw.strip().lower() if isinstance(raw, str) else None
    if choice is None or choice not in choices:
        raise Malformed(f"it must be {' or '.join(choices)}, not {_shown(raw)}.")
    return choice


def card_list(raw: object, parse: Callable[[str], Card], longest: int) -> tuple[Card, ...]:
    words = _CARD_WORD.findall(raw) if isinstance(raw, str) else raw
    if type(words) is not list or not all(isinstance(word, str) for word in words):
        raise Malformed('it must be cards as a list, ["AS", "10h"], or as text, "AS, 10h".')
    if len(words) > longest:
        raise Malformed(f"it has {len(words)} cards, and the limit is {longest}.")
    return tuple(map(parse, words))


def _whole(raw: object) -> int | None:
    if isinstance(raw, str) and (match := _JSON_NUMBER.fullmatch(raw.strip().removeprefix("+"))):
        return None if match[4] else _exactly(*match.groups(""))
    if isinstance(raw, JsonNumber) and (match := _JSON_NUMBER.fullmatch(raw.text)):
        return _exactly(*match.groups(""))
    return None


def _exactly(sign: str, whole: str, fraction: str, exponent: str) -> int | None:
    digits = (whole + fraction).lstrip("0")
    significant = digits.rstrip("0")
    zeros = len(digits) - len(significant) - len(fraction) + int(exponent or 0)
    if not significant:
        return 0
    if zeros < 0:
        return None
    if len(significant) + zeros > _MAX_DIGITS:
        # Beyond every limit, so all such numbers act alike, and none is worth building.
        significant, zeros = "1", _MAX_DIGITS
    return int(sign + significant + "0" * zeros)


def _shown(raw: object) -> str:
    if isinstance(raw, JsonNumber):
        return quoted(raw.text).strip("'")
    if isinstance(raw, bool):
        return str(raw).lower()
    return quoted(raw) if isinstance(raw, str) else "a list or an object"
