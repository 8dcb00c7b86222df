"""The docs' examples run, and their links lead somewhere."""

import re
import subprocess
import sys

import pytest

from tests.support.sandbox import REPO
from tests.support.servers import DEUCEJACK, Server

PAGES = [REPO / "README.md", *sorted(REPO.glob("docs/*.md"))]


def example(page, containing):
    blocks = re.findall(r"```\w+\n(.*?)```", (REPO / page).read_text(), re.DOTALL)
    return next(block for block in blocks if containing in block)


def test_the_readmes_game(tmp_path):
    with Server({"DEUCEJACK_DB": "games.db"}) as server:
        script = example("README.md", "curl").replace("localhost:8080", server.url)
        script = script.replace(".venv/bin/deucejack", DEUCEJACK)
        output = subprocess.check_output(["sh", "-ec", script], cwd=tmp_path, text=True)
    assert '"code"' not in output
    assert "Games played: 1" in output
    assert "jack deal 1: ok" in output


def test_the_shuffle_in_five_lines():
    code = example("docs/fairness.md", "hmac")
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert code.endswith(f"# {printed}")


def test_the_handler_shown_is_the_real_one():
    real = (REPO / "functions/jack_hit/app.py").read_text()
    assert example("docs/architecture.md", "@endpoint") in real


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
