"""What lies between the pages' client and the real handlers. A test may meddle with it."""

import json
import re
from dataclasses import dataclass
from functools import cache

from deucejack_local.server.lambdas import http_event, invoke
from deucejack_local.server.site import site_files
from tests.support.players import ROUTES

LOST = None
NEVER = "never"
"""For a whole page: an answer that neither comes nor fails."""


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    query: str
    headers: dict
    body: str

    @property
    def fields(self):
        return json.loads(self.body)

    def forward(self, path=None, **fields):
        """The handler's result. A dishonest server may act on another path, or other fields."""
        if "." in self.path:
            return _site_file(self.path)
        route = f"{self.method} /{path or self.path}"
        body = json.dumps(self.fields | fields) if fields else self.body
        event = http_event(route, query=self.query, headers=self.headers, body=body.encode())
        return invoke(ROUTES[route], event)


@cache
def _site_file(path):
    text = site_files()[path].path.read_text()
    return {"statusCode": 200, "headers": {"Content-Type": "application/json"}, "body": text}


def forged(result, change):
    """`change(body)` alters a result's JSON."""
    body = json.loads(result["body"])
    change(body)
    return result | {"body": json.dumps(body)}


class Network:
    def __init__(self):
        self._meddlers, self._sent = {}, []
        self.server = Request.forward  # answers whatever is not meddled with

    def meddle(self, path, answer):
        """`answer(request)` gives the result of the next request to `path`, or LOST."""
        self._meddlers[path] = answer

    def forge(self, path, change):
        """`change(state)` alters the next answer from `path`."""
        self.meddle(path, lambda request: forged(request.forward(), change))

    def withhold(self, path, instead=LOST, **fields):
        """The next request to `path` acts, with any `fields` changed, but is not answered."""
        self.meddle(path, lambda request: request.forward(**fields) and instead)

    def answer(self, method, address, headers, body):
        path, _, query = address.partition("?")
        self._sent.append(Request(method, path, query, headers, body))
        return self._meddlers.pop(path, self.server)(self._sent[-1])

    def cut_off(self, pattern):
        """Until `restore`, loses each request whose path matches."""
        self.server = lambda request: LOST if re.match(pattern, request.path) else request.forward()

    def restore(self):
        self.server = Request.forward

    def sent_to(self, path):
        return [request for request in self._sent if request.path == path]

    def bets(self):
        sent = [request.fields for request in self._sent if request.body]
        return [fields[name] for fields in sent for name in ("bet", "amount") if name in fields]
