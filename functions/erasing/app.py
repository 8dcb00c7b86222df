from deucejack.challenges.deleting import unfinished_deletes
from deucejack.sessions.deleting import Deletion, while_there_is_time
from deucejack.storage.deadline import storage_deadline

TURNS = 10  # of about 3 seconds each, which the function's timeout allows for


def handler(event: object, context: object) -> Deletion:
    """Finish the deletes that were cut short. The next run takes up what this one leaves."""
    steps, erased = unfinished_deletes(), 0
    for _ in range(TURNS):
        with storage_deadline():
            turn = while_there_is_time(steps)
        erased += turn["erased"]
        if turn["done"]:
            break
    return {"done": turn["done"], "erased": erased}
