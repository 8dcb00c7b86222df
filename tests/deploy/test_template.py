"""What no emulator checks: CloudFront's rules, and the settings that keep the stack safe."""

import json
import re
from pathlib import Path

import pytest

from deucejack.blackjack.solved import FOLDER
from deucejack.spending.idle import LONGEST_RUN_SECONDS
from deucejack.storage.store import RECORD_FORMAT
from deucejack_local.server.site import BUILT, PUBLIC, site_files
from deucejack_local.template import behaviour_for, default_of, functions, properties, template
from tools.generate.deployer_policy import translated_resources

SITE = properties("Site")["DistributionConfig"]
CACHING_DISABLED = "4135ea2d-6df8-44a3-9df3-4b5a84be39ad"
ALL_VIEWER_EXCEPT_HOST_HEADER = "b689b0a8-53d0-40ab-baf2-68738e2966ac"


@pytest.mark.parametrize("path", [*(one.path for one in functions()), "/x", "/progress/to/come"])
def test_any_route_reaches_the_api_and_only_odds_and_plans_are_cached(path):
    rule = behaviour_for(path)
    assert rule["TargetOriginId"] == "api"
    assert {"GET", "POST", "OPTIONS"} <= set(rule["AllowedMethods"])
    assert rule["ResponseHeadersPolicyId"] == {"Ref": "SecurityHeaders"}
    if path.endswith(("/odds", "/plan")):
        policy = properties(rule["CachePolicyId"]["Ref"])["CachePolicyConfig"]
        key = policy["ParametersInCacheKeyAndForwardedToOrigin"]
        assert key["QueryStringsConfig"]["QueryStringBehavior"] == "all"
        assert "Origin" in key["HeadersConfig"]["Headers"]
    else:
        assert rule["CachePolicyId"] == CACHING_DISABLED
        assert rule["OriginRequestPolicyId"] == ALL_VIEWER_EXCEPT_HOST_HEADER


def test_the_home_page_is_served_alike_whether_or_not_its_name_is_filled_in_first():
    named = behaviour_for(f"/{SITE['DefaultRootObject']}")
    assert behaviour_for("/") | {"PathPattern": named["PathPattern"]} == named


def test_every_file_of_the_site_is_published_and_comes_from_the_bucket():
    on_disk = {"openapi.json", *(f"charts/{path.name}" for path in FOLDER.iterdir())}
    for folder in (BUILT, PUBLIC):
        files = filter(Path.is_file, folder.rglob("[!.]*"))
        on_disk |= {path.relative_to(folder).as_posix() for path in files}
    assert on_disk == site_files().keys(), "give the new kind of file a content type in site.py"
    assert {behaviour_for(f"/{name}")["TargetOriginId"] for name in on_disk} == {"pages"}


def test_pages_link_only_to_files_that_exist():
    for page in BUILT.glob("*.html"):
        targets = re.findall(r'(?:href|src)="(?:\./)?([^"]*)', page.read_text())
        assert sum(target.endswith("style.css") for target in targets) == 1
        assert set(targets) <= site_files().keys(), page.name


def test_errors_pass_through_uncached_and_the_bucket_is_private():
    errors, cacheable = SITE["CustomErrorResponses"], [400, 403, 404, 405, 414, *range(500, 505)]
    assert errors == [{"ErrorCode": code, "ErrorCachingMinTTL": 0} for code in cacheable]
    assert list(properties("SiteBucket")["PublicAccessBlockConfiguration"].values()) == [True] * 4


def test_the_access_log_has_no_field_that_could_hold_a_session_id():
    line = properties("Api")["AccessLogSettings"]["Format"]
    safe = {
        "awsEndpointRequestId",
        "requestId",
        "requestTime",
        "routeKey",
        "status",
        "responseLatency",
        "error.responseType",
    }
    assert set(re.findall(r"\$context\.([\w.]+)", line)) <= safe
    assert json.loads(line.replace("$context.status", "429"))["status"] == 429


def test_the_access_log_is_under_the_prefix_that_takes_no_room_in_the_accounts_policy():
    group, _ = properties("Api")["AccessLogSettings"]["DestinationArn"]["Fn::GetAtt"]
    assert properties(group)["LogGroupName"]["Fn::Sub"].startswith("/aws/vendedlogs/${AWS::Stack")
    assert properties("ThrottledRequests")["LogGroupName"] == {"Ref": group}
    assert template()["Outputs"]["AccessLogGroup"]["Value"] == {"Ref": group}


def test_an_upgrade_neither_replaces_the_logs_nor_resets_the_guards_notes():
    for group in ("AccessLogs", "FunctionLogs"):
        assert properties(group).keys() == {"RetentionInDays"}
    descriptions = {
        "SpendingState": "What the spending guard has done. It writes this itself.",
        "OperatorsOrder": (
            "Whether the site is paused by hand. Use make pause and make resume to change it."
        ),
    }
    for note, words in descriptions.items():  # any change at all puts the Value back
        assert properties(note) == {"Description": words, "Type": "String", "Value": "{}"}


def limits_of(route):
    """Read apart from the code that the guard and the local gateway share."""
    settings = properties("Api").get("RouteSettings", {})
    own = settings.get(route, properties("Api")["DefaultRouteSettings"])
    values = own["ThrottlingRateLimit"], own["ThrottlingBurstLimit"]
    return [default_of(one["Ref"]) if isinstance(one, dict) else one for one in values]


def test_the_stage_is_the_one_that_the_guard_pauses_and_names_only_real_routes():
    resources = translated_resources().values()
    (found,) = [one["Properties"] for one in resources if one["Type"].endswith("V2::Stage")]
    assert found["StageName"] == "$default"
    assert found["RouteSettings"].keys() <= {one.route for one in functions()}


@pytest.mark.parametrize(
    ("path", "share"),
    [("challenge/answer", 1), ("casino/move", 0.6), ("acey/bet", 0.5), ("acey/deal", 0.5)],
)
def test_a_route_keeps_up_with_its_share_of_a_quick_classs_moves(path, share):
    pupils, seconds_to_think = 30, 1.25
    rate, burst = limits_of(f"POST /{path}")
    assert rate >= share * pupils / seconds_to_think
    assert burst >= pupils


def test_making_challenges_cannot_fill_a_new_accounts_ten_runs():
    seconds_for_50_questions = 0.35 * 1769 / default_of("Memory")  # 1,769 MB is a whole core
    rate, burst = limits_of("POST /challenge/create")
    assert burst + rate * seconds_for_50_questions <= 10 / 2


def test_the_routes_take_no_more_uploads_than_if_each_had_the_default_rate():
    rates = [limits_of(one.route)[0] for one in functions() if one.method == "POST"]
    assert sum(rates) <= len(rates) * default_of("RateLimit")


def test_an_alarm_fires_when_the_guard_should_run_and_does_not():
    alarm = template()["Resources"]["SpendingGuardSilentAlarm"]
    schedule = properties("SpendingGuardFunction")["Events"]["Often"]["Properties"]
    assert schedule["State"] == {"Fn::If": [alarm["Condition"], "ENABLED", "DISABLED"]}
    watch, minutes = alarm["Properties"], int(schedule["Schedule"].split("(")[1].split()[0])
    assert watch["Dimensions"][0]["Value"] == {"Ref": "SpendingGuardFunction"}
    # Lambda publishes nothing at all for a function that does not run.
    assert (watch["MetricName"], watch["TreatMissingData"]) == ("Invocations", "breaching")
    assert (watch["ComparisonOperator"], watch["Threshold"]) == ("LessThanThreshold", 1)
    assert watch["Period"] * watch["EvaluationPeriods"] > 2 * minutes * 60, "one late run is fine"
    assert watch["AlarmActions"] == [{"Ref": "AlarmTopic"}]


def test_the_data_outlives_the_stack():
    table = template()["Resources"]["Table"]
    assert (table["DeletionPolicy"], table["UpdateReplacePolicy"]) == (
        "RetainExceptOnCreate",
        "Retain",
    )
    assert table["Properties"]["PointInTimeRecoverySpecification"]["PointInTimeRecoveryEnabled"]


def test_the_dashboard_is_json():
    assert len(json.loads(properties("Overview")["DashboardBody"]["Fn::Sub"])["widgets"]) == 4


def test_only_a_stack_that_traces_lets_its_roles_write_to_x_ray(monkeypatch):
    assert "xray" not in json.dumps(translated_resources()).lower()
    monkeypatch.setitem(template()["Parameters"]["Tracing"], "Default", "Active")
    traced = translated_resources()
    assert "TracingConfig" in traced["JackHitFunction"]["Properties"]
    assert "xray" in json.dumps(traced["JackHitFunctionRole"]).lower()


def test_without_the_dashboard_a_stack_keeps_its_guard_and_the_alarms_on_failures():
    resources = template()["Resources"]
    left_out = {name for name in resources if resources[name].get("Condition") == "HasDashboard"}
    assert left_out == {"Overview", "ThrottlesAlarm", "TableThrottlesAlarm", "LatencyAlarm"}
    assert json.dumps(template()).count("HasDashboard") == len(left_out) + 1, "and its definition"
    assert default_of("Dashboard") == "true"


def test_the_guard_allows_for_the_longest_run_of_any_function():
    found = (one.get("Properties", {}) for one in template()["Resources"].values())
    timeouts = [one.get("Timeout", 0) for one in (template()["Globals"]["Function"], *found)]
    assert max(timeouts) <= LONGEST_RUN_SECONDS


def test_the_defaults_suit_a_new_account_and_limit_its_bill():
    assert (default_of("Memory"), default_of("MonthlyLimit")) == (512, 25)
    assert "ReservedConcurrentExecutions" not in json.dumps(template())


def test_it_says_which_format_this_release_reads():
    assert template()["Outputs"]["StoredFormat"]["Value"] == str(RECORD_FORMAT)
