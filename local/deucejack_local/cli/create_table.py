import click


@click.command("create-table")
@click.option("--on-aws", is_flag=True, help="Allow creating it in AWS itself.")
def create_table(on_aws: bool) -> None:
    """Create $DEUCEJACK_TABLE in a local DynamoDB.

    It gets the template's keys and TTL.
    """
    from deucejack_local.table import create_configured_table

    create_configured_table(on_aws=on_aws)
