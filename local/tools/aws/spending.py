"""Runs a stack's spending guard, and puts its report into words."""

from collections.abc import Callable
from datetime import UTC, datetime

from deucejack.spending.deployment import Deployment
from deucejack.spending.guard import Guard, Report
from deucejack.spending.switches import API, DISTRIBUTION
from deucejack_local.failure import Failure
from tools.aws.stack import Stack

_BOTH_SWITCHES = [API, DISTRIBUTION]


def guard_here(stack: Stack) -> Guard:
    """Runs on this machine, since a flood can leave the account with no Lambda to spare."""
    stack.outputs()  # says so if there is no stack
    deployment = Deployment.look_up(stack.name, stack.aws)
    if "OperatorsOrder" not in deployment.resources:
        raise Failure(f"{stack.name} has no spending guard that can pause it. Run `make deploy`.")
    return Guard(deployment, datetime.now(UTC))


def pause(stack: Stack) -> Report:
    """Switches the site off until `resume`. CloudFront takes some minutes more to follow."""
    return _insist(stack, Guard.pause, off=_BOTH_SWITCHES)


def resume(stack: Stack) -> Report:
    """Switches the site on. CloudFront takes some minutes more to follow."""
    return _insist(stack, Guard.resume, off=[])


def _insist(stack: Stack, order: Callable[[Guard], Report], off: list[str]) -> Report:
    # Twice, since a run of the guard that was already under way can undo the first.
    for _ in range(2):
        report = order(guard_here(stack))
        if report["off"] == off:
            return report
    raise Failure(f"`make {order.__name__}` did not take effect. {limit_in_words(stack, report)}")


def ask_guard(stack: Stack) -> Report:
    report: Report = stack.run_scheduled("SpendingGuardFunction")
    return report


def print_estimate(stack: Stack, report: Report) -> None:
    print(f"{stack.name} has cost about ${report['spent']:,.2f} so far in {report['month']} (UTC).")
    for service, dollars in report["services"].items():
        print(f"  {service:<12}{f'${dollars:,.2f}':>12}")
    print(limit_in_words(stack, report))


def warn_if_nobody_is_told(stack: Stack) -> None:
    """Asks SNS, since AlarmEmail may be unconfirmed, and others may have subscribed by hand."""
    topic = stack.resources()["AlarmTopic"]
    pages = stack.aws.client("sns").get_paginator("list_subscriptions_by_topic")
    listed = [one for page in pages.paginate(TopicArn=topic) for one in page["Subscriptions"]]
    # Until it is confirmed, and once it is cancelled, a subscription has a word for its ARN.
    if any(one["SubscriptionArn"].startswith("arn:") for one in listed):
        return
    if address := stack.parameters().get("AlarmEmail"):
        remedy = (
            f"{address} is not confirmed. Follow the link that AWS sent there, or get another with "
            f"`aws sns subscribe --region {stack.aws.region_name} --topic-arn {topic} "
            f"--protocol email --notification-endpoint {address}`."
        )
    else:
        remedy = f"Run `make deploy STACK={stack.name} PARAMETERS=AlarmEmail=you@example.com`."
    print(f"Warning: NOBODY would be told of a pause or an alarm. {remedy}")


def limit_in_words(stack: Stack, report: Report) -> str:
    limit, named = f"${report['limit']:,.2f}", f"STACK={stack.name}"
    match report["off"], report["cause"]:
        case [], None if not report["limit"]:
            return (
                "The site is open. It has NO spending limit, and anyone can run up its bill. Set "
                f"one with `make deploy {named} PARAMETERS=MonthlyLimit=25`."
            )
        case [], None if report["ceiling"] > report["limit"]:
            return (
                f"The site is open. It was resumed with {limit} more to spend, so this month it "
                f"pauses again at ${report['ceiling']:,.2f}. A new MonthlyLimit would replace that."
            )
        case [], None:
            return f"The site is open, and pauses if it costs {limit} in a month."
        case [], "limit":
            return (
                f"The site is still open, but it has reached its limit of {limit}. The guard "
                "pauses it on its next run."
            )
        case [], "operator":
            return f"The site is open, although it was told to pause. Run `make pause {named}`."
        case off, _ if off != _BOTH_SWITCHES:
            return (
                f"The site is HALF PAUSED: only its {' and its '.join(off)} "
                f"{'are' if off[1:] else 'is'} off. Run `make pause {named}` or "
                f"`make resume {named}`."
            )
        case _, "operator":
            return f"The site is PAUSED by `make pause`, until you run `make resume {named}`."
        case _, "limit":
            return (
                f"The site is PAUSED, because it has reached its limit of {limit}. Wait for next "
                f"month, raise MonthlyLimit, or run `make resume {named}` to allow {limit} more."
            )
        case _:
            return (
                "The site is PAUSED, although neither its limit nor `make pause` calls for that "
                f"now. `make resume {named}` opens it."
            )
