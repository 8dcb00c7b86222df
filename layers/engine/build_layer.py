"""Builds the engine layer into the folder given, trimmed for cold starts. Run under Python 3.13.

The trimming leans on the pinned versions in requirements.txt. tests/deploy plays whole games on
the result, so an upgrade that breaks it fails there.
"""

import compileall
import gzip
import json
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from py_compile import PycInvalidationMode
from typing import Any

SOURCE = Path(__file__).parent
BUILD_TIME_ONLY = ("__pycache__", "solver.py", "table_builder.py")
OPERATIONS = {
    "GetItem",
    "BatchGetItem",
    "Query",
    "PutItem",
    "TransactWriteItems",
    "DescribeEndpoints",
}


def build(target: Path) -> None:
    install_requirements(target)
    shutil.copytree(
        SOURCE / "deucejack", target / "deucejack", ignore=shutil.ignore_patterns(*BUILD_TIME_ONLY)
    )
    keep_only_dynamodb(target / "botocore/data")
    drop_s3_transfers(target)
    shutil.rmtree(target / "boto3/data")  # models for boto3.resource, which we do not use
    shutil.rmtree(target / "bin", ignore_errors=True)
    # This file imports a class for every AWS event source. We import the one that we need.
    (target / "aws_lambda_powertools/utilities/data_classes/__init__.py").write_text("")
    # /opt is read-only and zip files blur timestamps, so ship bytecode that is never rechecked.
    if not compileall.compile_dir(
        target, ddir="/opt/python", quiet=1, invalidation_mode=PycInvalidationMode.UNCHECKED_HASH
    ):
        sys.exit("The layer did not compile.")


def install_requirements(target: Path) -> None:
    # Every package is pure Python, so one build serves both architectures.
    with tempfile.TemporaryDirectory() as tools:
        venv.create(tools, with_pip=True, symlinks=True)
        install = [f"{tools}/bin/python", "-m", "pip", "install", "--quiet", "--no-compile"]
        packages = ["--no-deps", "--requirement", str(SOURCE / "requirements.txt")]
        subprocess.run([*install, *packages, "--target", str(target)], check=True)


def keep_only_dynamodb(data: Path) -> None:
    """botocore lists every service's folder and parses every service's endpoints at start-up."""
    for service in data.iterdir():
        if service.is_dir() and service.name != "dynamodb":
            shutil.rmtree(service)

    endpoints = take_json(data, "endpoints.json")
    for partition in endpoints["partitions"]:
        services = partition["services"]
        partition["services"] = {name: services[name] for name in {"dynamodb"} & services.keys()}
    write_json(data / "endpoints.json", endpoints)

    folder = data / "dynamodb/2012-08-10"
    model = take_json(folder, "service-2.json")
    model["operations"] = {name: model["operations"][name] for name in sorted(OPERATIONS)}
    write_json(folder / "service-2.json", without_documentation(model))


def drop_s3_transfers(target: Path) -> None:
    """boto3 imports all of s3transfer, and multiprocessing with it, to test for one S3 feature."""
    compat, line = target / "boto3/compat.py", "from s3transfer.manager import TransferConfig\n"
    source = compat.read_text()
    if line not in source:
        sys.exit("boto3/compat.py has changed: update drop_s3_transfers in build_layer.py.")
    compat.write_text(source.replace(line, "TransferConfig = None  # removed by Deucejack\n"))
    for folder in target.glob("s3transfer*"):
        shutil.rmtree(folder)


def without_documentation(node: Any) -> Any:
    if not isinstance(node, dict):
        return node
    return {
        key: without_documentation(part) for key, part in node.items() if key != "documentation"
    }


def take_json(folder: Path, name: str) -> Any:
    """Read and remove a data file, which botocore may have shipped gzipped."""
    (path,) = folder.glob(f"{name}*")
    data = path.read_bytes()
    path.unlink()
    return json.loads(gzip.decompress(data) if path.suffix == ".gz" else data)


def write_json(path: Path, content: Any) -> None:
    path.write_text(json.dumps(content, separators=(",", ":")))


if __name__ == "__main__":
    build(Path(sys.argv[1]))
