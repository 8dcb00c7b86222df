"""The stats hold whole numbers, so an amount's odd halves are counted beside it."""

from collections import Counter

_HALVES = "Halves"


def in_whole_numbers(name: str, amount: float) -> dict[str, int]:
    """
    >>> in_whole_numbers("net", -12.5), in_whole_numbers("net", 15)
    ({'net': -13, 'netHalves': 1}, {'net': 15})
    """
    whole, half = divmod(amount, 1)
    return {name: int(whole), name + _HALVES: 1} if half else {name: int(whole)}


def exact_amounts(stats: Counter[str]) -> dict[str, float]:
    """With the halves put back."""
    return {
        name: count + stats[name + _HALVES] / 2 if stats[name + _HALVES] else count
        for name, count in stats.items()
        if not name.endswith(_HALVES)
    }
