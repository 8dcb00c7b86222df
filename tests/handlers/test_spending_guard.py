"""The spending guard on moto, with the stage and the policy that the template gives it."""

import json
import re
import runpy
from datetime import UTC, datetime, timedelta
from functools import cache
from types import SimpleNamespace

import boto3
import pytest
from botocore.client import BaseClient
from botocore.exceptions import ClientError
from moto.backends import get_backend

from deucejack.spending import races
from deucejack.spending.deployment import Deployment
from deucejack.spending.guard import Guard
from deucejack.spending.switches import DISTRIBUTION, PART_OF_API
from deucejack_local.template import properties, template
from tests.support.sandbox import REPO
from tools.aws import spending
from tools.aws.stack import Stack

REGION = "eu-west-1"
GB = 1024**3
NOW = datetime.now(UTC)
NEXT_MONTH = (NOW.replace(day=1) + timedelta(days=32)).replace(day=1)
HANDLER = runpy.run_path(str(REPO / "functions/spending_guard/app.py"))["handler"]
FUNCTIONS = ("JackHitFunction", "SessionFunction")  # each one costs a call in every run
NOTES = ("SpendingState", "OperatorsOrder", "SpendingReading")
LOST_RACE = {
    "UpdateStage": "ConflictException",
    "UpdateDistribution": "PreconditionFailed",
    "PutParameter": "TooManyUpdates",
}
ORIGIN = {
    "Id": "pages",
    "DomainName": "pages.s3.amazonaws.com",
    "S3OriginConfig": {"OriginAccessIdentity": ""},
}
SITE = {
    "CallerReference": "test",
    "Comment": "kept as it is",
    "Enabled": True,
    "Origins": {"Quantity": 1, "Items": [ORIGIN]},
    "DefaultCacheBehavior": {"TargetOriginId": "pages", "ViewerProtocolPolicy": "https-only"},
}

client_of = cache(boto3.client)
reusing_clients = cache(boto3.Session.client)  # making them is half of a run's time on moto


def limits(rate, burst):
    return {"ThrottlingRateLimit": float(rate), "ThrottlingBurstLimit": burst}


class Site:
    """A stack on moto, which has neither UpdateStage nor these types in CloudFormation."""

    def __init__(self, monkeypatch):
        self.monkeypatch, self.calls, self.broken = monkeypatch, set(), set()
        self.overtaken = {}
        self.throttle = limits(10, 30)
        self.routes = {
            "POST /challenge/answer": limits(25, 30),
            "POST /challenge/create": limits(1, 3),
        }
        made = client_of("cloudfront").create_distribution(DistributionConfig=SITE)
        self.id, self.topic = (
            made["Distribution"]["Id"],
            client_of("sns").create_topic(Name="alarms")["TopicArn"],
        )
        for note in NOTES:
            value = properties(note)["Value"]
            client_of("ssm").put_parameter(Name=note, Type="String", Value=value)
        names = {"Site": self.id, "AlarmTopic": self.topic}
        types = {
            name: one["Type"].replace("Serverless::Function", "Lambda::Function")
            for name, one in template()["Resources"].items()
        }
        self.resources = [
            {
                "LogicalResourceId": name,
                "ResourceType": kind,
                "PhysicalResourceId": names.get(name, name),
            }
            for name, kind in types.items()
            if kind != "AWS::Lambda::Function" or name in FUNCTIONS
        ]
        real = BaseClient._make_api_call
        monkeypatch.setattr(BaseClient, "_make_api_call", lambda *call: self._call(real, *call))
        self.set(MonthlyLimit=25)

    def _call(self, real, client, operation, fields):
        self.calls.add((client.meta.service_model.service_name, operation))
        if operation in self.broken:
            raise ClientError({"Error": {"Code": "Throttling"}}, operation)
        if rival := self.overtaken.pop(operation, None):
            rival()
            assert LOST_RACE[operation] in dir(client.exceptions), "AWS has no such error"
            raise ClientError({"Error": {"Code": LOST_RACE[operation]}}, operation)
        if operation == "ListStackResources":
            return {"StackResourceSummaries": self.resources}
        if operation == "DescribeStacks":
            listed = [{"ParameterKey": k, "ParameterValue": str(v)} for k, v in self.values.items()]
            outputs = [{"OutputKey": "SiteUrl", "OutputValue": ""}]
            found = {"StackStatus": "CREATE_COMPLETE", "Parameters": listed, "Outputs": outputs}
            return {"Stacks": [found]}
        if operation == "GetTemplate":
            stage = {"Type": "AWS::ApiGatewayV2::Stage", "Properties": properties("Api")}
            return {"TemplateBody": {"Resources": {"Stage": stage}}}
        if operation == "Invoke":
            raise ClientError({"Error": {"Code": "TooManyRequestsException"}}, operation)
        if operation in ("GetStage", "UpdateStage"):
            assert (fields["ApiId"], fields["StageName"]) == ("Api", "$default")
            self.throttle = fields.get("DefaultRouteSettings", self.throttle)
            self.routes |= fields.get("RouteSettings", {})
            return {"DefaultRouteSettings": self.throttle, "RouteSettings": self.routes}
        return real(client, operation, fields)

    def set(self, **chosen):
        values = {name: one["Default"] for name, one in template()["Parameters"].items()}
        self.values = values | chosen
        values = self.values | {"AWS::StackName": "cards"}
        for name, value in properties("SpendingGuardFunction")["Environment"]["Variables"].items():
            self.monkeypatch.setenv(name, str(values[value["Ref"]]))
        self.monkeypatch.setenv("DEUCEJACK_TABLE", "cards-games")

    def use(self, namespace, metric, value, region=REGION, when=NOW, **dimensions):
        named = [{"Name": name, "Value": one} for name, one in dimensions.items()]
        datum = {"MetricName": metric, "Dimensions": named, "Value": value, "Timestamp": when}
        cloudwatch = client_of("cloudwatch", region_name=region)
        cloudwatch.put_metric_data(Namespace=f"AWS/{namespace}", MetricData=[datum])

    def spend(self, dollars, when=NOW):
        self.use("ApiGateway", "Count", dollars * 1e6, when=when, ApiId="Api")

    def switch_distribution(self, *, enabled):
        cloudfront = client_of("cloudfront")
        etag = cloudfront.get_distribution_config(Id=self.id)["ETag"]
        config = SITE | {"Enabled": enabled}
        cloudfront.update_distribution(Id=self.id, IfMatch=etag, DistributionConfig=config)

    @property
    def switches(self):
        config = client_of("cloudfront").get_distribution_config(Id=self.id)["DistributionConfig"]
        assert config["Comment"] == SITE["Comment"]
        return (*self.throttle.values(), config["Enabled"])

    @property
    def news(self):
        subjects = [subject for _, _, subject, *_ in self._notifications()]
        return [subject.removeprefix("Deucejack's stack cards ") for subject in subjects]

    @property
    def messages(self):
        return [message for _, message, *_ in self._notifications()]

    def _notifications(self):
        return get_backend("sns")["123456789012"][REGION].topics[self.topic].sent_notifications


OPEN, PAUSED = (10, 30, True), (0, 0, False)


@pytest.fixture
def site(moto_url, monkeypatch):
    monkeypatch.setenv("AWS_ENDPOINT_URL", moto_url)
    monkeypatch.setenv("AWS_DEFAULT_REGION", REGION)
    monkeypatch.setattr(boto3, "DEFAULT_SESSION", None)
    monkeypatch.setattr(boto3.Session, "client", reusing_clients)
    monkeypatch.setattr(races, "time", SimpleNamespace(sleep=lambda _: None))
    for service in ("cloudfront", "cloudwatch", "sns", "ssm"):
        get_backend(service).clear()
    return Site(monkeypatch)


def run(action=None):
    if action:
        return getattr(Guard(Deployment.own(), datetime.now(UTC)), action)()
    return HANDLER({"source": "aws.events"}, SimpleNamespace())


def test_it_prices_each_service_from_this_stacks_metrics_this_month(site):
    at_site = {"region": "us-east-1", "DistributionId": site.id, "Region": "Global"}
    site.spend(2)
    site.spend(1000, when=NOW.replace(day=1) - timedelta(days=2))
    site.use("ApiGateway", "Count", 1e9, ApiId="another stack's")
    site.use("ApiGateway", "DataProcessed", 100 * GB, ApiId="Api")
    site.use("CloudFront", "Requests", 3e6, **at_site)
    site.use("CloudFront", "BytesDownloaded", 10 * GB, **at_site)
    site.use("CloudFront", "BytesUploaded", 150 * GB, **at_site)
    site.use("DynamoDB", "ConsumedReadCapacityUnits", 8e6, TableName="cards-games")
    site.use("DynamoDB", "ConsumedWriteCapacityUnits", 8e6, TableName="cards-games")
    for function in FUNCTIONS:
        site.use("Lambda", "Duration", 75e6, FunctionName=function)
    for group in ("FunctionLogs", "VendedAccessLogs"):
        site.use("Logs", "IncomingBytes", GB, LogGroupName=group)

    expected = {"API Gateway": 11.2048, "CloudFront": 6.85, "DynamoDB": 6, "Lambda": 1, "Logs": 1}
    expected["DynamoDB"] += 5.6528  # for keeping what was written
    assert run("status")["services"] == pytest.approx(expected, abs=1e-4)
    assert (site.switches, site.news) == (OPEN, []), "status only looks"


def test_saved_progress_is_priced_for_its_whole_life_from_what_the_handler_publishes(
    data_file, site, player, logs, monkeypatch
):
    monkeypatch.delenv("POWERTOOLS_METRICS_DISABLED", raising=False)
    monkeypatch.delenv("DEUCEJACK_TABLE")
    monkeypatch.setattr("deucejack.api.telemetry.SERVICE", "cards")
    player.ok(
        "POST progress", version=0, progress={"format": 1, "parts": {"a": {"b": "c" * 50_000}}}
    )
    (line,) = (json.loads(one) for one in logs().splitlines() if '"_aws"' in one)
    (published,) = line["_aws"]["CloudWatchMetrics"]
    name = published["Metrics"][0]["Name"]
    named = [{"Name": one, "Value": line[one]} for one in published["Dimensions"][0]]
    datum = {"MetricName": name, "Dimensions": named, "Value": line[name][0] * 20_000}
    client_of("cloudwatch").put_metric_data(Namespace=published["Namespace"], MetricData=[datum])
    gigabytes, months = 20_000 * 55_400 / GB, 400 / 30
    assert run("status")["spent"] == pytest.approx(gigabytes * months * 0.45, rel=0.01)


def test_lambda_is_priced_by_the_run_and_by_the_stacks_memory_and_architecture(site):
    site.set(Architecture="x86_64", Memory=2048)
    runs = {"SampleCount": 5e6, "Sum": 300e6, "Minimum": 60, "Maximum": 60}
    named = [{"Name": "FunctionName", "Value": FUNCTIONS[0]}]
    datum = {"MetricName": "Duration", "Dimensions": named, "StatisticValues": runs}
    client_of("cloudwatch").put_metric_data(Namespace="AWS/Lambda", MetricData=[datum])
    assert run("status")["services"]["Lambda"] == pytest.approx(1 + 10.00002)


def test_bytes_that_no_answers_could_hold_are_priced_as_uploads(site):
    site.use("ApiGateway", "Count", 1000, ApiId="Api")
    site.use("ApiGateway", "DataProcessed", 10 * GB, ApiId="Api")
    units, bytes_out = 1000 + 20_480, 1000 * 500_000
    cost = run("status")["services"]["API Gateway"]
    assert cost == pytest.approx(units / 1e6 + 0.09 * bytes_out / GB, rel=1e-9)


def test_bodies_that_cloudfront_does_not_report_are_priced_from_the_apis_count(site):
    site.use("ApiGateway", "DataProcessed", 100 * GB, ApiId="Api")  # sent by PATCH, say
    assert run("status")["services"]["CloudFront"] == pytest.approx(2)


def test_with_tracing_every_run_is_priced_as_a_trace(site):
    site.use("Lambda", "Duration", 0, FunctionName=FUNCTIONS[0])
    site.set(Tracing="Active")
    assert run("status")["spent"] == pytest.approx(0.2e-6 + 5e-6)


def test_a_month_begins_at_its_first_midnight(site):
    midnight = NEXT_MONTH.replace(hour=0, minute=0, second=0, microsecond=0)
    site.spend(100, when=midnight - timedelta(seconds=1))
    site.spend(2, when=midnight)
    later = midnight + timedelta(days=3, hours=3, minutes=3, seconds=3, microseconds=3)
    report = Guard(Deployment.own(), later).status()
    assert (report["month"], report["spent"]) == (midnight.strftime("%Y-%m"), pytest.approx(2))


def test_it_warns_at_exactly_80_percent_and_pauses_at_exactly_the_limit(site):
    site.spend(1)
    site.set(MonthlyLimit=1.25)
    run()
    site.set(MonthlyLimit=1)
    assert (run("status")["paused"], run()["spent"], run("status")["paused"]) == (False, 1, True)
    assert site.news == ["has used 80% of its limit", "is paused"]
    assert "about $1.00" in site.messages[-1]
    assert "`make resume STACK=cards`" in site.messages[-1]


def test_with_no_limit_it_neither_warns_nor_pauses(site):
    site.set(MonthlyLimit=0)
    site.spend(1000)
    assert (run()["paused"], site.switches, site.news) == (False, OPEN, [])


def test_it_warns_again_of_a_new_limit_and_in_a_new_month(site):
    site.spend(24)
    run()
    site.set(MonthlyLimit=26)
    run()
    site.spend(24, when=NEXT_MONTH)
    Guard(Deployment.own(), NEXT_MONTH).check()
    assert site.news == ["has used 80% of its limit"] * 3


def test_a_second_pause_is_told_even_if_its_first_notice_fails(site):
    site.spend(30)
    run()
    site.set(MonthlyLimit=100)
    run()
    run()
    site.spend(100)
    site.broken = {"Publish"}
    with pytest.raises(ClientError):
        run()
    site.broken = set()
    run()
    assert site.news == ["is paused", "is open again", "is paused"]


@pytest.mark.parametrize(
    ("operation", "rival"), [("UpdateStage", "check"), *((one, "status") for one in LOST_RACE)]
)
def test_a_run_that_loses_a_race_still_pauses_the_site(site, operation, rival):
    site.spend(30)
    site.overtaken = {operation: lambda: run(rival)}
    assert (run()["paused"], site.switches, site.news) == (True, PAUSED, ["is paused"])
    assert not site.overtaken


def test_a_conflict_that_never_ends_is_an_error(site):
    def again():
        site.overtaken = {"UpdateStage": again}

    again()
    with pytest.raises(ClientError, match="ConflictException"):
        run("pause")
    assert run("status")["off"] == ["CloudFront distribution"]


def test_a_pause_by_hand_needs_no_metrics_and_lasts_until_resume(site):
    site.broken = {"GetMetricStatistics"}
    with pytest.raises(ClientError):
        run("pause")
    assert site.switches == PAUSED
    site.broken = set()
    assert Guard(Deployment.own(), NEXT_MONTH).check()["cause"] == "operator"
    assert site.switches == PAUSED
    assert re.search("only when .*`make resume STACK=cards`", site.messages[0])
    assert (run("resume")["ceiling"], site.switches) == (25, OPEN)
    assert site.news == ["is paused", "is open again"]


@pytest.mark.parametrize("note", ['{"paused": false}', "[]", "not JSON", None])
def test_resume_opens_the_site_whatever_the_note_says(site, note):
    site.throttle = {"ThrottlingRateLimit": 0.0, "ThrottlingBurstLimit": 0}
    site.switch_distribution(enabled=False)
    if note:
        client_of("ssm").put_parameter(Name="SpendingState", Value=note, Overwrite=True)
    else:
        client_of("ssm").delete_parameter(Name="SpendingState")
    assert (run("resume")["paused"], site.switches) == (False, OPEN)


def test_it_warns_once_then_pauses_once_then_opens_next_month(site):
    for dollars, switches, notices in [
        (19.9, OPEN, 0),
        (0.2, OPEN, 1),
        (4.8, OPEN, 1),
        (0.2, PAUSED, 2),
    ]:
        site.spend(dollars)
        run()
        assert run()["paused"] == (switches == PAUSED)
        assert (site.switches, len(site.news)) == (switches, notices)
    Guard(Deployment.own(), NEXT_MONTH).check()
    assert site.switches == OPEN
    assert site.news == ["has used 80% of its limit", "is paused", "is open again"]


def test_a_site_opens_at_the_rate_that_the_stack_now_has(site):
    site.spend(30)
    run()
    site.set(MonthlyLimit=100, RateLimit=20)
    assert not run()["paused"]
    assert site.switches == (20, 30, True)


def test_a_pause_stops_the_routes_that_have_their_own_rates_and_each_gets_its_own_back(site):
    site.routes["GET /history"] = limits(99, 99)  # set in AWS's console
    run("pause")
    assert list(site.routes.values()) == [limits(0, 0)] * 3
    site.routes["POST /challenge/create"] = limits(1, 3)  # as a deploy might
    assert run("status")["off"] == [PART_OF_API, DISTRIBUTION]
    assert "HALF PAUSED" in spending.limit_in_words(Stack("cards", None), run("status"))
    run()
    assert list(site.routes.values()) == [limits(0, 0)] * 3
    site.set(MoveRateLimit=40)
    run("resume")
    assert list(site.routes.values()) == [limits(40, 30), limits(1, 3), limits(10, 30)]


def test_a_stage_that_reports_no_limits_is_open_and_can_be_paused(site):
    site.throttle, site.routes = {}, {"POST /challenge/answer": {"DetailedMetricsEnabled": True}}
    assert run()["off"] == []
    run("pause")
    assert (site.switches, site.routes) == (PAUSED, {"POST /challenge/answer": limits(0, 0)})


def test_the_operators_commands_need_no_free_lambda(site):
    stack = Stack("cards", boto3.Session())
    assert (spending.pause(stack)["cause"], site.switches) == ("operator", PAUSED)
    assert (spending.resume(stack)["cause"], site.switches) == (None, OPEN)


def test_a_resume_at_the_limit_allows_that_sum_once_more_with_a_warning(site):
    site.spend(30)
    run()
    for dollars in (0, 19, 2):
        site.spend(dollars)
        run("resume")  # which adds nothing while the site is open
        assert site.switches == OPEN
    site.spend(4.5)
    run()
    assert site.switches == PAUSED
    assert site.news == ["is paused", "is open again", "has used 80% of its limit", "is paused"]
    assert "$55.00" in site.messages[2]


def test_a_lift_that_was_stored_with_no_ceiling_gets_one(site):
    month = f"{NOW:%Y-%m}"
    stored = {"paused": False, "told": False, "resumed": month, "lifted": [month, 25.0]}
    client_of("ssm").put_parameter(Name="SpendingState", Value=json.dumps(stored), Overwrite=True)
    for dollars, switches in [(530, OPEN), (24, OPEN), (2, PAUSED)]:
        site.spend(dollars)
        run()
        assert site.switches == switches


def test_a_pause_that_a_deploy_undid_is_made_again_and_said_again(site):
    site.spend(30)
    run()
    site.throttle = {"ThrottlingRateLimit": 5.0, "ThrottlingBurstLimit": 30}
    run()
    assert (site.switches, site.news) == (PAUSED, ["is paused"] * 2)
    site.switch_distribution(enabled=True)
    run()
    assert (site.switches, site.news) == (PAUSED, ["is paused"] * 3)


@pytest.mark.parametrize(
    ("operation", "halfway"),
    [("UpdateStage", (10, 30, False)), ("UpdateDistribution", (0, 0, True)), ("Publish", PAUSED)],
)
def test_a_call_that_fails_stops_no_other_and_is_made_next_time(site, operation, halfway):
    site.spend(30)
    site.broken = {operation}
    with pytest.raises(ClientError):
        run()
    assert site.switches == halfway
    site.broken = set()
    run()
    assert (site.switches, site.news) == (PAUSED, ["is paused"])


def test_its_role_allows_exactly_the_calls_that_it_makes(site):
    site.spend(30)
    site.calls.clear()
    run()
    site.set(MonthlyLimit=100)
    run()
    verbs = {"GetStage": "apigateway:GET", "UpdateStage": "apigateway:PATCH"}
    needed = {verbs.get(operation, f"{service}:{operation}") for service, operation in site.calls}
    assert properties("SpendingGuardFunction")["Policies"] == [{"Ref": "GuardSpending"}]
    allowed = {
        action: statement["Resource"]
        for statement in properties("GuardSpending")["PolicyDocument"]["Statement"]
        for action in (
            [statement["Action"]] if isinstance(statement["Action"], str) else statement["Action"]
        )
    }
    assert allowed.keys() == needed
    assert [action for action in allowed if allowed[action] == "*"] == [
        "cloudwatch:GetMetricStatistics"
    ]
    parameters = [arn["Fn::Sub"].rpartition("/")[2] for arn in allowed["ssm:PutParameter"]]
    assert parameters == [f"${{{note}}}" for note in NOTES]
