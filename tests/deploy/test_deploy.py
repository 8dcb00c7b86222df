"""The make targets, against ministack on loopback."""

import json
import os
import subprocess
import sys

import boto3
import pytest

from deucejack_local.server.site import site_files
from tests.support.commands import assert_one_clear_line
from tests.support.players import Player
from tests.support.sandbox import REPO
from tests.support.servers import QuietHandler, ministack, stub_server
from tools.aws.stack import Stack

CERTIFICATE = "CertificateArn=arn:aws:acm:us-east-1:123456789012:certificate/example"


@pytest.fixture
def stack(build, monkeypatch):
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


def layer_versions(stack, name):
    versions = stack.aws.client("lambda").list_layer_versions(LayerName=name)["LayerVersions"]
    assert versions
    return [one["Version"] for one in versions]


def spend(stack, dollars):
    stack.aws.client("cloudwatch").put_metric_data(
        Namespace="AWS/ApiGateway",
        MetricData=[
            {
                "MetricName": "Count",
                "Dimensions": [{"Name": "ApiId", "Value": stack.resources()["Api"]}],
                "Value": dollars * 1e6,
            }
        ],
    )


def switches(stack):
    """The rates of the API and of a route with its own, and whether the distribution is on."""
    names = stack.resources()
    stage = stack.aws.client("apigatewayv2").get_stage(ApiId=names["Api"], StageName="$default")
    site = stack.aws.client("cloudfront").get_distribution_config(Id=names["Site"])
    rate = stage["DefaultRouteSettings"]["ThrottlingRateLimit"]
    own = stage["RouteSettings"]["POST /challenge/answer"]["ThrottlingRateLimit"]
    return rate, own, site["DistributionConfig"]["Enabled"]


def test_deploy_pause_update_destroy_and_take_the_table_up_again(stack):
    s3, dynamodb = stack.aws.client("s3"), stack.aws.client("dynamodb")
    output = make("deploy", "PARAMETERS=AlarmEmail=alarms@example.com")
    bucket, url = stack.outputs()["SiteBucketName"], stack.outputs()["SiteUrl"]
    assert url.startswith("https://")
    assert "Nothing has changed since the last build" in output
    assert f"The smoke test passed. Deucejack is at {url}" in output
    assert "pauses if it costs $25.00" in output
    assert len(output.splitlines()) < 15, "the steps, and nothing of SAM's"
    assert stored_keys(s3, bucket) == {*site_files(), "release.json"}
    script = s3.head_object(Bucket=bucket, Key="js/history.js")
    assert script["ContentType"].startswith("text/javascript")
    assert "max-age=0" in script["CacheControl"]

    player = deployed_player(stack)
    assert player.stats()["gamesPlayed"] == 0, "the smoke test must not count"
    dealt = player.ok("jack/start")["user"]

    make("pause")
    assert switches(stack) == (0, 0, False)
    make("resume")
    assert switches(stack) == (10, 25, True)

    spend(stack, 30)
    assert "about $30." in make("status")
    s3.put_object(Bucket=bucket, Key="old.html", Body=b"")
    output = make("deploy", f"PARAMETERS=RateLimit=5 DomainName=cards.example.com {CERTIFICATE}")
    assert stack.status() == "UPDATE_COMPLETE"
    assert layer_versions(stack, "EngineLayer") == layer_versions(stack, "NumPyLayer") == [1]
    assert "AlarmSubscription" in stack.resources(), "an update must keep earlier parameters"
    assert stored_keys(s3, bucket) == {*site_files(), "release.json"}
    assert "The smoke test passed. Deucejack is at https://cards.example.com" in output
    assert ("The site is PAUSED" in output, switches(stack)) == (True, (0, 0, False))
    assert "pauses again at $55." in make("resume")
    assert switches(stack) == (5, 25, True)

    assert "Kept the table cards-games" in make("destroy")
    assert stack.status() is None
    assert bucket not in [one["Name"] for one in s3.list_buckets()["Buckets"]]
    assert stack.aws.client("lambda").list_functions()["Functions"] == []

    off = {"AttributeName": "expiresAt", "Enabled": False}
    dynamodb.update_time_to_live(TableName=stack.table, TimeToLiveSpecification=off)
    output = make("deploy", "PARAMETERS=MonthlyLimit=0", "VERBOSE=yes")
    assert "CloudFormation stack changeset" in output
    assert "Taking up the kept table" in output
    assert "NO spending limit" in output
    ttl = dynamodb.describe_time_to_live(TableName=stack.table)["TimeToLiveDescription"]
    assert ttl["TimeToLiveStatus"] == "ENABLED"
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
        ("deploy cards MonthlyLimit=$25", "", "plain number"),
        ("deploy cards DomainName=cards.example.com", "", "CertificateArn"),
        ("status cards", "", "no working stack cards"),
        ("publish cards", "", "no working stack cards"),
        ("destroy cards --delete-data=false", "", "yes or no"),
        ("rehearse --confirm=sure", "", "CONFIRM must be yes or no"),
    ],
)
def test_what_is_missing_gets_one_line(moto_url, arguments, unset, naming):
    env = {name: value for name, value in os.environ.items() if name != unset}
    command = [sys.executable, "-m", "tools.aws", *arguments.split()]
    env["AWS_ENDPOINT_URL"] = moto_url
    result = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert_one_clear_line(result, naming)


def test_an_account_that_is_held_to_another_region_is_told_so():
    class Denying(QuietHandler):
        def do_POST(self):
            self.read_body()
            why = "<Message>An explicit deny in a service control policy</Message>"
            error = f"<ErrorResponse><Error><Code>AccessDenied</Code>{why}</Error></ErrorResponse>"
            self.reply(403, error.encode())

    command = [sys.executable, "-m", "tools.aws", "deploy", "cards"]
    with stub_server(Denying) as url:
        env = os.environ | {"AWS_ENDPOINT_URL": url}
        result = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert_one_clear_line(result, "policy. If this account is held to one region, set AWS_REGION")


def test_a_missing_python_313_gets_one_line(tmp_path):
    command = ["/bin/sh", REPO / "layers/find-python.sh"]
    env = {"PATH": str(tmp_path), "HOME": str(tmp_path)}
    result = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, line.startswith("Python 3.13 is needed")) == (1, True)
