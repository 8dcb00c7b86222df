"""Rules as players abbreviate them. Stored rounds and the generated files name rules this way."""

from collections.abc import Iterable

from deucejack.blackjack.rules import CHART_RULES, DECLARED, IMPLIED, Rules

_IN_ORDER = [*CHART_RULES, *(name for name in DECLARED if name not in CHART_RULES)]
_MEANING_OF = {
    words.key: (name, value)
    for name, rule in DECLARED.items()
    for value, words in rule["values"].items()
}


def key_of(rules: Rules) -> str:
    """
    >>> key_of(Rules()), key_of(Rules(decks=1, hit_soft_17=False, surrender=False))
    ('6 H17 DAS LS 3:2', '1 S17 DAS NS 3:2')
    >>> key_of(Rules(dealer_peeks=False, double_on="9-11", max_hands=3, penetration=0))
    '6 H17 DAS LS ENHC D9 SP3 3:2 P0'
    """
    return _key(rules, _IN_ORDER)


def chart_key_of(rules: Rules) -> str:
    """Without the rules that change no chart."""
    return _key(rules, CHART_RULES)


def rules_of(key: str) -> Rules:
    """Raises ValueError unless `key_of` could have written this."""
    named = dict(_MEANING_OF[word] for word in key.split() if word in _MEANING_OF)
    rules = Rules(**IMPLIED | named)
    if key_of(rules) != key:
        raise ValueError(f"{key!r} names no set of rules.")
    return rules


def _key(rules: Rules, names: Iterable[str]) -> str:
    keys = (DECLARED[name]["values"][getattr(rules, name)].key for name in names)
    return " ".join(filter(None, keys))
