"""For comparison: a start as it is usually written, with a resolver, validation and a resource."""

import os
from typing import Any

import boto3
from aws_lambda_powertools import Logger, Metrics
from aws_lambda_powertools.event_handler import APIGatewayHttpResolver

logger, metrics = Logger(), Metrics(namespace="Usual")
app = APIGatewayHttpResolver(enable_validation=True)
table = boto3.resource("dynamodb").Table(os.environ["DEUCEJACK_TABLE"])


@app.post("/jack/start")
def start() -> dict[str, str]:
    table.put_item(Item={"pk": "session", "sk": "session"})
    return {"whoseTurn": "user"}


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    return app.resolve(event, context)
