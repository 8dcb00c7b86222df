"""The error responses in OpenAPI, from the map of problems."""

from deucejack.api.endpoint import Endpoint, Needs
from deucejack.api.errors import BUG, PROBLEMS
from deucejack.api.response import Json
from tools.generate.schemas import Schemas

_NAMES = {
    400: "Refused",
    403: "NotHost",
    404: "Missing",
    409: "Conflict",
    410: "Damaged",
    413: "TooLarge",
    422: "KeyReused",
    429: "Throttled",
    503: "Unavailable",
}
_PROBLEM = {
    "type": "object",
    "description": "RFC 9457.",
    "properties": {
        "status": {"type": "integer"},
        "title": {"type": "string"},
        "code": {"type": "string", "enum": [one.code for one in (*PROBLEMS.values(), BUG)]},
        "detail": {"type": "string"},
        "requestId": {"type": "string", "description": "The same as the X-Request-Id header."},
    },
    "required": ["status", "title", "code", "detail"],
}
_THROTTLED = {
    "description": "API Gateway turned the request away unread. Wait, and send it again.",
    "content": {
        "application/json": {
            "schema": {"type": "object", "properties": {"message": {"type": "string"}}}
        }
    },
}
_RETRY_AFTER = {"Retry-After": {"required": True, "schema": {"type": "integer", "minimum": 0}}}


def refusal_responses(schemas: Schemas) -> Json:
    content = {"application/problem+json": {"schema": schemas.name("Problem", _PROBLEM)}}
    responses: Json = {
        name: {
            "description": ", ".join(one.code for one in PROBLEMS.values() if one.status == status),
            **({"headers": _RETRY_AFTER} if status == 503 else {}),
            "content": content,
        }
        for status, name in _NAMES.items()
    }
    return responses | {_NAMES[429]: _THROTTLED}


def refusals_of(endpoint: Endpoint) -> Json:
    statuses = {400, 429}
    if endpoint.needs is not Needs.NOTHING:
        statuses.add(503)
    if endpoint.needs not in (Needs.NOTHING, Needs.STORE):
        statuses |= {404, 410}
    if endpoint.route.startswith("POST"):
        statuses |= {409, 413, 422}
    if endpoint.needs is Needs.SESSION_TO_END:  # it opens no record, and keeps no key
        statuses -= {409, 410, 422}
    if endpoint.needs in (Needs.HOST, Needs.SESSION_IF_ANY):
        statuses = statuses - {422} | {403}
    return {str(one): {"$ref": f"#/components/responses/{_NAMES[one]}"} for one in sorted(statuses)}
