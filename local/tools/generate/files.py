"""`make generate`: all that is derived from the routes, the template, the pages and the help."""

import json
from pathlib import Path

from deucejack.games import GAMES
from deucejack_local.server.site import WEB
from deucejack_local.template import APP_ROOT, functions
from tools.generate.deployer_policy import (
    HEROKU_POLICY_FILE,
    POLICY_FILE,
    deployer_policy,
    heroku_policy,
)
from tools.generate.events import sample_event
from tools.generate.openapi import openapi
from tools.generate.page_fields import field_modules
from tools.generate.preloads import pages_with_preloads, with_offline_tags
from tools.generate.reference import REFERENCE, reference
from tools.generate.stylesheet import stylesheets

EVENTS = APP_ROOT / "events"


def generated_files() -> dict[Path, str]:
    described = openapi()
    modules = {WEB / "js/games.js": _games_module(), **field_modules(described)}
    return {
        WEB / "openapi.json": _pretty(described),
        **stylesheets(),
        POLICY_FILE: _pretty(deployer_policy()),
        HEROKU_POLICY_FILE: _pretty(heroku_policy()),
        REFERENCE: reference(),
        **modules,
        **{page: with_offline_tags(html) for page, html in pages_with_preloads(modules).items()},
        **{EVENTS / f"{one.code.name}.json": _pretty(sample_event(one)) for one in functions()},
    }


def _games_module() -> str:
    return (
        "// Written by `make generate`, from the registry. Each game's code is in js/NAME/.\n\n"
        "// prettier-ignore\n"
        f"export const GAMES = {_pretty(GAMES).rstrip()};\n"
    )


def _pretty(value: object) -> str:
    return json.dumps(value, indent=2) + "\n"


def write_generated_files() -> None:
    files = generated_files()
    for stale in set(EVENTS.glob("*.json")) - files.keys():
        stale.unlink()
    for path, text in files.items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
