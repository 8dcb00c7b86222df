"""Plays either Blackjack on a live server, by the coach's odds or by a strategy file."""

import argparse
import json
import random
import runpy
import sys
import time
from collections import Counter
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen
from uuid import uuid4

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("root", nargs="?", default="http://localhost:8080")
parser.add_argument("rounds", nargs="?", type=int, default=100)
parser.add_argument("--strategy", help="a file with move(state), as for `deucejack simulate`")
parser.add_argument("--game", choices=["jack", "casino"], help="default: casino with a strategy")
parser.add_argument("--start", default="", help="fields for casino/start, as in decks=2&bank=500")
options = parser.parse_intermixed_args()
ROOT = options.root.rstrip("/")
UNSHOWN = {"review", "fairness", "sessionId"}
STRATEGY = runpy.run_path(options.strategy) if options.strategy else {}


def call(method: str, path: str, session: str = "") -> Any:
    headers = {"X-Session-Id": session, "Idempotency-Key": str(uuid4())}
    attempt, failures, give_up_at = 0, 0, time.monotonic() + 120
    while True:  # every try has the same key, so a move is made at most once
        try:
            with urlopen(Request(f"{ROOT}/{path}", None, headers, method=method), None, 20) as got:
                text = got.read().decode()
            return json.loads(text) if "json" in got.headers["Content-Type"] else text
        except (OSError, HTTPException) as error:
            status = getattr(error, "code", 503)
            failures += status != 429  # the throttle only means that others are playing too
            if (
                status not in (409, 429, 502, 503, 504)
                or failures > 6
                or time.monotonic() > give_up_at
            ):
                cause = error.read().decode() if isinstance(error, HTTPError) else ""
                sys.exit(f"{method} {ROOT}/{path} failed: {error} {cause}")
            # A random wait, so that bots which were turned away together do not return together.
            time.sleep(random.uniform(0.25, 1) * 0.25 * 2 ** min(attempt, 4))
            attempt += 1


def ask(name: str, state: Any) -> Any:
    """The strategy's answer. It sees what the simulator would show it."""
    return STRATEGY[name]({key: state[key] for key in state.keys() - UNSHOWN})


def jack_game() -> str:
    state = call("POST", f"jack/start?clientSeed={uuid4()}", session)
    while "hit" in state["possibleMoves"]:
        asked = f"hand={','.join(state['user']['cards'])}&dealer={state['computer']['cards'][0]}"
        move = ask("move", state) if STRATEGY else call("GET", f"jack/odds?{asked}")["best"]
        state = call("POST", f"jack/move/{str(move).strip().lower()}", session)
    if state["possibleMoves"]:
        call("POST", "jack/move/stand", session)  # a bust hand has no choice
    return {"user": "won", "computer": "lost", "draw": "drew"}[call("POST", "jack/won", session)]


def casino_round(last: Any) -> Any:
    if last and last["possibleMoves"]:
        bet = ask("bet", last) if "bet" in STRATEGY else None
        path = f"casino/deal?{urlencode({'bet': '' if bet is None else bet})}"
    else:  # the first round, or a new bank for a broke player
        path = f"casino/start?{options.start}"
    state = call("POST", f"{path}&clientSeed={uuid4()}", session)
    while state["change"] is None:
        move = ask("move", state) if STRATEGY else casino_advice(state)
        state = call("POST", f"casino/move?{urlencode({'move': move})}", session)
    return state


def casino_advice(state: Any) -> str:
    legal, unseen = state["possibleMoves"], state["shoe"]["unseen"]
    if "decline" in legal:
        return "insure" if "insure" in legal and 3 * unseen[-1] > sum(unseen) else "decline"
    asked = {
        **state["rules"],
        "hand": ",".join(state["hands"][state["activeHand"]]["cards"]),
        "dealer": state["dealer"]["cards"][0],
        "unseen": ",".join(map(str, unseen)) if sum(unseen) >= 13 else "",
    }
    values = call("GET", f"casino/odds?{urlencode(asked)}")["ev"]
    return str(max(legal, key=values.get))


session = call("POST", "session")["sessionId"]
is_casino = (options.game or ("casino" if STRATEGY else "jack")) == "casino"
tally: Counter[str] = Counter()
last, net = None, 0
for played in range(1, options.rounds + 1):
    if is_casino:
        last = casino_round(last)
        net += last["change"]
        tally["won" if last["change"] > 0 else "lost" if last["change"] else "drew"] += 1
    else:
        tally[jack_game()] += 1
    bar = "#" * (30 * played // options.rounds)
    print(f"\r[{bar:<30}] {played}/{options.rounds}", end="", file=sys.stderr)
chips = f" Net {net:+} chips." if is_casino else ""
print(f"\nWon {tally['won']}, lost {tally['lost']}, drew {tally['drew']}.{chips}")
