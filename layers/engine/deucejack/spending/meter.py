"""What the stack has used this month, from its own metrics, and what that costs."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import partial
from typing import TYPE_CHECKING, Literal

from deucejack.spending.deployment import Deployment

if TYPE_CHECKING:
    from mypy_boto3_cloudwatch import CloudWatchClient

GB = 1024**3
API_METERED_BYTES = 512 * 1024

PRICES = {
    "API Gateway": {"api units": 1e-6, "api bytes out": 0.09 / GB},
    "CloudFront": {"site requests": 1e-6, "bytes out": 0.085 / GB, "bytes in": 0.02 / GB},
    "DynamoDB": {"read units": 0.125e-6, "write units": 0.625e-6, "stored bytes": 0.45 / GB},
    "Lambda": {"invocations": 0.2e-6, "arm64 GB-s": 0.0000133334, "x86_64 GB-s": 0.0000166667},
    "Logs": {"log bytes": 0.5 / GB},
}
"""AWS's list prices in us-east-1, in dollars, with no free tier."""


def bill(used: Mapping[str, float]) -> dict[str, float]:
    return {
        service: sum(used.get(thing, 0) * price for thing, price in prices.items())
        for service, prices in PRICES.items()
    }


_LARGEST_ANSWER_BYTES = 500_000

Totals = dict[Literal["Sum", "SampleCount"], float]


def usage(deployment: Deployment, now: datetime) -> dict[str, float]:
    here = partial(_month_so_far, deployment.aws.client("cloudwatch"), now)
    # CloudFront is global, and reports only to us-east-1.
    virginia = partial(_month_so_far, deployment.aws.client("cloudwatch", "us-east-1"), now)

    def api(metric: str) -> float:
        return here("AWS/ApiGateway", metric, ApiId=deployment.named("Api"))["Sum"]

    def site(metric: str) -> float:
        dimensions = {"DistributionId": deployment.named("Site"), "Region": "Global"}
        return virginia("AWS/CloudFront", metric, **dimensions)["Sum"]

    def table(metric: str) -> float:
        return here("AWS/DynamoDB", metric, TableName=f"{deployment.name}-games")["Sum"]

    requests = api("Count")
    bytes_processed = api("DataProcessed")
    runs = [
        here("AWS/Lambda", "Duration", FunctionName=name)
        for name in deployment.all_of("AWS::Lambda::Function")
    ]
    logs = [
        here("AWS/Logs", "IncomingBytes", LogGroupName=name)
        for name in deployment.all_of("AWS::Logs::LogGroup")
    ]
    seconds = sum(run["Sum"] for run in runs) / 1000
    architecture, megabytes = (deployment.parameters[one] for one in ("Architecture", "Memory"))
    return {
        # The metrics give neither each request's size nor its direction, so both err high.
        "api units": requests + bytes_processed / API_METERED_BYTES,
        "api bytes out": min(bytes_processed, requests * _LARGEST_ANSWER_BYTES),
        "site requests": site("Requests"),
        "bytes out": site("BytesDownloaded"),
        # CloudFront bills the bodies of more methods than it reports, and they all go to the API.
        "bytes in": max(site("BytesUploaded"), bytes_processed),
        "read units": table("ConsumedReadCapacityUnits"),
        "write units": table("ConsumedWriteCapacityUnits"),
        "invocations": sum(run["SampleCount"] for run in runs),
        f"{architecture} GB-s": seconds * float(megabytes) / 1024,
        "log bytes": sum(group["Sum"] for group in logs),
    }


def _month_so_far(
    cloudwatch: "CloudWatchClient", now: datetime, namespace: str, metric: str, **dimensions: str
) -> Totals:
    # Not GetMetricData, which CloudWatch's free requests do not cover.
    days = cloudwatch.get_metric_statistics(
        Namespace=namespace,
        MetricName=metric,
        Dimensions=[{"Name": name, "Value": value} for name, value in dimensions.items()],
        StartTime=now.replace(day=1, hour=0, minute=0, second=0, microsecond=0),
        EndTime=now + timedelta(minutes=1),
        Period=24 * 60 * 60,
        Statistics=["Sum", "SampleCount"],
    )["Datapoints"]
    return {
        "Sum": sum(day["Sum"] for day in days),
        "SampleCount": sum(day["SampleCount"] for day in days),
    }
