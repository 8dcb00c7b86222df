"""Logs and metrics. They carry routes, statuses and counts: never an id, a card or a seed."""

import os
from collections import Counter

from aws_lambda_powertools import Logger
from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit

NAMESPACE = "Deucejack"
SERVICE = os.environ.get("POWERTOOLS_SERVICE_NAME", "deucejack")

logger = Logger(service=SERVICE)


def publish_counts(game: str, counts: Counter[str]) -> None:
    # Ephemeral, because Metrics shares its state and the local server has many threads.
    metrics = EphemeralMetrics(namespace=NAMESPACE, service=SERVICE)
    metrics.add_dimension("game", game)
    for name, count in counts.items():
        metrics.add_metric(name, MetricUnit.Count, count)
    metrics.flush_metrics()
