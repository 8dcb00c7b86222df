"""From process start to first answer, for the built functions and for stock boto3."""

import json
import os
import shutil
import ssl
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any, ClassVar

import trustme

from benchmarks.report import median_and_middle_half, print_table
from deucejack_local.server.lambdas import http_event
from tests.support.players import Player
from tests.support.runtime import PYTHON, lambda_environment
from tests.support.sandbox import REPO, leave_aws_out_of_reach
from tests.support.servers import QuietHandler, stub_server
from tools.aws.sam import BUILD

ROUNDS = 41
STOCK = REPO / ".venv/stock"
BASELINE = "Stock `boto3.client`, one call"
BARE_CALL = (
    "import boto3\n"
    "got = boto3.client('dynamodb').get_item(TableName='games', Key={'pk': {'S': 'x'}})\n"
    "print('answered', got['ResponseMetadata']['HTTPStatusCode'], flush=True)"
)

Contender = tuple[str, dict[str, str]]
"""The code that a new process runs, and its environment."""


class InstantDynamoDb(QuietHandler):
    """Says yes at once, so that no emulator's time is counted. It keeps only the first session."""

    kept: ClassVar[dict[str, Any]] = {}

    def do_POST(self) -> None:
        call, kept = json.loads(self.read_body()), self.kept
        if "Item" in call:
            kept.setdefault("Item", call["Item"])
        is_kept = "Key" in call and kept and call["Key"]["pk"] == kept["Item"]["pk"]
        self.reply(200, json.dumps(kept if is_kept else {}).encode())


def calling(module: str, route: str, query: str = "", session: str = "unknown") -> str:
    event = http_event(route, query=query, headers={"X-Session-Id": session})
    call = f"{module}.handler({event!r}, None)"
    return f"import {module}; print('answered', {call}['statusCode'], flush=True)"


def slowest_to_solve() -> str:
    """A session in the middle of the round that takes the solver longest."""
    return str(Player().ok("casino/start", cards="2S 2H 2D 9C")["sessionId"])


def built_functions() -> dict[str, Contender]:
    def built(function: str, route: str, query: str = "", session: str = "unknown") -> Contender:
        return calling("app", route, query, session), lambda_environment(BUILD, function)

    return {
        "`jack/start`": built("JackStartFunction", "POST /jack/start"),
        "`jack/odds`": built("JackOddsFunction", "GET /jack/odds", "hand=A,A&dealer=2"),
        "`acey/odds`": built("AceyOddsFunction", "GET /acey/odds", "left=3&right=J"),
        "`casino/start`": built("CasinoStartFunction", "POST /casino/start"),
        "`casino/move`": built(
            "CasinoMoveFunction", "POST /casino/move", "move=split", slowest_to_solve()
        ),
        "`casino/odds`": built("CasinoOddsFunction", "GET /casino/odds", "hand=2,2&dealer=2"),
        "`casino/plan`": built("CasinoPlanFunction", "GET /casino/plan", "risk=5&hours=4"),
    }


def first_answer(code: str, env: dict[str, str]) -> tuple[float, float]:
    """The milliseconds that it took, and its peak memory in megabytes."""
    started = time.perf_counter()
    command = [PYTHON, "-B", "-P", "-c", f"{code}\nprint(open('/proc/self/status').read())"]
    with subprocess.Popen(
        command, env=os.environ | env, stdout=subprocess.PIPE, text=True
    ) as child:
        lines = iter(child.stdout or ())
        if "answered 200\n" in lines:
            taken = (time.perf_counter() - started) * 1000
            return taken, int("".join(lines).split("VmHWM:")[1].split()[0]) / 1024
    raise RuntimeError(f"No answer from: {code}")


def trusted_tls(folder: Path) -> ssl.SSLContext:
    """The stub's side of TLS. Clients load all of botocore's certificates, and ours after them."""
    authority, bundle = trustme.CA(), folder / "bundle.pem"
    bundle.write_bytes((STOCK / "botocore/cacert.pem").read_bytes() + authority.cert_pem.bytes())
    os.environ["AWS_CA_BUNDLE"] = str(bundle)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    return context


@contextmanager
def instant_dynamodb() -> Iterator[None]:
    leave_aws_out_of_reach()
    with (
        tempfile.TemporaryDirectory() as scratch,
        stub_server(InstantDynamoDb, trusted_tls(Path(scratch))) as url,
    ):
        os.environ.update(AWS_ENDPOINT_URL=url, DEUCEJACK_TABLE="games")
        yield


def main() -> None:
    with instant_dynamodb(), tempfile.TemporaryDirectory() as scratch:
        shutil.copy(REPO / "benchmarks/usual_stack.py", scratch)
        contenders = {
            BASELINE: (BARE_CALL, {"PYTHONPATH": str(STOCK)}),
            **built_functions(),
            "The usual stack": (
                calling("usual_stack", "POST /jack/start"),
                {"PYTHONPATH": f"{scratch}{os.pathsep}{STOCK}"},
            ),
        }
        # Taken in turns, so that a slow spell of the machine falls on all alike.
        rounds = [
            {name: first_answer(*one) for name, one in contenders.items()} for _ in range(ROUNDS)
        ]
    rows = []
    for name in contenders:
        ratio = median_and_middle_half(one[name][0] / one[BASELINE][0] for one in rounds)
        time_taken = f"{median(one[name][0] for one in rounds):.0f} ms"
        memory = f"{max(one[name][1] for one in rounds):.0f} MB"
        rows.append((name, time_taken, *ratio, memory))
    print_table(["Process", "First answer", "Ratio", "Middle half of the ratios", "Memory"], rows)


if __name__ == "__main__":
    main()
