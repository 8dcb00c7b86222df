import click

from deucejack_local.cli.options import FILE, THE_STORE


@click.command("import", epilog=THE_STORE)
@click.argument("file", type=FILE)
def import_(file: str) -> None:
    """Add the data in FILE, an export, to the store."""
    from deucejack_local.transfer.importing import import_file

    import_file(file)
