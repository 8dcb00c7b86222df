"""Usage: python -m deucejack_local.aws {deploy,publish,destroy} STACK [options]"""

import argparse

from botocore.exceptions import BotoCoreError, ClientError

from deucejack_local.aws.commands import deploy, destroy, publish
from deucejack_local.aws.stack import Stack
from deucejack_local.failure import Failure, failures_as_one_line


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["deploy", "publish", "destroy"])
    parser.add_argument("stack")
    parser.add_argument("parameters", nargs="*", metavar="NAME=VALUE")
    parser.add_argument("--delete-data", default="", metavar="yes")
    arguments = parser.parse_args()
    with failures_as_one_line():
        if arguments.delete_data not in ("", "no", "yes"):
            raise Failure(f"DELETE_DATA must be yes or no, not {arguments.delete_data!r}.")
        try:
            stack = Stack.connect(arguments.stack)
            match arguments.command:
                case "deploy":
                    deploy(stack, arguments.parameters)
                case "publish":
                    print(f"Deucejack is at {publish(stack)}")
                case "destroy":
                    destroy(stack, delete_data=arguments.delete_data == "yes")
        except (BotoCoreError, ClientError) as error:
            raise Failure(str(error)) from None


if __name__ == "__main__":
    main()
