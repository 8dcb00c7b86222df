"""The API's rate limits, which a template and a live stage both state in the same form."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

OTHER_ROUTES = "*"


class Limits(NamedTuple):
    rate: float
    burst: float


def throttles(stage: Mapping[str, Any], parameters: Mapping[str, Any]) -> dict[str, Limits]:
    """By route, for those that have their own, and then for `OTHER_ROUTES`."""

    def limit(settings: Mapping[str, Any], name: str) -> float:
        value = settings.get(name, math.inf)  # a live stage leaves out a limit that is not set
        return float(parameters[value["Ref"]] if isinstance(value, dict) else value)

    settings = {
        **stage.get("RouteSettings", {}),
        OTHER_ROUTES: stage.get("DefaultRouteSettings", {}),
    }
    return {
        route: Limits(limit(one, "ThrottlingRateLimit"), limit(one, "ThrottlingBurstLimit"))
        for route, one in settings.items()
    }
