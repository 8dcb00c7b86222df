"""The two switches that pause a site: the API's throttles, and the CloudFront distribution."""

from typing import Any

from botocore.config import Config

from deucejack.spending.deployment import Deployment
from deucejack.spending.races import despite_races
from deucejack.spending.throttles import OTHER_ROUTES, Limits, throttles

API, PART_OF_API, DISTRIBUTION = "API", "API (on some routes)", "CloudFront distribution"
_STAGE = "$default"
# A distribution's settings go back just as they came, so only CloudFront need judge them.
_UNCHECKED = Config(parameter_validation=False)


class Switches:
    def __init__(self, deployment: Deployment) -> None:
        self._deployment = deployment
        self._api = deployment.named("Api")
        self._site = deployment.named("Site")
        self._gateway = deployment.aws.client("apigatewayv2")
        self._cloudfront = deployment.aws.client("cloudfront", config=_UNCHECKED)

    def off(self) -> list[str]:
        """Those that are off now, whoever moved them."""
        site = self._cloudfront.get_distribution_config(Id=self._site)["DistributionConfig"]
        shut = [0 in limits for limits in self._throttles().values()]
        is_off = {API if all(shut) else PART_OF_API: any(shut), DISTRIBUTION: not site["Enabled"]}
        return [name for name in is_off if is_off[name]]

    def set(self, *, paused: bool) -> bool:
        """Sets both, even if the first fails, and says whether either had to move."""
        try:
            throttle_moved = despite_races(lambda: self._set_throttle(paused=paused))
        finally:
            distribution_moved = despite_races(lambda: self._set_distribution(enabled=not paused))
        return throttle_moved or distribution_moved

    def _throttles(self) -> dict[str, Limits]:
        return throttles(self._gateway.get_stage(ApiId=self._api, StageName=_STAGE), {})

    def _set_throttle(self, *, paused: bool) -> bool:
        """A route's own limits override the default, so each that the stage has is set too."""
        live = self._throttles()
        stated = {OTHER_ROUTES: Limits(0, 0)} if paused else self._deployment.open_throttles()
        wanted = {route: stated.get(route, stated[OTHER_ROUTES]) for route in live}
        if live == wanted:
            return False
        settings: dict[str, Any] = {
            route: {"ThrottlingRateLimit": rate, "ThrottlingBurstLimit": int(burst)}
            for route, (rate, burst) in wanted.items()
        }
        default = settings.pop(OTHER_ROUTES)
        self._gateway.update_stage(
            ApiId=self._api, StageName=_STAGE, DefaultRouteSettings=default, RouteSettings=settings
        )
        return True

    def _set_distribution(self, *, enabled: bool) -> bool:
        found = self._cloudfront.get_distribution_config(Id=self._site)
        config = found["DistributionConfig"]
        if config["Enabled"] == enabled:
            return False
        config["Enabled"] = enabled
        self._cloudfront.update_distribution(
            Id=self._site, IfMatch=found["ETag"], DistributionConfig=config
        )
        return True
