"""Keeps tests and benchmarks away from real AWS and from the developer's own data."""

import os
from pathlib import Path

REPO = Path(__file__).resolve().parents[2]


def leave_aws_out_of_reach() -> None:
    for name in list(os.environ):
        if name.startswith("AWS_") or name in ("DEUCEJACK_TABLE", "DEUCEJACK_DB", "PORT"):
            del os.environ[name]
    os.environ.update(
        AWS_ACCESS_KEY_ID="testing",
        AWS_SECRET_ACCESS_KEY="testing",
        AWS_DEFAULT_REGION="us-east-1",
        AWS_ENDPOINT_URL="http://127.0.0.1:9",
        AWS_CONFIG_FILE=os.devnull,
        AWS_SHARED_CREDENTIALS_FILE=os.devnull,
        AWS_EC2_METADATA_DISABLED="true",
        SAM_CLI_TELEMETRY="0",
    )
