"""What a handler answers, and its form as an HTTP API result."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

Json = dict[str, Any]


class Receipt(NamedTuple):
    """What the answer to a POST says about its session."""

    session_id: str
    seconds_left: int
    replayed: bool


class Response(NamedTuple):
    body: str
    content_type: str
    status: int = 200
    headers: Mapping[str, str] = {}
    receipt: Receipt | None = None

    def result(self, *, https: bool) -> Json:
        """The response in payload format 2.0. API Gateway adds the CORS headers."""
        headers = {"Content-Type": self.content_type, "Cache-Control": "no-store", **self.headers}
        result = {"statusCode": self.status, "headers": headers, "body": self.body}
        if receipt := self.receipt:
            headers["X-Session-Id"] = receipt.session_id
            if receipt.replayed:
                headers["Idempotent-Replayed"] = "true"
            cookie = (
                f"session={receipt.session_id}; Max-Age={receipt.seconds_left}; Path=/; HttpOnly; "
                "SameSite=Lax"
            )
            result["cookies"] = [f"{cookie}; Secure" if https else cookie]
        return result


def json_response(view: Json, receipt: Receipt | None = None) -> Response:
    return Response(json.dumps(view), "application/json", receipt=receipt)


def started_response(view: Json, receipt: Receipt) -> Response:
    """For routes that may make a session, and so name it in the body too."""
    return json_response({"sessionId": receipt.session_id, **view}, receipt)


def cacheable_response(view: Json) -> Response:
    return json_response(view)._replace(headers={"Cache-Control": "public, max-age=86400"})


def text_response(text: str, receipt: Receipt | None = None) -> Response:
    return Response(text, "text/plain; charset=utf-8", receipt=receipt)
