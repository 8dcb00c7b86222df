"""The OpenAPI description, from the template's routes and their handlers' declarations."""

from importlib.metadata import version
from inspect import getdoc
from typing import Any, get_args, get_type_hints

from deucejack.api.endpoint import Endpoint, Needs
from deucejack.api.errors import BUG, PROBLEMS
from deucejack.api.fields import REQUIRED, Field
from deucejack.api.request import HOST_KEY_HEADER, MAX_KEY_LENGTH, SESSION
from deucejack.api.response import Json
from deucejack.games import GAMES
from deucejack.sessions.stored import KEYS_KEPT
from deucejack_local.server.lambdas import handler_of
from deucejack_local.template import Function, functions, template
from tools.generate.events import examples
from tools.generate.schemas import Schemas

# Postman uses the first. Any other would be sent as an unfilled placeholder, and beat the cookie.
_SESSION_CARRIERS = {
    "cookie": {"type": "apiKey", "in": "cookie", "name": SESSION},
    "header": {"type": "apiKey", "in": "header", "name": "X-Session-Id"},
    "query": {"type": "apiKey", "in": "query", "name": SESSION},
}
_ANY_CARRIER: list[Json] = [{name: []} for name in _SESSION_CARRIERS]
_HOST_KEY = {"hostKey": {"type": "apiKey", "in": "header", "name": HOST_KEY_HEADER}}
_SECURITY = {
    Needs.SESSION: _ANY_CARRIER,
    Needs.SESSION_UNCHANGED: _ANY_CARRIER,
    Needs.SESSION_TO_END: _ANY_CARRIER,
    Needs.SESSION_OR_NEW: [{}, *_ANY_CARRIER],
    Needs.SESSION_IF_ANY: [{}, *_ANY_CARRIER],
    Needs.HOST: _ANY_CARRIER,
}
_WRITE_NO_SESSION = (Needs.SESSION_UNCHANGED, Needs.SESSION_TO_END, Needs.HOST)
_TAGS = GAMES | {"challenge": "Challenges", "progress": "Progress"}
_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": (
        f"A new value for each request. A repeat of any of the session's last {KEYS_KEPT} keys "
        "applies nothing. Postman turns {{$guid}} into a new value each time."
    ),
    "schema": {
        "type": "string",
        "minLength": 1,
        "maxLength": MAX_KEY_LENGTH,
        # This allows any key. Postman sends the first form, and by default ignores examples.
        "anyOf": [{"enum": ["{{$guid}}"]}, {"minLength": 1}],
    },
}
_HEADERS = {
    "X-Request-Id": {
        "description": "Finds this request in the logs.",
        "required": True,
        "schema": {"type": "string"},
    },
    "X-Session-Id": {"required": True, "schema": {"type": "string"}},
    "Idempotent-Replayed": {
        "description": "Present when the key was a repeat.",
        "schema": {"type": "string", "enum": ["true"]},
    },
}
_WITH_SESSION_ID = {
    "type": "object",
    "properties": {"sessionId": {"type": "string"}},
    "required": ["sessionId"],
}
_REFUSALS = {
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
        "nearest": {"$ref": "#/components/schemas/CasinoRules"},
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


def openapi() -> Json:
    schemas = Schemas()
    paths: Json = {}
    for function in functions():
        operations = paths.setdefault(function.path, {})
        operations[function.method.lower()] = _operation(function, schemas)
    schemas.tell_apart("HistoryEntry", by="game")
    responses = _refusal_responses(schemas)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Deucejack",
            "version": version("deucejack"),
            "description": (
                f"{template()['Description']}. A POST also takes its fields as a form or as query "
                "parameters. API Gateway may itself answer 404 or 5xx in its own format. "
                "Later releases may add fields. `make generate` writes this file."
            ),
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": "/"}],
        "paths": paths,
        "components": {
            "securitySchemes": _SESSION_CARRIERS | _HOST_KEY,
            "parameters": {"IdempotencyKey": _IDEMPOTENCY_KEY},
            "headers": _HEADERS,
            "responses": responses,
            "schemas": dict(sorted(schemas.named.items())),
        },
    }


def _operation(function: Function, schemas: Schemas) -> Json:
    endpoint, name = handler_of(function), function.name.removesuffix("Function")
    updates_a_session = function.method == "POST" and endpoint.needs not in _WRITE_NO_SESSION
    headers = _HEADERS if updates_a_session else ["X-Request-Id"]
    success = {
        "description": "Success",
        "headers": {one: {"$ref": f"#/components/headers/{one}"} for one in headers},
        "content": _content(endpoint, schemas),
    }
    if function.method == "GET":
        request: Json = {"parameters": [_parameter(field) for field in endpoint.fields]}
    else:
        key = {"$ref": "#/components/parameters/IdempotencyKey"}
        request = {"parameters": [key] if updates_a_session else []}
        request |= {"requestBody": _body(endpoint, schemas)} if endpoint.fields else {}
    return {
        "operationId": name[0].lower() + name[1:],
        "tags": [_TAGS.get(function.path.split("/")[1], "Sessions")],
        "summary": getdoc(endpoint.handler),
        "security": _SECURITY.get(endpoint.needs, []) + [{"hostKey": []}] * _heeds_a_host(endpoint),
        **request,
        "responses": {"200": success, **_refusals_of(endpoint)},
    }


def _heeds_a_host(endpoint: Endpoint) -> bool:
    is_of_a_challenge = " /challenge/" in endpoint.route
    return is_of_a_challenge and endpoint.needs in (Needs.HOST, Needs.SESSION_IF_ANY)


def _content(endpoint: Endpoint, schemas: Schemas) -> Json:
    (view,) = get_args(get_type_hints(endpoint.handler, include_extras=True)["return"])
    described, content = schemas.of(view), {}
    for form in described.get("anyOf", [described]):
        media_type = "text/plain" if form.get("type") == "string" else "application/json"
        is_named = "sessionId" in schemas.resolved(form).get("properties", ())
        if endpoint.needs is Needs.SESSION_OR_NEW and not is_named:
            form = {"allOf": [form, schemas.name("WithSessionId", _WITH_SESSION_ID)]}
        content[form.pop("contentMediaType", media_type)] = {"schema": form}
    return content


def _parameter(field: Field[Any]) -> Json:
    return {
        "name": field.name,
        "in": "query",
        "required": field.default is REQUIRED,
        "description": field.description,
        "schema": {name: value for name, value in _schema(field).items() if value is not None},
    }


def _body(endpoint: Endpoint, schemas: Schemas) -> Json:
    required = [field.name for field in endpoint.fields if field.default is REQUIRED]
    schema = {
        "type": "object",
        "additionalProperties": False,
        "properties": {field.name: _property(field, schemas) for field in endpoint.fields},
        **({"required": required} if required else {}),
    }
    as_json = {"schema": schema, "example": examples(endpoint)}
    return {"required": bool(required), "content": {"application/json": as_json}}


def _property(field: Field[Any], schemas: Schemas) -> Json:
    schema: Json = _schema(field) | {"description": field.description}
    if field.default is not REQUIRED:  # null means left out
        if "anyOf" in schema:
            schema["anyOf"].insert(0, {"type": "null", "default": None})
        else:
            schema["type"] = [schema["type"], "null"]
        schema.get("enum", []).append(None)
    name = field.schema_name
    if field.default is None:  # given such a default in line, generators write invalid Python
        name = name or f"Optional{field.name[0].upper()}{field.name[1:]}"
    return schemas.name(name, schema) if name else schema


def _schema(field: Field[Any]) -> Json:
    """With a value to send, or tools make up one that is refused."""
    schema = field.kind.schema()
    if field.default is not REQUIRED:
        schema["default"] = None if field.default == () else field.default
    if field.example is not None:
        schema["examples"] = [field.example]
    return schema


def _refusal_responses(schemas: Schemas) -> Json:
    content = {"application/problem+json": {"schema": schemas.name("Problem", _PROBLEM)}}
    responses: Json = {
        name: {
            "description": ", ".join(one.code for one in PROBLEMS.values() if one.status == status),
            **({"headers": _RETRY_AFTER} if status == 503 else {}),
            "content": content,
        }
        for status, name in _REFUSALS.items()
    }
    return responses | {_REFUSALS[429]: _THROTTLED}


def _refusals_of(endpoint: Endpoint) -> Json:
    statuses = {400, 429}
    if endpoint.needs is not Needs.NOTHING:
        statuses.add(503)
    if endpoint.needs not in (Needs.NOTHING, Needs.STORE):
        statuses |= {404, 410}
    if endpoint.route.startswith("POST"):
        statuses |= {409, 413, 422}
    if endpoint.needs is Needs.SESSION_TO_END:  # it opens no record, and keeps no key
        statuses -= {409, 410, 422}
    if endpoint.needs is Needs.SESSION_UNCHANGED:
        statuses -= {409, 422}
    if _heeds_a_host(endpoint):
        statuses = statuses - {422} | {403}
    return {
        str(one): {"$ref": f"#/components/responses/{_REFUSALS[one]}"} for one in sorted(statuses)
    }
