import json
import os
import re
import subprocess
import sys

from deucejack_local.server.lambdas import http_event, invoke
from deucejack_local.template import properties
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
    dashboard = properties("Dashboard")["DashboardBody"]["Fn::Sub"]
    plotted = set(re.findall(r'\["(\w+)", "(\w+)", "game", "(\w+)", "service"', dashboard))
    assert len(plotted) == 5
    assert plotted <= published


def test_the_request_id_is_the_one_in_the_access_log(data_file, logs):
    event = http_event("GET /jack/state", request_id="from-api-gateway=")
    result = invoke(FUNCTIONS["jack/state"], event)
    assert result["headers"]["X-Request-Id"] == "from-api-gateway="
    assert '"request_id":"from-api-gateway="' in logs()
    assert "$context.requestId" in properties("Api")["AccessLogSettings"]["Format"]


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
