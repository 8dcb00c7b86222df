"""`make sums`: plays the usual tables, whose sums `GET casino/plan` answers from."""

import json

from deucejack.blackjack.keys import key_of
from deucejack.blackjack.planning.runs import (
    FILE,
    STORED_COUNTS,
    STORED_ROUNDS,
    STORED_SEED,
    usual_tables,
)
from deucejack.lab.planner.planning import Player, play_run
from deucejack.library.arguments import read_cores


def play_missing_tables() -> None:
    """The file is saved after each table, so a run that is stopped carries on from there."""
    tables = {key_of(rules): rules for rules in usual_tables()}
    sums = json.loads(FILE.read_bytes()) if FILE.exists() else {}
    for number, (key, rules) in enumerate(tables.items(), 1):
        if key not in sums:
            run = play_run(
                rules, Player(), rounds=STORED_ROUNDS, seed=STORED_SEED, jobs=read_cores(0)
            )
            sums[key] = [run.indices, *(run.results[count] for count in STORED_COUNTS)]
            print(f"Played {key}, which is table {number} of {len(tables)}.", flush=True)
        _save({key: sums[key] for key in tables if key in sums})


def _save(sums: dict[str, object]) -> None:
    lines = (f'"{key}":{json.dumps(table, separators=(",", ":"))}' for key, table in sums.items())
    unfinished = FILE.with_suffix(".part")
    unfinished.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    unfinished.replace(FILE)
