"""Makes a Lambda handler from a function of a request. Parsing, errors and logs live here."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from aws_lambda_powertools.utilities.data_classes.api_gateway_proxy_event import (
    APIGatewayProxyEventV2,
)

from deucejack import start_up
from deucejack.api.problems import problem_for, problem_response
from deucejack.api.request import Field, Request, parse_request
from deucejack.api.response import Json, Response
from deucejack.api.telemetry import logger
from deucejack.storage.deadline import storage_deadline

Answer = Callable[[Request], Response]


@dataclass(frozen=True)
class Endpoint:
    route: str
    fields: tuple[Field[Any], ...]
    answer: Answer

    def __call__(self, raw_event: Json, context: object) -> Json:
        started = time.perf_counter()
        event = APIGatewayProxyEventV2(raw_event)
        facts: Json = {"route": self.route, "request_id": getattr(context, "aws_request_id", None)}
        try:
            with storage_deadline():
                response = self.answer(parse_request(event, self.route, self.fields))
        except Exception as error:
            problem = problem_for(error)
            response = problem_response(problem, error)
            facts["code"] = problem.code  # not the detail, which quotes the player's input
            if problem.status >= 500:
                logger.exception("request failed", extra=facts)
        facts |= {"status": response.status, "ms": round((time.perf_counter() - started) * 1000, 2)}
        logger.info("request", extra=facts)
        return response.result(https=event.headers.get("x-forwarded-proto") != "http")


def endpoint(route: str, *fields: Field[Any]) -> Callable[[Answer], Endpoint]:
    """Declare the route that a function serves and the fields that it takes."""
    start_up.finish()
    return lambda answer: Endpoint(route, fields, answer)
