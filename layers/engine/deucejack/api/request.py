"""A request, parsed and checked before any handler sees it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, cast
from urllib.parse import urlencode

from aws_lambda_powertools.utilities.data_classes.api_gateway_proxy_event import (
    APIGatewayProxyEventV2,
)

from deucejack.api.body import Pairs, body_pairs, form_pairs
from deucejack.games.errors import Malformed, quoted

T = TypeVar("T")

MAX_KEY_LENGTH = 255
REQUIRED: Any = object()


@dataclass(frozen=True)
class Field(Generic[T]):
    name: str
    read: Callable[[object], T]
    default: T = REQUIRED
    hint: str = ""
    """What to tell someone who left out a required field."""

    def value_in(self, pairs: Pairs) -> T:
        try:
            given = [self.read(raw) for name, raw in pairs if name == self.name and raw is not None]
        except Malformed as error:
            raise Malformed(f"Bad {self.name}: {error}") from None
        if any(value != given[0] for value in given):
            raise Malformed(f"{self.name} was given twice, with different values. Send it once.")
        if not given and self.default is REQUIRED:
            raise Malformed(f"{self.name} is required: {self.hint}.")
        return given[0] if given else self.default


_SESSION = Field("session", str, default="")


@dataclass(frozen=True)
class Request:
    route: str
    values: Mapping[str, object]
    session_id: str = field(repr=False)
    idempotency_key: str | None

    def __getitem__(self, wanted: Field[T]) -> T:
        return cast(T, self.values[wanted.name])


def parse_request(
    event: APIGatewayProxyEventV2, route: str, fields: Sequence[Field[Any]]
) -> Request:
    query = form_pairs(event.get("rawQueryString") or urlencode(event.query_string_parameters))
    pairs = [pair for pair in query if pair[0] != _SESSION.name]
    key = None
    if route.startswith("POST"):
        pairs += body_pairs(
            event.body or "",
            is_base64=bool(event.is_base64_encoded),
            content_type=event.headers.get("content-type", ""),
        )
        _refuse_unknown(pairs, route, [known.name for known in fields])
        key = _idempotency_key(event)
    values = {known.name: known.value_in(pairs) for known in fields}
    return Request(route, values, _session_id(event, query), key)


def _refuse_unknown(pairs: Pairs, route: str, known: list[str]) -> None:
    if unknown := list(dict.fromkeys(name for name, _ in pairs if name not in known)):
        raise Malformed(
            f"Unknown field {', '.join(map(quoted, unknown[:5]))}. "
            f"{route} takes {', '.join(known) or 'no fields'}."
        )


def _idempotency_key(event: APIGatewayProxyEventV2) -> str | None:
    key: str | None = event.headers.get("idempotency-key")
    if key is not None and not 1 <= len(key) <= MAX_KEY_LENGTH:
        raise Malformed(
            f"Idempotency-Key must have 1 to {MAX_KEY_LENGTH} characters, not {len(key)}."
        )
    return key


def _session_id(event: APIGatewayProxyEventV2, query: Pairs) -> str:
    cookies = (cookie.partition("=") for cookie in event.cookies)
    return (
        event.headers.get("x-session-id", "")
        or _SESSION.value_in(query)
        or next((value for name, _, value in cookies if name.strip() == _SESSION.name), "")
    ).strip()
