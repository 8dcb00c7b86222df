import sys

import click

from deucejack_local.cli.options import FILE


@click.command()
@click.argument("file", type=FILE)
def verify(file: str) -> None:
    """Recheck saved deals, offline.

    FILE holds pages of history or single deals, as JSON. A name of - reads standard input. The
    exit status is 1 if a deal fails or cannot be checked.
    """
    from deucejack_local.verify.report import verify_file

    sys.exit(0 if verify_file(file) else 1)
