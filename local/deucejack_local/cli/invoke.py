import click

from deucejack_local.cli.options import FILE


def _functions(_context: click.Context, _argument: click.Parameter, typed: str) -> list[str]:
    from deucejack_local.template import functions

    names = (name for one in functions() for name in (one.name, one.code.name))
    return [name for name in names if name.startswith(typed)]


@click.command()
@click.argument("function", shell_complete=_functions)
@click.option("-e", "--event", type=FILE, help="An HTTP API event, or - for standard input.")
@click.option("--session", metavar="ID", help="A session's id, in place of the event's.")
@click.option("--challenge", metavar="ID", help="A challenge's id, in place of CHALLENGE_ID.")
def invoke(function: str, event: str | None, session: str | None, challenge: str | None) -> None:
    """Call one function with an event, without Docker.

    FUNCTION is its name in the template, such as JackStartFunction, or its folder.
    """
    from deucejack_local.invoke import invoke_function

    invoke_function(function, event, session, challenge)
