"""A warm move's time, calls and memory, after 1,000 games and after 100,000."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

from benchmarks.report import BUILD, print_table
from tests.support.runtime import PYTHON, lambda_environment
from tests.support.sandbox import REPO, leave_aws_out_of_reach


def main() -> None:
    leave_aws_out_of_reach()
    with tempfile.TemporaryDirectory() as scratch:
        env = os.environ | lambda_environment(BUILD, "JackStartFunction")
        on_lambda = {"AWS_LAMBDA_FUNCTION_NAME": env.pop("AWS_LAMBDA_FUNCTION_NAME")}
        stores = {
            "DynamoDB": {"DEUCEJACK_TABLE": "games", **on_lambda},
            "SQLite": {"DEUCEJACK_DB": f"{scratch}/games.db"},
        }
        for title, store in stores.items():
            command = [
                PYTHON,
                str(REPO / "benchmarks/warm_worker.py"),
                str(BUILD),
                f"{scratch}/out",
            ]
            subprocess.run(command, env=env | store, stdout=subprocess.DEVNULL, check=True)
            early, late = json.loads(Path(scratch, "out").read_text())
            print_table(
                [title, "1,000 games", "100,000 games", "Ratio"],
                [
                    (name, f"{a:.2f}", f"{late[name]:.2f}", f"{late[name] / a:.2f}")
                    for name, a in early.items()
                ],
            )


if __name__ == "__main__":
    main()
