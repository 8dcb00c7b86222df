"""Logs and metrics. They carry routes, statuses and counts: never a session id, card or seed.

Powertools is imported on first use, so that `start_up` decides when that cost is paid.
"""

import os
from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

from deucejack.core.halves import exact_amounts

if TYPE_CHECKING:
    from aws_lambda_powertools import Logger

NAMESPACE = "Deucejack"
KEPT_METRIC = "progressByteMonths"
SERVICE = os.environ.get("POWERTOOLS_SERVICE_NAME", "deucejack")


@cache
def logger() -> "Logger":
    from aws_lambda_powertools import Logger

    return Logger(service=SERVICE, xray_trace_id=None)  # it would name traces that nobody kept


def trace_id() -> str | None:
    """Lambda gives every run an id, but X-Ray has only those that were sampled."""
    parts = os.environ.get("_X_AMZN_TRACE_ID", "").split(";")
    return parts[0].removeprefix("Root=") if "Sampled=1" in parts else None


def publish_stats(game: str, stats: Counter[str]) -> None:
    _publish(exact_amounts(stats), game=game)


def publish_storage(byte_months: float) -> None:
    """For the spending guard, since no metric of AWS's says how long a write is kept."""
    _publish({KEPT_METRIC: byte_months})


def _publish(counts: Mapping[str, float], **dimensions: str) -> None:
    if os.environ.get("POWERTOOLS_METRICS_DISABLED") == "true":
        return  # Powertools would build them first, and then drop them
    from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit

    # Ephemeral, because Metrics shares its state and the local server has many threads.
    metrics = EphemeralMetrics(namespace=NAMESPACE, service=SERVICE)
    for name, value in dimensions.items():
        metrics.add_dimension(name, value)
    for name, count in counts.items():
        metrics.add_metric(name, MetricUnit.Count, count)
    metrics.flush_metrics()
