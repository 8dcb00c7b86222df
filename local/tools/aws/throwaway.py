"""A stack with a fresh name, which is destroyed with its data however its use ends."""

import secrets
import signal
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from typing import Any

from botocore.exceptions import BotoCoreError, ClientError

from deucejack_local.failure import Failure
from tools.aws.destroy import destroy
from tools.aws.stack import Stack


def unused_stack() -> Stack:
    stack = Stack.connect(f"rehearsal-{secrets.token_hex(6)}")
    if stack.status() is not None or stack.table_exists():
        raise Failure(f"{stack.name} or its table exists already, and was left alone. Try again.")
    return stack


@contextmanager
def thrown_away(stack: Stack) -> Iterator[None]:
    by_hand = f"make destroy STACK={stack.name} DELETE_DATA=yes"
    print(f"If this is killed before it can clean up, run: {by_hand}")
    try:
        with _on_being_stopped(signal.default_int_handler):
            _create_code_bucket(stack)
            yield
    except (BotoCoreError, ClientError, Failure) as failure:
        # Said now, since cleaning up is slow and may have a failure of its own to report.
        print(f"The rehearsal failed: {failure}")
        raise
    finally:
        with _on_being_stopped(signal.SIG_IGN):
            try:
                _destroy_unwatched(stack)
            except (BotoCoreError, ClientError, Failure) as failure:
                raise Failure(
                    f"Cleaning up failed, so THE STACK MAY STILL COST MONEY. Run `{by_hand}`. "
                    f"{failure}"
                ) from None


def _create_code_bucket(stack: Stack) -> None:
    region = stack.aws.region_name
    # S3 refuses to be told its default region.
    where: Any = {"CreateBucketConfiguration": {"LocationConstraint": region}}
    stack.aws.client("s3").create_bucket(
        Bucket=str(stack.own_code_bucket), **({} if region == "us-east-1" else where)
    )


def _destroy_unwatched(stack: Stack) -> None:
    """Holds its output back, since Ctrl-C or a closed terminal may have ended whatever read it."""
    with suppress(OSError):
        print(f"Destroying {stack.name}. This takes minutes, and Ctrl-C does not stop it.")
    with tempfile.TemporaryFile("w+") as output:
        with redirect_stdout(output):
            destroy(stack, delete_data=True)
        output.seek(0)
        with suppress(OSError):
            print(output.read(), end="")


@contextmanager
def _on_being_stopped(handler: Callable[..., object] | signal.Handlers) -> Iterator[None]:
    with ExitStack() as restore:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            restore.callback(signal.signal, number, signal.signal(number, handler))
        yield
