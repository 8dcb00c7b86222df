"""The one list of games. Each is the package of its name, imported only when it is asked for."""

from importlib import import_module
from types import ModuleType

GAMES = {
    "jack": "Blackjack",
    "acey": "Acey Deucey",
    "casino": "Casino Blackjack",
}


def module_of(name: str, module: str) -> ModuleType:
    """One of the modules that every game's package has. docs/architecture.md lists them."""
    return import_module(f"{__name__}.{name}.{module}")
