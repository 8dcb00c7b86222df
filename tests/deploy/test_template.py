"""What no emulator checks: CloudFront's rules, and the settings that keep the stack safe."""

import json
import re
from fnmatch import fnmatchcase

import pytest

from deucejack.storage.store import RECORD_FORMAT
from deucejack_local.site import WEB, site_files
from deucejack_local.template import default_of, functions, properties, template

SITE = properties("Site")["DistributionConfig"]
CACHING_DISABLED = "4135ea2d-6df8-44a3-9df3-4b5a84be39ad"
ALL_VIEWER_EXCEPT_HOST_HEADER = "b689b0a8-53d0-40ab-baf2-68738e2966ac"


def behaviour_for(path):
    matches = (rule for rule in SITE["CacheBehaviors"] if fnmatchcase(path, rule["PathPattern"]))
    return next(matches, SITE["DefaultCacheBehavior"])


@pytest.mark.parametrize("function", functions(), ids=lambda function: function.path)
def test_a_route_reaches_the_api_and_only_odds_are_cached(function):
    rule = behaviour_for(function.path)
    assert rule["TargetOriginId"] == "api"
    assert {function.method, "OPTIONS"} <= set(rule["AllowedMethods"])
    assert rule["ResponseHeadersPolicyId"] == {"Ref": "SecurityHeaders"}
    if function.path.endswith("/odds"):
        policy = properties(rule["CachePolicyId"]["Ref"])["CachePolicyConfig"]
        key = policy["ParametersInCacheKeyAndForwardedToOrigin"]
        assert key["QueryStringsConfig"]["QueryStringBehavior"] == "all"
        assert "Origin" in key["HeadersConfig"]["Headers"]
    else:
        assert rule["CachePolicyId"] == CACHING_DISABLED
        assert rule["OriginRequestPolicyId"] == ALL_VIEWER_EXCEPT_HOST_HEADER


def test_every_file_of_the_site_is_published_and_comes_from_the_bucket():
    on_disk = {path.relative_to(WEB).as_posix() for path in WEB.rglob("[!.]*") if path.is_file()}
    assert on_disk == site_files().keys(), "give the new kind of file a content type in site.py"
    assert {behaviour_for(f"/{name}")["TargetOriginId"] for name in on_disk} == {"pages"}


def test_pages_link_only_to_files_that_exist():
    for page in WEB.glob("*.html"):
        targets = re.findall(r'(?:href|src)="([^"?]*)', page.read_text())
        assert targets.count("style.css") == 1
        assert set(targets) <= site_files().keys(), page.name


def test_api_errors_pass_through_and_the_bucket_is_private():
    errors = SITE["CustomErrorResponses"]
    assert errors == [{"ErrorCode": code, "ErrorCachingMinTTL": 0} for code in range(500, 505)]
    assert list(properties("SiteBucket")["PublicAccessBlockConfiguration"].values()) == [True] * 4


def test_the_access_log_has_no_field_that_could_hold_a_session_id():
    line = properties("Api")["AccessLogSettings"]["Format"]
    safe = {
        "requestId",
        "requestTime",
        "routeKey",
        "status",
        "responseLatency",
        "error.responseType",
    }
    assert set(re.findall(r"\$context\.([\w.]+)", line)) <= safe
    assert json.loads(line.replace("$context.status", "429"))["status"] == 429


def test_the_data_outlives_the_stack():
    table = template()["Resources"]["Table"]
    assert (table["DeletionPolicy"], table["UpdateReplacePolicy"]) == (
        "RetainExceptOnCreate",
        "Retain",
    )
    assert table["Properties"]["PointInTimeRecoverySpecification"]["PointInTimeRecoveryEnabled"]


def test_the_dashboard_is_json():
    assert len(json.loads(properties("Dashboard")["DashboardBody"]["Fn::Sub"])["widgets"]) == 4


def test_the_defaults_suit_a_new_account_and_pause_no_old_stack():
    assert (default_of("Memory"), default_of("MonthlyLimit")) == (512, 0)
    assert "ReservedConcurrentExecutions" not in json.dumps(template())


def test_it_says_which_format_this_release_reads():
    assert template()["Outputs"]["StoredFormat"]["Value"] == str(RECORD_FORMAT)
