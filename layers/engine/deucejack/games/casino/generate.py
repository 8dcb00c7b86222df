"""What `make odds` rebuilds for casino Blackjack."""

import json
from pathlib import Path

from deucejack.games.casino import house_edge as edges_file
from deucejack.games.casino.basic import CHARTS_FILE, UP_CARDS
from deucejack.games.casino.charts import chart, house_edge
from deucejack.games.casino.options import EVERY_RULE_SET


def generate(web: Path) -> None:
    for path, text in generated_files(web).items():
        path.write_text(text)


def generated_files(web: Path) -> dict[Path, str]:
    edges = {key: round(house_edge(rules), 8) for key, rules in EVERY_RULE_SET.items()}
    one_for_each_chart = {rules.chart_key: rules for rules in EVERY_RULE_SET.values()}
    charts = {key: chart(rules) for key, rules in one_for_each_chart.items()}
    for_pages = {"upCards": list(UP_CARDS), "houseEdges": edges, "charts": charts}
    return {
        edges_file.PATH: json.dumps(edges, indent=0) + "\n",
        web / CHARTS_FILE: json.dumps(for_pages, separators=(",", ":")) + "\n",
    }
