import json
import os
import re
import subprocess
import sys
from collections import Counter
from itertools import count
from types import SimpleNamespace

import pytest

from deucejack.api.telemetry import publish_stats
from deucejack.core.halves import in_whole_numbers
from deucejack_local.server.lambdas import http_event, invoke
from deucejack_local.template import properties
from tests.support import faults
from tests.support.players import FUNCTIONS
from tools.aws.emulator import ministack_settings


def test_real_games_publish_every_metric_that_the_dashboard_plots(data_file, player, capsys):
    player.play_blackjack(cards="TS TH 9D 7C AS")
    assert '"_aws"' not in capsys.readouterr().out

    while player.play_blackjack() != "user":
        pass
    player.ok("acey/start")
    player.ok("acey/bet", amount=1)
    player.ok("casino/start")
    player.finish_round()

    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines() if '"_aws"' in line]
    published = {
        (block["Namespace"], metric["Name"], line["game"])
        for line in lines
        for block in line["_aws"]["CloudWatchMetrics"]
        if sorted(block["Dimensions"][0]) == ["game", "service"]
        for metric in block["Metrics"]
    }
    dashboard = properties("Overview")["DashboardBody"]["Fn::Sub"]
    plotted = set(re.findall(r'\["(\w+)", "(\w+)", "game", "(\w+)", "service"', dashboard))
    assert len(plotted) == 5
    assert plotted <= published


def test_half_a_chip_is_published_in_its_amount_and_costs_no_metric(capsys):
    publish_stats("casino", Counter(in_whole_numbers("net", -12.5)))
    line = json.loads(capsys.readouterr().out)
    (block,) = line["_aws"]["CloudWatchMetrics"]
    assert ([metric["Name"] for metric in block["Metrics"]], line["net"]) == (["net"], [-12.5])


def test_the_request_id_is_the_one_in_the_access_log(data_file, logs):
    event = http_event("GET /jack/state", request_id="from-api-gateway=")
    result = invoke(FUNCTIONS["jack/state"], event)
    assert result["headers"]["X-Request-Id"] == "from-api-gateway="
    assert '"request_id":"from-api-gateway="' in logs()
    assert "$context.requestId" in properties("Api")["AccessLogSettings"]["Format"]


def request_lines(logs):
    return [json.loads(line) for line in logs().splitlines() if '"message":"request"' in line]


def test_a_requests_line_has_its_cold_start_and_its_storage_calls(
    either_store, player, logs, monkeypatch
):
    monkeypatch.setattr("deucejack.api.endpoint._warm_routes", set())
    clock = SimpleNamespace(monotonic=lambda: 0, perf_counter=count(1).__next__)
    monkeypatch.setattr("deucejack.storage.deadline.time", clock)  # so a call takes a second
    for path in ("jack/start", "jack/start", "jack/state", "jack/odds"):
        player.send(path)
    facts = [(x["cold_start"], x["storage_calls"], x["storage_ms"]) for x in request_lines(logs)]
    assert facts == [(True, 1, 1000), (False, 2, 2000), (True, 1, 1000), (True, 0, 0)]


def test_each_try_of_a_failing_call_is_counted(wire, player, logs):
    player.ok("jack/start")
    wire.queue("write", faults.timeout, faults.server_error, faults.timeout)
    assert player.send("jack/move/stand").status == 503
    assert request_lines(logs)[-1]["storage_calls"] == 4


@pytest.mark.parametrize("sampled", [0, 1])
def test_a_requests_line_names_only_a_trace_that_was_kept(player, logs, monkeypatch, sampled):
    monkeypatch.setenv(
        "_X_AMZN_TRACE_ID", f"Root=1-ab-cd;Parent=ef;Sampled={sampled};Lineage=1:a:0"
    )
    player.send("jack/odds")
    (line,) = request_lines(logs)
    traces = {name: line[name] for name in line if "trace" in name}
    assert traces == ({"trace_id": "1-ab-cd"} if sampled else {})


def test_a_function_that_inherits_the_emulators_settings_still_logs_each_request():
    handle = "import json, sys, app; app.handler(json.load(sys.stdin), None)"
    logged = subprocess.check_output(
        [sys.executable, "-c", handle],
        input=json.dumps(http_event("GET /jack/odds")),
        cwd=FUNCTIONS["jack/odds"].code,
        env=os.environ | ministack_settings(9),
        text=True,
    )
    assert '"message":"request"' in logged
