"""The limits, choices and defaults of the routes' fields, as modules that the pages import."""

import json
from collections import defaultdict
from importlib.util import find_spec
from pathlib import Path, PurePosixPath

from deucejack.api.response import Json
from deucejack.games import GAMES, module_of
from deucejack_local.failure import Failure
from deucejack_local.server.site import WEB

_HEADING = "// Written by `make generate`, from the routes. What each one's fields may be.\n"
_LIMITS = {"minimum": "min", "maximum": "max", "multipleOf": "step", "maxItems": "maxItems"}


def field_modules(openapi: Json) -> dict[Path, str]:
    """The fields of `/NAME/start` are `FIELDS.start` in `js/NAME/fields.js`."""
    folders: dict[Path, Json] = defaultdict(dict)
    for path, operations in openapi["paths"].items():
        route = PurePosixPath(path.removeprefix("/"))
        for operation in operations.values():
            if fields := _fields_of(operation):
                folders[WEB / "js" / route.parent][route.name] = fields
    modules = {folder / "fields.js": _module(routes) for folder, routes in folders.items()}
    for game in GAMES:
        for name, text in _own_modules(game).items():
            path = WEB / "js" / game / name
            modules[path] = modules.get(path, "") + text
    return modules


def _own_modules(game: str) -> dict[str, str]:
    """What the game's pages.py adds, if it has one."""
    if not find_spec(f"deucejack.games.{game}.pages"):
        return {}
    try:
        return dict(module_of(game, "pages").modules())
    except (KeyError, FileNotFoundError) as missing:
        raise Failure(f"Some rules have no chart yet ({missing}). Run `make odds` first.") from None


def _fields_of(operation: Json) -> Json:
    schemas = {
        parameter["name"]: parameter["schema"]
        for parameter in operation.get("parameters", ())
        if parameter.get("in") == "query"
    }
    if body := operation.get("requestBody"):
        schemas |= body["content"]["application/json"]["schema"]["properties"]
    schemas.pop("game", None)  # games.js alone lists the games
    return {name: facts for name, schema in schemas.items() if (facts := _facts_of(schema))}


def _facts_of(schema: Json) -> Json:
    facts = {
        name: form[keyword]
        for form in schema.get("anyOf", [schema])
        for keyword, name in _LIMITS.items()
        if keyword in form
    }
    if "enum" in schema:
        facts["choices"] = [choice for choice in schema["enum"] if choice is not None]
    if schema.get("default") not in (None, ""):
        facts["default"] = schema["default"]
    return facts


def _module(routes: Json) -> str:
    lines = [_HEADING, "// prettier-ignore", "export const FIELDS = {"]
    for route, fields in routes.items():
        lines.append(f"  {json.dumps(route)}: {{")
        lines += [f"    {json.dumps(name)}: {json.dumps(facts)}," for name, facts in fields.items()]
        lines.append("  },")
    return "\n".join([*lines, "};\n"])
