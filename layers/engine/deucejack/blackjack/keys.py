"""Rules as players abbreviate them. Stored rounds and the generated files name rules this way."""

import re
from typing import cast

from deucejack.blackjack.rules import USUAL_RULES, DoubleOn, Payout, Rules

_KEY = re.compile(
    r"(?P<decks>\d) (?P<dealer>H17|S17) (?P<das>N?DAS) (?P<surrender>LS|NS)"
    r"(?P<no_hole_card> ENHC)?( D(?P<lowest_double>9|10))?(?P<resplit_aces> RSA)?"
    r"( SP(?P<hands>\d))? (?P<payout>\d:\d)( P(?P<penetration>\d\d?))?"
)


def key_of(rules: Rules) -> str:
    """
    >>> key_of(Rules()), key_of(Rules(decks=1, hit_soft_17=False, surrender=False))
    ('6 H17 DAS LS 3:2', '1 S17 DAS NS 3:2')
    >>> key_of(Rules(dealer_peeks=False, double_on="9-11", max_hands=3, penetration=0))
    '6 H17 DAS LS ENHC D9 SP3 3:2 P0'
    """
    key = f"{chart_key_of(rules)} {rules.blackjack_pays}"
    return key if rules.penetration == USUAL_RULES.penetration else f"{key} P{rules.penetration}"


def chart_key_of(rules: Rules) -> str:
    """Without the payout and the penetration, which change no chart."""
    words = [
        str(rules.decks),
        "H17" if rules.hit_soft_17 else "S17",
        "DAS" if rules.double_after_split else "NDAS",
        "LS" if rules.surrender else "NS",
    ]
    # The rest are named only if unusual, so that a key stored without them keeps its meaning.
    if not rules.dealer_peeks:
        words.append("ENHC")  # European, no hole card
    if rules.double_on != "any":
        words.append(f"D{rules.double_on.removesuffix('-11')}")
    if rules.resplit_aces:
        words.append("RSA")
    if rules.max_hands != USUAL_RULES.max_hands:
        words.append(f"SP{rules.max_hands}")
    return " ".join(words)


def rules_of(key: str) -> Rules:
    """Raises ValueError unless `key_of` could have written this."""
    found = _KEY.fullmatch(key)
    if found is None or key_of(rules := _rules_in(found)) != key:
        raise ValueError(f"{key!r} names no set of rules.")
    return rules


def _rules_in(found: re.Match[str]) -> Rules:
    lowest_double = found["lowest_double"]
    return Rules(
        decks=int(found["decks"]),
        hit_soft_17=found["dealer"] == "H17",
        double_after_split=found["das"] == "DAS",
        surrender=found["surrender"] == "LS",
        blackjack_pays=cast(Payout, found["payout"]),
        dealer_peeks=not found["no_hole_card"],
        double_on=cast(DoubleOn, f"{lowest_double}-11" if lowest_double else "any"),
        resplit_aces=bool(found["resplit_aces"]),
        max_hands=int(found["hands"] or USUAL_RULES.max_hands),
        penetration=int(found["penetration"] or USUAL_RULES.penetration),
    )
