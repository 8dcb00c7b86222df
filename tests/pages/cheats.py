"""Changes that a dishonest server might make to a state."""

import hashlib


def swap_in_another_seed(state):
    state["fairness"] |= {
        "serverSeed": "00" * 32,
        "commitment": hashlib.sha256(bytes(32)).hexdigest(),
    }


def reverse_the_users_cards(state):
    state["user"]["cards"].reverse()
