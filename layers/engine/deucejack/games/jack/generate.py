"""What `make odds` rebuilds for Blackjack."""

from pathlib import Path

from deucejack.games.jack import odds_file
from deucejack.games.jack.charts import CHARTS_FILE, strategy_json
from deucejack.games.jack.odds_builder import build_odds_file


def generate(web: Path) -> None:
    odds_file.PATH.write_bytes(build_odds_file())
    (web / CHARTS_FILE).write_text(strategy_json())
