"""Numbers as people type them. All are read here.

tests/typed_cases.json holds the pages' reader to the same cases.
"""

import re
from decimal import Decimal

from deucejack.core.errors import Malformed, quoted

# Not NFKC, which would make 102 of 10².
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
_DASHES = dict.fromkeys([0x2212, *range(0x2010, 0x2015)], ord("-"))
_PLAIN_KEYS = _NARROW | _DASHES

_SENT = r"\+?(-?[0-9]+(\.[0-9]+)?)"
_TYPED = (
    r"(?P<sign>[+-]?) ?(?P<whole>[0-9]*|[1-9][0-9]{0,2}([, _][0-9]{3})+)"
    r"((?P<part>\.[0-9]*|,[0-9]{1,2})|(?P<half> ?½| ?\b1/2))?(?P<power>[eE][0-9]{1,2})?"
)
# Nobody ends three decimals with a 0, unless the point is there to group thousands.
_AMBIGUOUS = r"[+-]? ?[1-9][0-9]{0,2}\.[0-9]{2}0"


def narrowed(text: str) -> str:
    """With plain keys, spaces and dashes in place of those of other keyboards and of print."""
    return " ".join(text.translate(_PLAIN_KEYS).split())


def number_in(text: str, *, by_hand: bool = False) -> Decimal | None:
    """None if the text spells no number. A program writes only a sign, digits and a point.

    >>> number_in("−1.000"), number_in("1,000"), number_in("1,000", by_hand=True)
    (Decimal('-1.000'), None, Decimal('1000'))
    """
    text = narrowed(text)
    if not by_hand:
        return Decimal(sent[1]) if (sent := re.fullmatch(_SENT, text)) else None
    if re.fullmatch(_AMBIGUOUS, text):
        raise Malformed(
            f"{quoted(text)} is {Decimal(text.replace(' ', '')).normalize():f} in some places and "
            f"{text.replace('.', '')} in others. Write the one that you mean."
        )
    if not (typed := re.fullmatch(_TYPED, text)):
        return None
    whole = re.sub("[, _]", "", typed["whole"])
    part = ".5" if typed["half"] else (typed["part"] or "").replace(",", ".").rstrip(".")
    return Decimal(typed["sign"] + whole + part + (typed["power"] or "")) if whole or part else None
