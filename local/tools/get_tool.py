"""Usage: get_tool.py FOLDER SPEC... Installs programs from conda-forge, with no need of root."""

import asyncio
import os
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve


async def get(folder: Path, specs: list[str]) -> None:
    records = await solve(["conda-forge"], specs, virtual_packages=VirtualPackage.detect())
    await install(records, folder, show_progress=False)


if __name__ == "__main__":
    _, folder_name, *wanted = sys.argv
    print(f"Getting {wanted[0]} into {folder_name}", flush=True)
    try:
        asyncio.run(get(Path(folder_name), wanted))
    except Exception as error:
        sys.exit(
            f"Could not get {wanted[0]}, so install it yourself: {' '.join(str(error).split())}"
        )
    os._exit(0)  # rattler's threads can crash the interpreter as it shuts down
