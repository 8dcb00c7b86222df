"""`deucejack create-table`: the template's table, without the rest of the stack."""

import os
from typing import TYPE_CHECKING

from botocore.exceptions import BotoCoreError, ClientError

from deucejack.storage.dynamodb import connect
from deucejack.storage.selection import require_local_endpoint
from deucejack_local.failure import Failure
from deucejack_local.template import properties

if TYPE_CHECKING:
    from mypy_boto3_dynamodb import DynamoDBClient


def create_configured_table(*, on_aws: bool) -> None:
    name = os.environ.get("DEUCEJACK_TABLE")
    if not name:
        raise Failure("Set DEUCEJACK_TABLE to the name of the table to create.")
    client = connect()
    if not on_aws:
        require_local_endpoint(client.meta.endpoint_url)
    try:
        create_table(client, name)
        print(f"Created the table {name}.")
    except client.exceptions.ResourceInUseException:
        print(f"The table {name} already exists.")
    except (BotoCoreError, ClientError) as error:
        raise Failure(f"Cannot create the table {name}: {error}") from None


def create_table(client: "DynamoDBClient", name: str) -> None:
    table = properties("Table")
    client.create_table(
        TableName=name,
        BillingMode=table["BillingMode"],
        AttributeDefinitions=table["AttributeDefinitions"],
        KeySchema=table["KeySchema"],
    )
    client.get_waiter("table_exists").wait(TableName=name, WaiterConfig={"Delay": 2})
    client.update_time_to_live(
        TableName=name, TimeToLiveSpecification=table["TimeToLiveSpecification"]
    )
