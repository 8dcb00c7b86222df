"""The `deucejack` command. Each subcommand imports what it needs only when it runs."""

import argparse
import os
import sys
from importlib.metadata import version

from deucejack.games import GAMES
from deucejack_local.data_file import choose_data_file
from deucejack_local.failure import Failure, Parser, failures_as_one_line


def main() -> None:
    # These two read their own options, which come from the games.
    has_own_options = sys.argv[1:2] in (["simulate"], ["plan"])
    arguments = _parser().parse_args(sys.argv[1:2] if has_own_options else None)
    # The solver's matrices are too small to share between threads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    choose_data_file()
    with failures_as_one_line():
        match arguments.command:
            case "serve":
                from deucejack_local.server.serve import serve

                port = _port(arguments.port or os.environ.get("PORT") or "8080")
                serve(arguments.host, port, reload=arguments.reload, throttle=arguments.throttle)
            case "verify":
                from deucejack_local.verify.report import verify_file

                sys.exit(0 if verify_file(arguments.file) else 1)
            case "simulate":
                from deucejack_local.simulate.report import simulate

                sys.exit(0 if simulate(sys.argv[2:]) else 1)
            case "plan":
                from deucejack_local.plan.report import plan

                plan(sys.argv[2:])
            case "invoke":
                from deucejack_local.invoke import invoke_function

                invoke_function(
                    arguments.function, arguments.event, arguments.session, arguments.challenge
                )
            case "create-table":
                from deucejack_local.table import create_configured_table

                create_configured_table(on_aws=arguments.on_aws)
            case "export":
                from deucejack_local.transfer.exporting import export_store

                export_store(arguments.file, force=arguments.force)
            case "import":
                from deucejack_local.transfer.importing import import_file

                import_file(arguments.file)
            case "host-key":
                from deucejack_local.host_key import new_host_key

                print(new_host_key(arguments.challenge))


def _parser() -> argparse.ArgumentParser:
    parser = Parser(
        "deucejack", description=f"Serves and checks games of {', '.join(GAMES.values())}."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('deucejack')}")
    commands = parser.add_subparsers(dest="command", required=True)

    serve = commands.add_parser("serve", help="serve the pages and the API")
    serve.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    serve.add_argument("--port", help="default: $PORT, or 8080; 0 takes any free port")
    serve.add_argument(
        "--reload", action="store_true", help="restart when a handler or the layer changes"
    )
    serve.add_argument(
        "--throttle",
        action=argparse.BooleanOptionalAction,
        help="apply the template's rate limits; default: on any address but loopback",
    )

    verify = commands.add_parser("verify", help="recheck saved deals, offline")
    verify.add_argument("file", help="a history page or one deal, as JSON; - for standard input")

    commands.add_parser("simulate", help="rank strategies by playing them offline")
    commands.add_parser("plan", help="say what counting cards is worth at a table")

    invoke = commands.add_parser("invoke", help="call one function with an event, without Docker")
    invoke.add_argument("function", help="as in the template (JackStartFunction), or its folder")
    invoke.add_argument("-e", "--event", help="an HTTP API event file; - for standard input")
    invoke.add_argument("--session", help="a session id to send in place of the event's")
    invoke.add_argument(
        "--challenge", metavar="ID", help="a challenge's id to send in place of CHALLENGE_ID"
    )

    table = commands.add_parser("create-table", help="create $DEUCEJACK_TABLE in a local DynamoDB")
    table.add_argument("--on-aws", action="store_true", help="allow creating it in AWS itself")

    store = "The store is the table $DEUCEJACK_TABLE, or else the SQLite file $DEUCEJACK_DB."
    export = commands.add_parser("export", help="save all stored data to a file", epilog=store)
    export.add_argument("file", help="the file to write, such as backup.jsonl")
    export.add_argument("--force", action="store_true", help="replace any store's export")
    merge = commands.add_parser("import", help="add an export's data to the store", epilog=store)
    merge.add_argument("file", help="a file that `deucejack export` wrote")
    host = commands.add_parser("host-key", help="make a host key for a challenge", epilog=store)
    host.add_argument("challenge", help="its id, its code, or any link to it")
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise Failure(f"The port must be a number from 0 to 65535, not {text!r}.")
    return int(text)
