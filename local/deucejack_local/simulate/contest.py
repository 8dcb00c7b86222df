"""Enters the files that were named, and has the simulator play them."""

import os

from tqdm import tqdm

from deucejack.api.response import Json
from deucejack.lab.simulator.blocks import Fault
from deucejack.lab.simulator.plan import Entrant, Plan
from deucejack.lab.simulator.pool import WorkerDied
from deucejack.lab.simulator.ranking import ranking, run
from deucejack.lab.simulator.tally import Tally
from deucejack_local.failure import Failure
from deucejack_local.files import read_text


def contest(plan: Plan, names: list[str], tally: Tally) -> Json:
    entrants, unread = _entrants(names)
    with tqdm(total=plan.rounds, unit=" rounds", unit_scale=True, leave=False, disable=None) as bar:
        try:
            return ranking(plan, names, tally, unread | run(plan, entrants, tally, bar.update))
        except WorkerDied as error:
            raise Failure(str(error)) from None


def _entrants(names: list[str]) -> tuple[list[Entrant], dict[str, Fault]]:
    """An entry that cannot be read fails alone. A mistyped name stops the run before it starts."""
    entrants, unread = [], {}
    for name in names:
        try:
            source = None if name == "basic" else read_text(name, encodings=None)
            entrants.append(Entrant(name, source))
        except Failure as failure:
            if not os.path.lexists(name):
                raise
            unread[name] = Fault(None, str(failure), None)
    return entrants, unread
