"""Has the kernel play a counter's rounds."""

from collections.abc import Iterable
from typing import NamedTuple

from deucejack.blackjack.counting import HI_LO, Tags
from deucejack.blackjack.indices.plays import PLAYS_TO_LEARN, IndexPlay
from deucejack.blackjack.indices.solving import solve_indices
from deucejack.blackjack.indices.typical_shoe import reach_of
from deucejack.blackjack.indices.well_known import plays_of_set
from deucejack.blackjack.planning.ramps import FARTHEST_SHOWN, AtCount
from deucejack.blackjack.planning.runs import Run
from deucejack.blackjack.rules import Rules
from deucejack.blackjack.solved import chart_rows
from deucejack.lab.showing import progress
from deucejack.library.extra import require_lab


class Player(NamedTuple):
    tags: Tags = HI_LO
    indices: int | str | list[IndexPlay] = PLAYS_TO_LEARN
    """How many of the best, a well-known set's name, or the player's own."""
    judge: float | None = None


def play_run(
    rules: Rules, player: Player, *, rounds: int, seed: int, jobs: int, steps: Iterable[int] = ()
) -> Run:
    """`steps` are the true counts at which the bet will change."""
    require_lab("numba", "Planning")
    from deucejack.lab.counter.playing import by_the_indices, play_rounds
    from deucejack.lab.counter.tables import tables_for

    tags, plays = player.tags, _plays(rules, player)
    named = [*steps, *(play.index for play in plays if abs(play.index) > reach_of(tags))]
    # One more, so that the farthest count that matters is told from those beyond it.
    reach = 1 + max(FARTHEST_SHOWN, reach_of(tags), *map(abs, named))
    tables = tables_for(rules, by_the_indices(rules, tags, plays, player.judge), reach)
    with progress(rounds) as advance:
        tallies = play_rounds(tables, rounds, seed=seed, jobs=jobs, on_progress=advance)
    results = {count: AtCount(*tally) for count, tally in tallies.items()}
    return Run(rules, results, tags, len(plays), player.judge, seed)


def _plays(rules: Rules, player: Player) -> list[IndexPlay]:
    wanted = player.indices
    if isinstance(wanted, list) or not wanted:
        return wanted or []
    ranked = solve_indices(rules, chart_rows(rules), player.tags)
    return plays_of_set(wanted, ranked, rules) if isinstance(wanted, str) else ranked[:wanted]
