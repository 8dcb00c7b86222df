"""Usage: python -m tools.aws COMMAND [STACK] [options]"""

import argparse
import io
import sys

from botocore.exceptions import BotoCoreError, ClientError

from deucejack_local.failure import Failure, Parser, failures_as_one_line
from tools.aws.account import with_advice
from tools.aws.deploy import deploy
from tools.aws.destroy import destroy
from tools.aws.emulator import emulate
from tools.aws.pages import local_pages, publish_pages
from tools.aws.rehearse import rehearse
from tools.aws.spending import (
    guard_here,
    pause,
    print_estimate,
    resume,
    warn_if_nobody_is_told,
)
from tools.aws.stack import Stack


def main() -> None:
    arguments = _parser().parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)  # so that a log shows each step as it starts
    with failures_as_one_line():
        try:
            _run(arguments)
        except (BotoCoreError, ClientError) as error:
            raise Failure(with_advice(str(error))) from None


def _parser() -> argparse.ArgumentParser:
    parser = Parser()
    commands = parser.add_subparsers(dest="command", required=True)
    for name in ("deploy", "publish", "status", "pause", "resume", "destroy", "emulate"):
        command = commands.add_parser(name)
        command.add_argument("stack")
        command.add_argument("parameters", nargs="*", metavar="NAME=VALUE")
        command.add_argument("--delete-data", default="", metavar="yes")
        command.add_argument("--port", type=int, default=4566)
    commands.add_parser("rehearse").add_argument("--confirm", default="", metavar="yes")
    return parser


def _run(arguments: argparse.Namespace) -> None:
    if arguments.command == "rehearse":
        rehearse(confirmed=_is_yes("CONFIRM", arguments.confirm))
        return
    delete_data = _is_yes("DELETE_DATA", arguments.delete_data)
    if arguments.command == "emulate":
        emulate(arguments.stack, arguments.parameters, arguments.port)
        return
    stack = Stack.connect(arguments.stack)
    match arguments.command:
        case "deploy":
            deploy(stack, arguments.parameters)
        case "publish":
            publish_pages(stack, local_pages())
            print(f"Deucejack is at {stack.outputs()['SiteUrl']}")
        case "status":
            print_estimate(stack, guard_here(stack).status())
            warn_if_nobody_is_told(stack)
        case "pause":
            print_estimate(stack, pause(stack))
        case "resume":
            print_estimate(stack, resume(stack))
        case "destroy":
            destroy(stack, delete_data=delete_data)


def _is_yes(variable: str, value: str) -> bool:
    if value not in ("", "no", "yes"):
        raise Failure(f"{variable} must be yes or no, not {value!r}.")
    return value == "yes"


if __name__ == "__main__":
    main()
