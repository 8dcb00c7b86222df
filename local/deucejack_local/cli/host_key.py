import click

from deucejack_local.cli.options import THE_STORE


@click.command("host-key", epilog=THE_STORE)
@click.argument("challenge")
def host_key(challenge: str) -> None:
    """Print a new host key for a private challenge.

    CHALLENGE is its id, its code, or any link to it.
    """
    from deucejack_local.host_key import new_host_key

    print(new_host_key(challenge))
