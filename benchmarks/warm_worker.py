"""Run by warm.py on the built layer: plays as many games as each line asks, in one session."""

import importlib
import json
import os
import runpy
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from types import SimpleNamespace
from typing import Any

from botocore.awsrequest import AWSResponse
from botocore.client import BaseClient
from botocore.compat import HTTPHeaders
from botocore.httpsession import URLLib3Session

TIMED_GAMES = 25  # the last of each batch, so that the samples take no memory to speak of
MOVES = ("JackStart", "JackHit", "JackStand", "JackWon")

sdk_seconds: list[float] = []
last_session: dict[str, Any] = {}


def answer_from_memory(_session: object, request: Any) -> AWSResponse:
    """Stands in for the network alone: botocore still builds, signs and parses every call."""
    call = json.loads(request.body)
    if "Key" not in call:
        last_session["Item"] = (
            call["TransactItems"][0]["Put"] if "TransactItems" in call else call
        )["Item"]
    body = json.dumps(last_session if "Key" in call else {}).encode()
    raw: Any = SimpleNamespace(stream=lambda: [body])
    return AWSResponse("", 200, HTTPHeaders(), raw)


def time_the_sdk() -> None:
    untimed = BaseClient._make_api_call  # type: ignore[attr-defined]

    def timed(*arguments: object) -> object:
        started = time.perf_counter()
        result = untimed(*arguments)
        sdk_seconds.append(time.perf_counter() - started)
        return result

    BaseClient._make_api_call = timed  # type: ignore[attr-defined]
    URLLib3Session.send = answer_from_memory  # type: ignore[assignment]


def summary(samples: dict[str, list[tuple[float, float, int]]]) -> dict[str, float]:
    own = max(median(ours for ours, _, _ in one) for one in samples.values())
    figures = {"Slowest move, outside boto3 (ms)": own * 1000}
    if last_session:
        every = [sample for one in samples.values() for sample in one]
        figures["A move's time in boto3 (ms)"] = median(sdk for _, sdk, _ in every) * 1000
        figures["Most calls in a move"] = max(calls for _, _, calls in every)
        figures["Session body (KB)"] = len(last_session["Item"]["body"]["S"]) / 1000
    # Not getrusage, whose peak starts from that of the process that started this one.
    peak = Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
    return figures | {"Peak memory (MB)": int(peak) / 1024}


def play(games: int, handlers: dict[str, Any], session: str) -> dict[str, float]:
    samples = defaultdict(list)
    for left in range(games, 0, -1):
        for move in MOVES:
            event = {"headers": {"x-session-id": session, "idempotency-key": os.urandom(16).hex()}}
            sdk_seconds.clear()
            started = time.perf_counter()
            result = handlers[move](event, None)
            own = time.perf_counter() - started - sum(sdk_seconds)
            if result["statusCode"] != 200:
                sys.exit(result["body"])
            if left <= TIMED_GAMES:
                samples[move].append((own, sum(sdk_seconds), len(sdk_seconds)))
    return summary(samples)


def main(build: Path) -> None:
    replies, sys.stdout = sys.stdout, Path(os.devnull).open("w")  # noqa: SIM115 (takes the logs)
    importlib.import_module("awslambdaric.bootstrap")  # a function's memory includes it
    if "DEUCEJACK_TABLE" in os.environ:
        time_the_sdk()
    handlers = {
        name: runpy.run_path(str(build / f"{name}Function/app.py"))["handler"]
        for name in ("Session", *MOVES)
    }
    session = handlers["Session"]({}, None)["headers"]["X-Session-Id"]
    for line in sys.stdin:
        print(json.dumps(play(int(line), handlers, session)), file=replies, flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
