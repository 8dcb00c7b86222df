"""Finds Chromium. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = (os.environ.get("DEUCEJACK_CHROMIUM", ""), "chromium", "google-chrome", "chromium-browser")


def find_chromium(playwright):
    on_path = next(filter(None, map(shutil.which, NAMES)), None)
    downloaded = playwright.chromium.executable_path
    return on_path or (downloaded if Path(downloaded).exists() else None)


def install():
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=False)
    if not shutil.which("chromium"):
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)


if __name__ == "__main__":
    with sync_playwright() as driver:
        if not find_chromium(driver):
            install()
        if not find_chromium(driver):
            sys.exit("Chromium could not be installed. Put it on PATH, or set DEUCEJACK_CHROMIUM.")
