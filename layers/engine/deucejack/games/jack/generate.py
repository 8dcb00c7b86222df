"""What `make odds` rebuilds for Blackjack: the bytes that odds_file.py reads, and the charts."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, product
from pathlib import Path

from deucejack.core.hand import VALUES
from deucejack.games.jack import odds_file
from deucejack.games.jack.charts import CHARTS_FILE, strategy_json
from deucejack.games.jack.odds_file import Solution
from deucejack.games.jack.solver import Solver, all_hands, fits_one_deck


def generated_files(web: Path) -> Iterator[tuple[Path, bytes]]:
    yield odds_file.PATH, build_odds_file()
    yield web / CHARTS_FILE, strategy_json().encode()  # from the file above, once it is written


def build_odds_file() -> bytes:
    rows = {hand: bytearray(odds_file.hand_key(hand)) for hand in all_hands()}
    for stands_on, up_card in product(odds_file.DEALER_RULES, VALUES):
        solver = Solver(up_card, stands_on)
        for hand, row in rows.items():
            possible = fits_one_deck((*hand, up_card))
            row += _cell(solver.solve(hand)) if possible else bytes(odds_file.CELL_BYTES)
    return b"".join(sorted(rows.values()))


def _cell(solution: Solution) -> bytes:
    return (
        _running_sums(solution.dealer) + _running_sums(solution.hit) + bytes([solution.should_hit])
    )


def _running_sums(shares: Sequence[int]) -> bytes:
    whole = sum(shares)
    return b"".join(
        ((part * odds_file.SCALE + whole // 2) // whole).to_bytes(odds_file.SUM_BYTES)
        for part in accumulate(shares[:-1])
    )
