"""What the local server does unasked, as the stack's scheduled function does on AWS."""

import threading
import time

from deucejack.api.telemetry import logger
from deucejack.challenges.deleting import unfinished_deletes
from deucejack.storage.errors import Busy, Damaged, Unavailable

SECONDS_BETWEEN = 60


def start_upkeep() -> None:
    threading.Thread(target=_keep_finishing_deletes, daemon=True).start()


def _keep_finishing_deletes() -> None:
    while True:
        try:
            sum(unfinished_deletes())
        except (Busy, Damaged, Unavailable):
            logger().exception("a delete could not be finished, and will be tried again")
        time.sleep(SECONDS_BETWEEN)
