"""The `deucejack` command. Those on the store share a module, and the rest have their own.

Help and completion load them all, so each imports what is slow only when it runs.
"""

import os

import click

from deucejack_local import __version__
from deucejack_local.cli.program import Program

_HOMES = {
    "serve": f"{__name__}.serve:serve",
    "verify": f"{__name__}.verify:verify",
    "simulate": f"{__name__}.simulate:simulate",
    "plan": f"{__name__}.plan:plan",
    "invoke": f"{__name__}.invoke:invoke",
    "create-table": f"{__name__}.store:create_table",
    "export": f"{__name__}.store:export",
    "import": f"{__name__}.store:import_",
    "host-key": f"{__name__}.store:host_key",
}


@click.group("deucejack", cls=Program, homes=_HOMES)
@click.version_option(__version__, message="deucejack %(version)s")
def main() -> None:
    """Serve, check and study games of Blackjack and Acey Deucey."""
    from deucejack_local.data_file import choose_data_file

    # The solver's matrices are too small to share between threads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    choose_data_file()
