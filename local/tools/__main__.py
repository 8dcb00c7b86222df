"""`python -m tools`: what the make targets run. Each imports what it needs only when it runs."""

import click

from deucejack_local.cli.program import Program

_FOR_AWS = ("deploy", "publish", "destroy", "emulate", "rehearse")
_FOR_OPERATORS = ("status", "logs", "pause", "resume")
_FOR_GITHUB = ("roles", "stage", "promote")
_HOMES = {name: f"tools.aws.commands:{name}" for name in (*_FOR_AWS, *_FOR_OPERATORS, *_FOR_GITHUB)}


@click.group(cls=Program, homes=_HOMES)
def tools() -> None:
    """Deploy Deucejack, and rewrite the files that are generated."""


@tools.command()
def dev() -> None:
    """Serve the site, and take up each edit."""
    from tools.dev import develop

    develop()


@tools.command()
def generate() -> None:
    """Rewrite what follows from the routes, the pages and the help."""
    from tools.generate.files import write_generated_files

    write_generated_files()


@tools.command()
def odds() -> None:
    """Solve the charts and odds again."""
    from tools.generate.odds import solve_again

    solve_again()


@tools.command()
def sums() -> None:
    """Play the planner's usual tables that have no sums yet."""
    from tools.generate.sums import play_missing_tables

    play_missing_tables()


@tools.command()
def icons() -> None:
    """Draw the home screen's icons again, from web/public/icon.svg."""
    from tools.export_icons import export_icons

    export_icons()


if __name__ == "__main__":
    tools()
