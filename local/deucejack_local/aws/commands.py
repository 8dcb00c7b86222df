"""Deploy, publish and destroy."""

import shutil
import subprocess
import sys
import uuid
from pathlib import Path

from deucejack_local.aws.bucket import delete_files, upload_site
from deucejack_local.aws.smoke import over_http, smoke_test, through_emulator
from deucejack_local.aws.stack import Stack
from deucejack_local.failure import Failure
from deucejack_local.template import APP_ROOT, template


def deploy(stack: Stack, parameters: list[str]) -> None:
    overrides = _overrides(parameters)
    status = stack.status()
    if status == "ROLLBACK_COMPLETE":
        raise Failure(f"The first deploy of {stack.name} failed. Run `make destroy`, then deploy.")
    if status in (None, "REVIEW_IN_PROGRESS") and stack.table_exists():
        print(f"Taking up the kept table {stack.table}.")
        overrides.setdefault("UseKeptTable", "true")
    pairs = [f'{name}="{value}"' for name, value in overrides.items()]
    _sam("build")
    _sam(
        *("deploy", "--stack-name", stack.name, "--region", stack.aws.region_name),
        *("--resolve-s3", "--s3-prefix", stack.name, "--capabilities", "CAPABILITY_IAM"),
        *("--no-confirm-changeset", "--no-fail-on-empty-changeset"),
        *(("--parameter-overrides", *pairs) if pairs else ()),
    )
    url = publish(stack)
    smoke_test(through_emulator(stack) if stack.emulated else over_http(url))
    print(f"The smoke test passed. Deucejack is at {url}")


def publish(stack: Stack) -> str:
    outputs = stack.outputs()
    uploaded = upload_site(stack.aws.client("s3"), outputs["SiteBucketName"])
    stack.aws.client("cloudfront").create_invalidation(
        DistributionId=outputs["DistributionId"],
        InvalidationBatch={
            "Paths": {"Quantity": 1, "Items": ["/*"]},
            "CallerReference": str(uuid.uuid4()),
        },
    )
    print(f"Published {uploaded} files.")
    return outputs["SiteUrl"]


def destroy(stack: Stack, *, delete_data: bool) -> None:
    if stack.status() is None:
        print(f"There is no stack {stack.name} in {stack.aws.region_name}.")
    else:
        if bucket := stack.resources().get("SiteBucket"):
            delete_files(stack.aws.client("s3"), bucket)  # a bucket with files blocks the deletion
        _sam(
            "delete", "--stack-name", stack.name, "--region", stack.aws.region_name, "--no-prompts"
        )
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


def _overrides(parameters: list[str]) -> dict[str, str]:
    known = template()["Parameters"]
    for parameter in parameters:
        name, equals, _ = parameter.partition("=")
        if not equals or name not in known:
            raise Failure(f"{parameter!r} is not NAME=VALUE for one of {', '.join(known)}.")
    return dict(parameter.split("=", 1) for parameter in parameters)


def _sam(*arguments: str) -> None:
    sam = shutil.which("sam", path=Path(sys.executable).parent) or shutil.which("sam")
    if sam is None:
        raise Failure("The AWS SAM CLI was not found. `make build` installs it into .venv.")
    sys.stdout.flush()
    if subprocess.run([sam, *arguments], cwd=APP_ROOT, check=False).returncode:
        raise Failure(f"`sam {arguments[0]}` failed. Its own message is above.")
