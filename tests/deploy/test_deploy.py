"""The make targets, against ministack on loopback."""

import json
import os
import subprocess
import sys

import boto3
import pytest

from deucejack_local.aws.stack import Stack
from deucejack_local.site import site_files
from tests.support.commands import assert_one_clear_line
from tests.support.players import Player
from tests.support.sandbox import REPO
from tests.support.servers import ministack


@pytest.fixture
def stack(monkeypatch):
    with ministack() as emulator:
        monkeypatch.setenv("AWS_ENDPOINT_URL", emulator.url)
        yield Stack("cards", boto3.Session())


def make(*arguments):
    command = ["make", "--no-print-directory", "STACK=cards", *arguments]
    result = subprocess.run(command, cwd=REPO, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]
    return result.stdout


def deployed_player(stack, session=""):
    names, lambdas = stack.resources(), stack.aws.client("lambda")

    def call(function, event):
        answer = lambdas.invoke(FunctionName=names[function.name], Payload=json.dumps(event))
        return json.load(answer["Payload"])

    return Player(call, session)


def stored_keys(s3, bucket):
    return {stored["Key"] for stored in s3.list_objects_v2(Bucket=bucket)["Contents"]}


def test_deploy_update_destroy_and_take_the_table_up_again(stack):
    s3 = stack.aws.client("s3")
    output = make("deploy", "PARAMETERS=AlarmEmail=alarms@example.com")
    bucket, url = stack.outputs()["SiteBucketName"], stack.outputs()["SiteUrl"]
    assert url.startswith("https://")
    assert f"The smoke test passed. Deucejack is at {url}" in output
    assert stored_keys(s3, bucket) == site_files().keys()
    script = s3.head_object(Bucket=bucket, Key="js/history.js")
    assert script["ContentType"].startswith("text/javascript")
    assert "max-age=0" in script["CacheControl"]

    player = deployed_player(stack)
    assert player.stats()["gamesPlayed"] == 0, "the smoke test must not count"
    dealt = player.ok("jack/start")["user"]

    s3.put_object(Bucket=bucket, Key="old.html", Body=b"")
    make("deploy", "PARAMETERS=RateLimit=5")
    assert stack.status() == "UPDATE_COMPLETE"
    assert "AlarmSubscription" in stack.resources(), "an update must keep earlier parameters"
    assert stored_keys(s3, bucket) == site_files().keys()

    assert "Kept the table cards-games" in make("destroy")
    assert stack.status() is None
    assert bucket not in [one["Name"] for one in s3.list_buckets()["Buckets"]]
    assert stack.aws.client("lambda").list_functions()["Functions"] == []

    assert "Taking up the kept table" in make("deploy")
    assert deployed_player(stack, player.session).ok("jack/state")["user"] == dealt
    assert url != make("publish").split()[-1] == stack.outputs()["SiteUrl"]

    make("destroy", "DELETE_DATA=yes")
    assert not stack.table_exists()
    assert "There is no stack cards" in make("destroy")


@pytest.mark.parametrize(
    ("arguments", "unset", "naming"),
    [
        ("deploy cards", "AWS_ACCESS_KEY_ID", "No AWS credentials"),
        ("deploy cards", "AWS_DEFAULT_REGION", "No AWS region"),
        ("deploy my_stack", "", "STACK must be"),
        ("deploy cards Rate=5", "", "RateLimit"),
        ("publish cards", "", "no working stack cards"),
        ("destroy cards --delete-data=false", "", "yes or no"),
    ],
)
def test_what_is_missing_gets_one_line(moto_url, arguments, unset, naming):
    env = {name: value for name, value in os.environ.items() if name != unset}
    command = [sys.executable, "-m", "deucejack_local.aws", *arguments.split()]
    env["AWS_ENDPOINT_URL"] = moto_url
    result = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert_one_clear_line(result, naming)


def test_a_missing_python_313_gets_one_line(tmp_path):
    command = ["/bin/sh", REPO / "layers/engine/find-python.sh"]
    env = {"PATH": str(tmp_path), "HOME": str(tmp_path)}
    result = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, line.startswith("Python 3.13 is needed")) == (1, True)
