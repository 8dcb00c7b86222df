"""Reads odds.bin, the solver's answer for every position. `make odds` rebuilds it.

The file is a row for each hand, sorted by key. A row is the key, then a cell for each dealer
rule and up card. A cell is seven running sums of three bytes (five for the dealer's finishes,
two for hitting) and a byte that says whether to hit. Running sums keep a zero chance at zero
and a whole at exactly SCALE; the byte keeps near-ties as the exact solver decided them.
"""

import mmap
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from deucejack.core.hand import best_total
from deucejack.core.shares import Shares

DEALER_FINISHES = (17, 18, 19, 20, 21, 22)  # 22 stands for any bust


PATH = Path(__file__).with_name("odds.bin")
DEALER_RULES = (17, 18)
SCALE = 10_000_000
KEY_BYTES = 3
SUM_BYTES = 3
CELL_BYTES = 7 * SUM_BYTES + 1
ROW_BYTES = KEY_BYTES + len(DEALER_RULES) * 10 * CELL_BYTES


class Solution(NamedTuple):
    dealer: tuple[int, ...]
    """The share of each of DEALER_FINISHES, if the user stands now."""
    stand: Shares
    hit: Shares
    """After hitting and then playing on for the best expected value."""
    should_hit: bool


def stand_against(total: int, dealer: tuple[int, ...]) -> Shares:
    standing = dict(zip(DEALER_FINISHES[:-1], dealer[:-1], strict=True))
    win = dealer[-1] + sum(share for finish, share in standing.items() if finish < total)
    draw = standing.get(total, 0)
    return Shares(win, draw, sum(dealer) - win - draw)


def hand_key(values: Sequence[int]) -> bytes:
    """The hand's count of each value, as the digits of a base-5 number."""
    number: int = sum(5 ** (value - 1) for value in values)
    return number.to_bytes(KEY_BYTES)


def look_up(values: Sequence[int], up_card: int, dealer_stands_on: int) -> Solution:
    """The solution of a possible position, given as card values with an ace as 1."""
    odds = _mapped()
    rows = range(0, len(odds), ROW_BYTES)
    row = rows[bisect_left(rows, hand_key(values), key=lambda at: odds[at : at + KEY_BYTES])]
    start = row + KEY_BYTES + (DEALER_RULES.index(dealer_stands_on) * 10 + up_card - 1) * CELL_BYTES
    cell = odds[start : start + CELL_BYTES]
    sums = [int.from_bytes(cell[at : at + SUM_BYTES]) for at in range(0, CELL_BYTES - 1, SUM_BYTES)]
    dealer = _shares(sums[:5])
    stand = stand_against(best_total(sum(values), 1 in values), dealer)
    return Solution(dealer, stand, Shares(*_shares(sums[5:])), should_hit=bool(cell[-1]))


def _shares(running_sums: list[int]) -> tuple[int, ...]:
    return tuple(high - low for low, high in pairwise((0, *running_sums, SCALE)))


@cache
def _mapped() -> mmap.mmap:
    # Mapped, not read: a cold start pays only for the few pages that one answer touches.
    with PATH.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
