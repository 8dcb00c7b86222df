"""The API's rate limits, which a template and a live stage both state in the same form."""

from collections.abc import Mapping
from typing import Any, NamedTuple

OTHER_ROUTES = "*"


class Limits(NamedTuple):
    rate: float
    burst: int


def throttles(stage: Mapping[str, Any], parameters: Mapping[str, Any]) -> dict[str, Limits]:
    """By route, for those that have their own, and then for `OTHER_ROUTES`."""

    def number(value: Any) -> float:
        return float(parameters[value["Ref"]] if isinstance(value, dict) else value)

    default = stage["DefaultRouteSettings"]
    # A route can have settings that are not about throttling, such as detailed metrics.
    own = {route: default | one for route, one in stage.get("RouteSettings", {}).items()}
    return {
        route: Limits(number(one["ThrottlingRateLimit"]), int(number(one["ThrottlingBurstLimit"])))
        for route, one in (own | {OTHER_ROUTES: default}).items()
    }
