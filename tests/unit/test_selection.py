import os
import subprocess
import sys

import pytest

from deucejack.storage import deadline, dynamodb
from deucejack.storage.errors import Misconfigured
from deucejack.storage.selection import require_local_endpoint
from deucejack_local.template import template


def test_on_lambda_a_missing_table_is_an_error(monkeypatch, player):
    monkeypatch.setenv("AWS_LAMBDA_FUNCTION_NAME", "JackStats")
    answer = player.send("jack/stats")
    assert answer.status == 503
    assert "DEUCEJACK_TABLE is not set" in answer.body["detail"]


@pytest.mark.parametrize(
    ("platform", "data_home", "folder"),
    [
        ("linux", "/data", "/data"),
        ("linux", "", "/home/ann/.local/share"),
        ("darwin", "/data", "/home/ann/Library/Application Support"),
    ],
)
def test_the_default_data_file_stays_where_releases_put_it(platform, data_home, folder):
    code = (
        f"import os, sys; sys.platform = {platform!r}\n"
        "from deucejack_local.data_file import choose_data_file\n"
        "choose_data_file(); print(os.environ['DEUCEJACK_DB'])"
    )
    env = os.environ | {"HOME": "/home/ann", "XDG_DATA_HOME": data_home, "DEUCEJACK_DB": ""}
    chosen = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
    assert chosen == f"{folder}/deucejack/deucejack.db\n"


def test_only_a_local_endpoint_passes_for_local():
    for local in ("http://127.0.0.1:8000", "http://dynamodb:8000", "http://host.docker.internal"):
        require_local_endpoint(local)
    for host in ("amazonaws.com", "api.aws", "amazonaws.com.cn", "AMAZONAWS.com."):
        with pytest.raises(Misconfigured, match="real table"):
            require_local_endpoint(f"https://dynamodb.us-east-1.{host}")


def test_the_slowest_storage_call_ends_before_the_function_times_out():
    longest_sdk_back_off = 2
    slowest = dynamodb.CONNECT_SECONDS + dynamodb.READ_SECONDS + longest_sdk_back_off
    assert deadline.SECONDS + slowest < template()["Globals"]["Function"]["Timeout"]
