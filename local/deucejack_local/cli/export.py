import click

from deucejack_local.cli.options import FILE, THE_STORE


@click.command(epilog=THE_STORE)
@click.argument("file", type=FILE)
@click.option("--force", is_flag=True, help="Replace FILE even if it is another store's export.")
def export(file: str, force: bool) -> None:
    """Save all stored data to FILE, such as backup.jsonl."""
    from deucejack_local.transfer.exporting import export_store

    export_store(file, force=force)
