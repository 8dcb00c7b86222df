"""`make odds`: runs the solvers of the games that have a generate.py."""

from importlib.util import find_spec

from deucejack.games import GAMES, module_of
from deucejack_local.server.site import WEB

if __name__ == "__main__":
    for name in GAMES:
        if find_spec(f"deucejack.games.{name}.generate"):
            module_of(name, "generate").generate(WEB)
