"""`deucejack serve`: the gateway on waitress."""

import logging
import os
import signal
import socket
import sys

from waitress.server import create_server

from deucejack.storage.selection import current_store, data_file
from deucejack_local.failure import Failure
from deucejack_local.gateway import Gateway

API_GATEWAY_BODY_LIMIT = 10 * 1024 * 1024


def serve(host: str, port: int) -> None:
    listener = _listen(host, port)
    current_store().counters("jack")  # a store that cannot work stops us now, not mid-game
    os.environ.setdefault("POWERTOOLS_METRICS_DISABLED", "true")  # only CloudWatch reads them
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        Gateway(),
        sockets=[listener],
        threads=8,
        connection_limit=500,
        asyncore_use_poll=True,
        max_request_body_size=API_GATEWAY_BODY_LIMIT + 1,
        clear_untrusted_proxy_headers=False,
        ident="deucejack",
    )
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # a container's first process needs this
    table = os.environ.get("DEUCEJACK_TABLE")
    place = f"the DynamoDB table {table}" if table else data_file()
    url = f"http://{_shown(host)}:{listener.getsockname()[1]}"
    print(f"Deucejack is at {url} and keeps its games in {place}", flush=True)
    server.run()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        return socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise Failure(
            f"Cannot listen on {host}, port {port}: {cause}. Choose another with --port or --host."
        ) from None


def _shown(host: str) -> str:
    if host in ("127.0.0.1", "0.0.0.0", "::"):
        return "localhost"
    return f"[{host}]" if ":" in host else host
