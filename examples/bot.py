"""Plays either Blackjack on a live server, by the coach's odds or by a strategy file."""

import argparse
import json
import random
import re
import sys
import time
import traceback
from collections import Counter
from http.client import HTTPException
from importlib.machinery import PathFinder
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen
from uuid import uuid4

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("root", nargs="?", default="http://localhost:8080")
parser.add_argument("rounds", nargs="?", type=int, default=100)
parser.add_argument("--strategy", help="a strategy file, as for `deucejack simulate`")
parser.add_argument("--game", choices=["jack", "casino"], help="default: casino with a strategy")
parser.add_argument("--start", default="", help="fields for casino/start, as in decks=2&bank=500")
options = parser.parse_intermixed_args()
ROOT = options.root.rstrip("/")
UNSHOWN = {"review", "fairness", "sessionId"}
MAX_BET = 10_000
A_STRATEGY = rb"(?<![ \t])def (move|bet)\("


def import_from(folder: Path) -> None:
    """A helper there hides a library of the same name, as in Python. Another strategy does not."""
    sys.path[:] = [place for place in sys.path if place != str(Path(__file__).resolve().parent)]
    taken = {one.name for one in iter_modules([str(folder)]) if PathFinder.find_spec(one.name)}
    files = [one for one in folder.glob("*.py") if one.stem in taken]
    hidden = taken - {one.stem for one in files if re.search(A_STRATEGY, one.read_bytes())}
    sys.path.insert(0 if hidden else len(sys.path), str(folder))
    for name in [name for name in sys.modules if name.partition(".")[0] in hidden]:
        del sys.modules[name]


def load_strategy(name: str) -> dict[str, Any]:
    """Runs the file as the simulator does, so that it can import the files beside it."""
    path = Path(name).resolve()
    try:
        data = path.read_bytes()
    except OSError as error:
        sys.exit(f"Cannot read {name}: {error.strerror}.")
    import_from(path.parent)
    module = sys.modules["__strategy__"] = ModuleType("__strategy__")
    module.__file__ = str(path)
    # UTF-16 becomes UTF-8. Other bytes pass through, for Python to read as the file declares.
    source = data.decode(json.detect_encoding(data), "surrogateescape")
    exec(compile(source.encode("utf-8", "surrogateescape"), name, "exec"), vars(module))
    found = {key: value for key in ("move", "bet") if (value := getattr(module, key, None))}
    return found or sys.exit(f"{name} defines no move(state). It needs that, bet(state) or both.")


STRATEGY = load_strategy(options.strategy) if options.strategy else {}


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
    try:
        return STRATEGY[name]({key: value for key, value in state.items() if key not in UNSHOWN})
    except KeyError:
        traceback.print_exc()
        sys.exit(f"This is --game {state['game']}. Was the strategy written for the other one?")


def jack_game() -> str:
    state = call("POST", f"jack/start?clientSeed={uuid4()}", session)
    while "hit" in state["possibleMoves"]:
        asked = f"hand={','.join(state['user']['cards'])}&dealer={state['computer']['cards'][0]}"
        if "move" in STRATEGY:
            move = ask("move", state)
        else:
            move = call("GET", f"jack/odds?{asked}")["best"]
        state = call("POST", f"jack/move/{str(move).strip().lower()}", session)
    if state["possibleMoves"]:
        call("POST", "jack/move/stand", session)  # a bust hand has no choice
    return {"user": "won", "computer": "lost", "draw": "drew"}[call("POST", "jack/won", session)]


def casino_round(last: Any) -> Any:
    if last and last["possibleMoves"]:
        path = f"casino/deal?{urlencode({'bet': next_bet(last)})}"
    else:  # the first round, or a new bank for a broke player
        path = f"casino/start?{options.start}"
    state = call("POST", f"{path}&clientSeed={uuid4()}", session)
    while state["change"] is None:
        move = ask("move", state) if "move" in STRATEGY else casino_advice(state)
        state = call("POST", f"casino/move?{urlencode({'move': move})}", session)
    return state


def next_bet(last: Any) -> float:
    """Cut to what the bank and the table allow, as `deucejack simulate --bank` does."""
    bet = ask("bet", last) if "bet" in STRATEGY else None
    wanted = float(last["bet"] if bet is None else bet)
    step = 5 if wanted % 10 == 5 else 10
    return float(min(wanted, last["bank"] // step * step, MAX_BET))


def casino_advice(state: Any) -> str:
    legal, unseen = state["possibleMoves"], state["shoe"]["unseen"]
    counts = not STRATEGY  # a file that only bets gets basic strategy, which ignores the shoe
    if "decline" in legal:
        is_worth_it = counts and 3 * unseen[-1] > sum(unseen)
        return "insure" if "insure" in legal and is_worth_it else "decline"
    asked = {
        **state["rules"],
        "hand": ",".join(state["hands"][state["activeHand"]]["cards"]),
        "dealer": state["dealer"]["cards"][0],
        "unseen": ",".join(map(str, unseen)) if counts and sum(unseen) >= 13 else "",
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
