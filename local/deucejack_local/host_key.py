"""`deucejack host-key`: for a host who has lost both the key and the session that made it."""

import os
import re
import secrets

from deucejack.api.errors import NoChallenge
from deucejack.challenges.codes import id_of_code
from deucejack.challenges.hosting import KEY_DIGITS, accept_key, amend
from deucejack.challenges.ids import is_daily
from deucejack.storage.errors import Busy, Damaged
from deucejack_local.data_file import data_file, data_file_left_whole, use_the_deployers_region
from deucejack_local.failure import Failure


def new_host_key(challenge: str) -> str:
    """Earlier keys go on working."""
    store, key = _store_in_words(), secrets.token_hex(KEY_DIGITS // 2)
    use_the_deployers_region()
    try:
        with data_file_left_whole():
            amend(_id_in(challenge), lambda records: accept_key(records, key))
    except (NoChallenge, Damaged) as error:
        raise Failure(f"{error} The store is {store}.") from None
    except Busy:
        raise Failure("The challenge kept changing, so no key was made. Try again.") from None
    return key


def _store_in_words() -> str:
    if table := os.environ.get("DEUCEJACK_TABLE"):
        return f"the table {table}"
    path = data_file()
    if not path.exists():
        raise Failure(
            f"There is no data file {path}. Set DEUCEJACK_DB or DEUCEJACK_TABLE to the store."
        )
    return f"the data file {path}"


def _id_in(text: str) -> str:
    """An id or a code, alone or in a link."""
    in_link = re.search(r"[?&#](?:id|code)=([^&#\s]*)", text)
    given = (in_link[1] if in_link else text).strip()
    if is_daily(given.lower()):
        raise Failure("The daily challenge has no host.")
    is_an_id = re.fullmatch("[0-9a-fA-F]{12,}", given)  # even one that was cut short
    return given.lower() if is_an_id else id_of_code(given)
