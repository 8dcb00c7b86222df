"""Calls the real handlers in this process, with the events that API Gateway would send."""

import base64
import random
import time
import uuid
from collections.abc import Mapping
from functools import cache
from importlib.machinery import SourceFileLoader
from types import ModuleType, SimpleNamespace
from urllib.parse import parse_qs

from deucejack.api.endpoint import Endpoint
from deucejack.api.response import Json
from deucejack_local.template import Function

_TEXT_TYPES = ("text/", "application/json", "application/xml", "application/javascript")


@cache
def handler_of(function: Function) -> Endpoint:
    module_name, attribute = function.handler.split(".")
    module = ModuleType(function.name)
    SourceFileLoader(function.name, str(function.code / f"{module_name}.py")).exec_module(module)
    handler: Endpoint = getattr(module, attribute)
    return handler


def invoke(function: Function, event: Json) -> Json:
    context = SimpleNamespace(function_name=function.name, aws_request_id=_any_id())
    return handler_of(function)(event, context)


def http_event(
    route: str,
    *,
    query: str = "",
    headers: Mapping[str, str] | None = None,
    body: bytes = b"",
    source_ip: str = "127.0.0.1",
    request_id: str | None = None,
    now: float | None = None,
) -> Json:
    """A payload 2.0 event for a request to `route`, such as `POST /jack/start`."""
    method, path = route.split()
    lowered = {name.lower(): value for name, value in (headers or {}).items()}
    cookies = [part.strip() for part in lowered.pop("cookie", "").split(";") if part.strip()]
    host, now = lowered.get("host", "localhost"), now or time.time()
    event: Json = {
        "version": "2.0",
        "routeKey": route,
        "rawPath": path,
        "rawQueryString": query,
        "headers": lowered,
        "requestContext": {
            "accountId": "123456789012",
            "apiId": "local",
            "domainName": host,
            "domainPrefix": host.partition(".")[0],
            "http": {
                "method": method,
                "path": path,
                "protocol": "HTTP/1.1",
                "sourceIp": source_ip,
                "userAgent": lowered.get("user-agent", ""),
            },
            "requestId": request_id or _any_id(),
            "routeKey": route,
            "stage": "$default",
            "time": time.strftime("%d/%b/%Y:%H:%M:%S +0000", time.gmtime(now)),
            "timeEpoch": int(now * 1000),
        },
        "isBase64Encoded": False,
    }
    if cookies:
        event["cookies"] = cookies
    if parameters := parse_qs(query, keep_blank_values=True):
        event["queryStringParameters"] = {name: ",".join(all_) for name, all_ in parameters.items()}
    return event | _body_fields(body, lowered.get("content-type", ""))


def _any_id() -> str:
    return str(uuid.UUID(int=random.getrandbits(128), version=4))  # uuid4 costs a system call


def _body_fields(body: bytes, content_type: str) -> Json:
    if not body:
        return {}
    if content_type.lower().startswith(_TEXT_TYPES) and body.isascii():
        return {"body": body.decode()}
    return {"body": base64.b64encode(body).decode(), "isBase64Encoded": True}
