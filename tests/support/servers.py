"""Servers on loopback, each ended by the code that started it."""

import os
import socket
import ssl
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self

from tools.aws.emulator import MINISTACK, is_listening, ministack_settings

DEUCEJACK = str(Path(sys.executable).with_name("deucejack"))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Server:
    """A child process that listens on $PORT, which the values of `env` may name too."""

    def __init__(
        self, env: Mapping[str, object], command: Sequence[str] = (DEUCEJACK, "serve")
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._env = {
            name: str(value).replace("$PORT", str(self.port)) for name, value in env.items()
        }
        self._command = command
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "log")

    def __enter__(self) -> Self:
        self._start()
        return self

    def __exit__(self, *_: object) -> None:
        self._process.terminate()
        self._process.wait(30)
        self._folder.cleanup()

    def kill_and_restart(self) -> None:
        self.kill()
        self._start()

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()
        deadline = time.monotonic() + 10
        while is_listening(self.port) and time.monotonic() < deadline:  # its worker follows it
            time.sleep(0.01)

    @property
    def process(self) -> "subprocess.Popen[bytes]":
        return self._process

    def output(self) -> str:
        return self._log.read_text()

    def wait_for(self, text: str) -> None:
        while text not in self.output():
            if self._process.poll() is not None:
                raise RuntimeError(f"It ended without saying {text!r}:\n{self.output()[-3000:]}")
            time.sleep(0.05)

    def _start(self) -> None:
        env = os.environ | {"TMPDIR": self._folder.name} | self._env | {"PORT": str(self.port)}
        with self._log.open("a") as log:
            self._process = subprocess.Popen(
                self._command, env=env, cwd=self._folder.name, stdout=log, stderr=log
            )
        deadline = time.monotonic() + 60
        while self._process.poll() is None and time.monotonic() < deadline:
            if is_listening(self.port):
                return
            time.sleep(0.03)
        self._process.kill()
        raise RuntimeError(f"{self._command[0]} did not start:\n{self.output()}")


def ministack() -> Server:
    return Server(ministack_settings("$PORT"), [str(MINISTACK)])


class QuietHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def read_body(self) -> bytes:
        return self.rfile.read(int(self.headers.get("Content-Length", 0)))

    def reply(self, status: int, body: bytes, headers: Mapping[str, str] | None = None) -> None:
        self.send_response(status)
        for name, value in {"Content-Length": str(len(body)), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def stub_server(handler: type[QuietHandler], tls: ssl.SSLContext | None = None) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
