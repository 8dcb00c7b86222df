"""What a handler answers, and its form as an HTTP API result."""

import json
import re
from collections.abc import Mapping
from typing import Annotated, Any, Generic, NamedTuple, TypeVar
from urllib.parse import quote

from deucejack.core.schema import DescribedAs, Schema

Json = dict[str, Any]
View = TypeVar("View", covariant=True)


class CsvText(str):
    """A view that is sent as a file for a spreadsheet."""

    file_name = "deucejack.csv"


Csv = Annotated[CsvText, DescribedAs(lambda: str), Schema(contentMediaType="text/csv")]


class Receipt(NamedTuple):
    """What the answer to a POST says about its session."""

    session_id: str
    seconds_left: int
    replayed: bool


SESSION_ENDED = Receipt("", 0, replayed=False)
"""Its cookie is empty and has expired, which makes a client drop the one that it has."""


class Answer(NamedTuple, Generic[View]):
    """What a handler returns. A view that is a string is sent as text, and any other as JSON."""

    view: View
    receipt: Receipt | None = None


class Response(NamedTuple):
    body: str
    content_type: str
    status: int = 200
    headers: Mapping[str, str] = {}
    receipt: Receipt | None = None

    def result(self, request_id: str, *, https: bool) -> Json:
        """The response in payload format 2.0. API Gateway adds the CORS headers."""
        headers = {
            "Content-Type": self.content_type,
            "Cache-Control": "no-store",
            "X-Request-Id": request_id,
            **self.headers,
        }
        result = {"statusCode": self.status, "headers": headers, "body": self.body}
        if receipt := self.receipt:
            if receipt.session_id:
                headers["X-Session-Id"] = receipt.session_id
            if receipt.replayed:
                headers["Idempotent-Replayed"] = "true"
            cookie = (
                f"session={receipt.session_id}; Max-Age={receipt.seconds_left}; Path=/; HttpOnly; "
                "SameSite=Lax"
            )
            result["cookies"] = [f"{cookie}; Secure" if https else cookie]
        return result


def response_to(answer: Answer[object], *, cacheable: bool) -> Response:
    view, receipt = answer
    headers = {"Cache-Control": "public, max-age=86400"} if cacheable else {}
    if isinstance(view, CsvText):
        headers["Content-Disposition"] = _attachment(view.file_name)
        return Response(view, "text/csv; charset=utf-8", 200, headers, receipt)
    if isinstance(view, str):
        return Response(view, "text/plain; charset=utf-8", 200, headers, receipt)
    return Response(json.dumps(view), "application/json", 200, headers, receipt)


def _attachment(file_name: str) -> str:
    """As RFC 6266 has it: a plain name for clients such as curl, and the real one for browsers."""
    plain = re.sub(r"[^A-Za-z0-9 ._-]", "_", file_name)
    return f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(file_name, safe='')}"
