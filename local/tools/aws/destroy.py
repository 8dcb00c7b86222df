"""`make destroy`."""

from contextlib import suppress

from tools.aws.pages import empty_bucket
from tools.aws.sam import sam
from tools.aws.stack import Stack


def destroy(stack: Stack, *, delete_data: bool) -> None:
    s3 = stack.aws.client("s3")
    if stack.status() is None:
        print(f"There is no stack {stack.name} in {stack.aws.region_name}.")
    else:
        print(f"Deleting the stack {stack.name} in {stack.aws.region_name}.")
        if bucket := stack.resources().get("SiteBucket"):
            empty_bucket(s3, bucket)  # a bucket with files blocks the deletion
        sam("delete", "--stack-name", stack.name, "--region", stack.aws.region_name, "--no-prompts")
    if stack.own_code_bucket:
        empty_bucket(s3, stack.own_code_bucket)
        with suppress(s3.exceptions.NoSuchBucket):
            s3.delete_bucket(Bucket=stack.own_code_bucket)
    if not stack.table_exists():
        return
    if delete_data:
        dynamodb = stack.aws.client("dynamodb")
        dynamodb.delete_table(TableName=stack.table)
        dynamodb.get_waiter("table_not_exists").wait(
            TableName=stack.table, WaiterConfig={"Delay": 5}
        )
        print(f"Deleted the table {stack.table}.")
    else:
        print(
            f"Kept the table {stack.table}. `make deploy` takes it up again, and "
            "`make destroy DELETE_DATA=yes` deletes it."
        )
