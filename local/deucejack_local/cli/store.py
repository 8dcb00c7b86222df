"""The commands that look after the store."""

import click

from deucejack_local.cli.options import FILE

THE_STORE = "The store is the table $DEUCEJACK_TABLE, or else the SQLite file $DEUCEJACK_DB."


@click.command("create-table")
@click.option("--on-aws", is_flag=True, help="Allow creating it in AWS itself.")
def create_table(on_aws: bool) -> None:
    """Create $DEUCEJACK_TABLE in a local DynamoDB.

    It gets the template's keys and TTL.
    """
    from deucejack_local.table import create_configured_table

    create_configured_table(on_aws=on_aws)


@click.command(epilog=THE_STORE)
@click.argument("file", type=FILE)
@click.option("--force", is_flag=True, help="Replace FILE even if it is another store's export.")
def export(file: str, force: bool) -> None:
    """Save all stored data to FILE, such as backup.jsonl."""
    from deucejack_local.transfer.exporting import export_store

    export_store(file, force=force)


@click.command("import", epilog=THE_STORE)
@click.argument("file", type=FILE)
def import_(file: str) -> None:
    """Add the data in FILE, an export, to the store."""
    from deucejack_local.transfer.importing import import_file

    import_file(file)


@click.command("host-key", epilog=THE_STORE)
@click.argument("challenge")
def host_key(challenge: str) -> None:
    """Print a new host key for a private challenge.

    CHALLENGE is its id, its code, or any link to it.
    """
    from deucejack_local.host_key import new_host_key

    print(new_host_key(challenge))
