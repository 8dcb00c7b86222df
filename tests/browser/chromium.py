"""Finds Chromium. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

SHELL = "chromium-headless-shell"  # it runs the tests in about half the time of the full browser
CHOSEN = os.environ.get("DEUCEJACK_CHROMIUM", "")
NAMES = (CHOSEN, SHELL, "chromium", "google-chrome", "chromium-browser")

# A test ends before an optimising compiler or a spare process could pay for itself.
FRUGAL = (
    "--js-flags=--max-lazy,--no-opt,--no-maglev,--no-sparkplug,--single-threaded-gc",
    "--disable-site-isolation-trials",
    "--disable-features=SpareRendererForSitePerProcess,RenderDocument,"
    "ProactivelySwapBrowsingInstance",
    "--in-process-gpu",
    "--disable-gpu",
)


def find_chromium(playwright: Playwright) -> str | None:
    on_path = next(filter(None, map(shutil.which, NAMES)), None)
    downloaded = playwright.chromium.executable_path
    return on_path or (downloaded if Path(downloaded).exists() else None)


def install_from_apt() -> None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(["apt-get", "install", "-y", "-qq", SHELL], check=False)


if __name__ == "__main__":
    if not (CHOSEN or shutil.which(SHELL)):
        install_from_apt()
    with sync_playwright() as driver:
        if not find_chromium(driver):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
        if not find_chromium(driver):
            sys.exit("Chromium could not be installed. Put it on PATH, or set DEUCEJACK_CHROMIUM.")
