"""Reads a request's headers and cookies, each behind a limit on its size."""

from contextlib import suppress

from deucejack.api.response import Json
from deucejack.core.errors import Malformed

MAX_HEADER_LENGTH = 512
"""For Content-Type, a multipart header, and our own cookie."""
MAX_COOKIES_LENGTH = 16 * 1024


def header(event: Json, name: str) -> str | None:
    # API Gateway sends the names in lower case, but `sam local` and hand-written events do not.
    headers = event.get("headers") or {}
    return next((value for sent, value in headers.items() if sent.lower() == name), None)


def within(limit: int, what: str, text: str) -> str:
    if len(text) > limit:
        raise Malformed(f"{what} has {len(text):,} characters, and the limit is {limit:,}.")
    return text


def is_from_another_origin(event: Json) -> bool:
    """SameSite does not tell ports or subdomains apart. A program sends neither header."""
    if site := header(event, "sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = header(event, "origin")  # all that a browser says over plain HTTP
    return origin is not None and origin.partition("://")[2] != header(event, "host")


def cookie(event: Json, name: str) -> str:
    if not (sent := event.get("cookies")) or is_from_another_origin(event):
        return ""
    from http.cookies import CookieError, SimpleCookie  # most clients send the header instead

    # One at a time, since the parser gives up at the first cookie that breaks the rules.
    for one in within(MAX_COOKIES_LENGTH, "Cookie", ";".join(sent)).split(";"):
        # On localhost, another program may have set one of this name. It is passed over.
        if one.partition("=")[0].strip() == name and len(one) <= MAX_HEADER_LENGTH:
            with suppress(CookieError, KeyError):
                return SimpleCookie(one)[name].value
    return ""


def charset_in(content_type: str) -> str:
    if ";" not in content_type:
        return ""
    from email.message import Message  # only a request with parameters pays for it

    parsed = Message()
    parsed["Content-Type"] = content_type
    try:
        return parsed.get_content_charset("")
    except (TypeError, ValueError):
        raise Malformed("The parameters of Content-Type are broken.") from None
