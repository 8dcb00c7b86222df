"""A WSGI stand-in for CloudFront, S3 and API Gateway, driven by the template. No game logic."""

import gzip
import hashlib
from fnmatch import fnmatchcase
from http import HTTPStatus
from typing import NamedTuple
from wsgiref.types import StartResponse, WSGIEnvironment

from deucejack_local import template
from deucejack_local.lambdas import handler_of, http_event, invoke
from deucejack_local.site import site_files


class Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes = b""


class Gateway:
    def __init__(self) -> None:
        self._functions = {function.route: function for function in template.functions()}
        self._api_paths = template.api_path_patterns()
        self._security_headers = list(template.security_headers().items())
        self._files = site_files()
        for function in self._functions.values():
            handler_of(function)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        is_api = any(fnmatchcase(environ["PATH_INFO"], pattern) for pattern in self._api_paths)
        reply = self._api(environ) if is_api else self._page(environ)
        headers = reply.headers + self._security_headers
        if reply.status not in (204, 304):
            headers.append(("Content-Length", str(len(reply.body))))
        start_response(f"{reply.status} {HTTPStatus(reply.status).phrase}", headers)
        return [] if environ["REQUEST_METHOD"] == "HEAD" else [reply.body]

    def _api(self, environ: WSGIEnvironment) -> Reply:
        if "HTTP_ORIGIN" not in environ:
            return self._function(environ)
        preflight = (
            environ["REQUEST_METHOD"] == "OPTIONS"
            and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ
        )
        reply = Reply(204, []) if preflight else self._function(environ)
        reply.headers.extend(template.cors_headers(preflight=preflight).items())
        return reply

    def _function(self, environ: WSGIEnvironment) -> Reply:
        function = self._functions.get(f"{environ['REQUEST_METHOD']} {environ['PATH_INFO']}")
        if function is None:
            return Reply(404, [("Content-Type", "application/json")], b'{"message":"Not Found"}')
        event = http_event(
            function.route,
            query=environ.get("QUERY_STRING", ""),
            headers=_request_headers(environ),
            body=environ["wsgi.input"].read(),
            source_ip=environ.get("REMOTE_ADDR", ""),
        )
        result = invoke(function, event)
        cookies = [("Set-Cookie", cookie) for cookie in result.get("cookies", ())]
        headers = [*result["headers"].items(), *cookies]
        return Reply(result["statusCode"], headers, result["body"].encode())

    def _page(self, environ: WSGIEnvironment) -> Reply:
        file = self._files.get(environ["PATH_INFO"].removeprefix("/") or "index.html")
        if file is None or environ["REQUEST_METHOD"] not in ("GET", "HEAD"):
            return Reply(404, [("Content-Type", "text/plain; charset=utf-8")], b"Not Found")
        body = file.path.read_bytes()
        tag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'
        headers = [
            ("ETag", tag),
            ("Cache-Control", file.cache_control),
            ("Vary", "Accept-Encoding"),
        ]
        if tag in environ.get("HTTP_IF_NONE_MATCH", ""):
            return Reply(304, headers)
        headers.append(("Content-Type", file.content_type))
        if "gzip" in environ.get("HTTP_ACCEPT_ENCODING", ""):
            return Reply(200, [*headers, ("Content-Encoding", "gzip")], gzip.compress(body, 6))
        return Reply(200, headers, body)


def _request_headers(environ: WSGIEnvironment) -> dict[str, str]:
    headers = {
        name.removeprefix("HTTP_").replace("_", "-").lower(): value
        for name, value in environ.items()
        if name.startswith(("HTTP_", "CONTENT_"))
    }
    # A proxy that ends TLS, such as Heroku's router, says so. It decides only the cookie's Secure.
    return {"x-forwarded-proto": environ["wsgi.url_scheme"]} | headers
