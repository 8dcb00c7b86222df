"""Runs a built function under AWS's own runtime client, against a loopback Runtime API."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Queue
from tempfile import NamedTemporaryFile
from typing import Any, NamedTuple

from deucejack_local.template import template
from tests.support.sandbox import REPO
from tests.support.servers import QuietHandler, stub_server

PYTHON = str(REPO / ".venv/runtime/bin/python")  # Python 3.13, with awslambdaric and nothing else

Json = dict[str, Any]


class RunningFunction(NamedTuple):
    invoke: Callable[[Json], Json]
    start_up_log: Callable[[], str]
    """What it wrote to standard error before it asked for its first event."""


def layers_of(function: str) -> list[str]:
    own = template()["Resources"].get(function, {}).get("Properties", {}).get("Layers", [])
    return [layer["Ref"] for layer in (*template()["Globals"]["Function"]["Layers"], *own)]


def lambda_environment(build: Path, function: str) -> dict[str, str]:
    folders = [build / function, *(build / layer / "python" for layer in layers_of(function))]
    return {
        "OPENBLAS_NUM_THREADS": "1",
        "AWS_LAMBDA_FUNCTION_NAME": function,
        "PYTHONPATH": os.pathsep.join(map(str, folders)),
        "PYTHONDONTWRITEBYTECODE": "1",  # as on Lambda's read-only disk
    }


@contextmanager
def running(build: Path, function: str, env: Mapping[str, str]) -> Iterator[RunningFunction]:
    events: Queue[Json | None] = Queue()
    results: Queue[Json] = Queue()
    start_up_log: Future[str] = Future()

    class RuntimeApi(QuietHandler):
        def do_GET(self) -> None:
            if not start_up_log.done():
                start_up_log.set_result(Path(log.name).read_text())
            if (event := events.get()) is None:
                self.close_connection = True
                return
            headers = {
                "Content-Type": "application/json",
                "Lambda-Runtime-Aws-Request-Id": "request",
                "Lambda-Runtime-Deadline-Ms": str(int(time.time() + 15) * 1000),
                "Lambda-Runtime-Invoked-Function-Arn": function,
            }
            self.reply(200, json.dumps(event).encode(), headers)

        def do_POST(self) -> None:
            result = json.loads(self.read_body())
            with suppress(ConnectionError):
                self.reply(202, b"{}")
            results.put(result)

    def invoke(event: Json) -> Json:
        events.put(event)
        result = results.get(timeout=60)
        if "statusCode" not in result:
            raise RuntimeError(f"{function} failed: {result}")
        return result

    with NamedTemporaryFile() as log, stub_server(RuntimeApi) as url:
        api = {"AWS_LAMBDA_RUNTIME_API": url.removeprefix("http://")}
        process = subprocess.Popen(
            [PYTHON, "-m", "awslambdaric", "app.handler"],
            cwd=build / function,
            env={**os.environ, **lambda_environment(build, function), **api, **env},
            stdout=subprocess.DEVNULL,
            stderr=log,
        )
        try:
            yield RunningFunction(invoke, lambda: start_up_log.result(timeout=120))
        finally:
            process.kill()
            process.wait()
            events.put(None)
