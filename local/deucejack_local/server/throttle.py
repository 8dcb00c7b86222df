"""API Gateway's throttle: a token bucket for each route."""

import threading
import time
from collections.abc import Mapping

from deucejack.spending.throttles import Limits


class Throttle:
    def __init__(self, limits: Mapping[str, Limits]) -> None:
        self._limits = limits
        self._buckets: dict[str, tuple[float, float]] = {}
        self._lock = threading.Lock()

    def admits(self, route: str) -> bool:
        rate, burst = self._limits[route]
        with self._lock:
            now = time.monotonic()
            tokens, counted_at = self._buckets.get(route, (burst, now))
            tokens = min(burst, tokens + rate * (now - counted_at))
            admitted = tokens >= 1
            self._buckets[route] = (tokens - 1 if admitted else tokens, now)
        return admitted
