"""The docs' examples run, and their links lead somewhere."""

import os
import re
import subprocess
import sys
from pathlib import Path
from textwrap import indent

import pytest

from tests.support.commands import example
from tests.support.sandbox import REPO
from tests.support.servers import DEUCEJACK

PAGES = [REPO / "README.md", *sorted(REPO.glob("docs/*.md"))]
DOCTESTED = [REPO / "README.md", REPO / "docs/library.md"]  # by tests/unit/test_library.py
FILE_NAMED = r"# (\S+\.(?:py|yaml))\n"  # the first line of an excerpt
JACK_GAME = """
curl -s -c jar -X POST localhost:8080/jack/start
curl -s -b jar -X POST localhost:8080/jack/move/stand
"""


@pytest.fixture
def run(shared_server, data_file, tmp_path):
    """Runs a script in a folder that stands for a checkout, with any long simulation cut short."""
    for name in ("events", "examples"):
        (tmp_path / name).symlink_to(REPO / name)
    (tmp_path / ".venv").symlink_to(sys.prefix)
    env = os.environ | {"PATH": f"{Path(DEUCEJACK).parent}:{os.environ['PATH']}"}

    def output_of(script, shell="sh"):
        script = re.sub(r"(http://)?localhost:8080", shared_server.url, script)
        script = re.sub(r"(--rounds|--evenings) \d+", r"\1 5", script)
        command = [shell, "-ec", script]
        return subprocess.check_output(command, cwd=tmp_path, env=env, text=True, timeout=120)

    return output_of


def test_the_readmes_game(run):
    output = run(example("README.md", "casino/start"))
    assert '"code"' not in output
    assert '"best": "double"' in output
    assert '"bank": 1040' in output
    assert "casino deal 1: unproved: a practice deal" in output


def test_a_whole_shoe_by_curl(run):
    output = run(example("docs/api.md", "shuffleNext"))
    assert "casino deal 30: ok" in output
    assert "0 unproved, 0 failed" in output


def test_a_challenge_by_curl(run):
    output = run(example("docs/challenges.md", "curl"))
    assert ('"code"' in output, "evLost\n1,Team 4," in output) == (False, True)


def test_verifying_a_saved_history(run):
    assert "jack deal 1: ok" in run(JACK_GAME + example("docs/fairness.md", "deals.json"))


def test_the_bot_by_the_coach_and_by_a_file(run):
    for script in example("docs/api.md", "bot.py"), example("docs/simulating.md", "bot.py"):
        results = re.search(r"Won (\d+), lost (\d+), drew (\d+)", run(script)).groups()
        assert sum(map(int, results)) == 20


def test_the_shuffle_and_the_shoe_in_a_few_lines(capsys):
    for code in example("docs/fairness.md", "cards.sort"), example("docs/fairness.md", "shoe.pop"):
        exec(code, {})
        assert code.endswith(f"# {capsys.readouterr().out}")


def test_comparing_two_strategies(run):
    assert re.search(r"[12] +examples/hi_lo.py", run(example("docs/simulating.md", "--seed")))


def test_evenings_with_a_plot_and_a_table(run, tmp_path):
    assert "Ruin" in run(example("docs/simulating.md", "--evenings"))
    assert "examples/martingale.py" in (tmp_path / "table.csv").read_text()
    assert (tmp_path / "banks.png").read_bytes().startswith(b"\x89PNG")


def test_a_tournament_with_the_strategy_shown(run, tmp_path):
    (tmp_path / "teams/red").mkdir(parents=True)
    (tmp_path / "teams/red/strategy.py").write_text(example("docs/simulating.md", "def move"))
    assert re.search(r"[12] +teams/red/strategy.py", run(example("docs/teaching.md", "teams/")))


def test_ranking_and_planning_from_python(capsys):
    exec(re.sub(r"rounds=\w+", "rounds=50", example("docs/library.md", "def timid")), {})
    assert re.search(r"[12] +timid", capsys.readouterr().out)


def test_asking_the_route_for_a_plan(run):
    assert '"bring"' in run(example("docs/counting.md", "casino/plan?"))


def test_invoking_a_function(run):
    assert run(example("README.md", "deucejack invoke")).count('"statusCode": 200') == 1


def test_restoring_a_backup(run, player, monkeypatch, tmp_path):
    dealt = player.ok("jack/start")
    run(example("docs/operating.md", "restored.db"))
    monkeypatch.setenv("DEUCEJACK_DB", str(tmp_path / "restored.db"))
    assert player.ok("jack/state")["fairness"] == dealt["fairness"]


def test_turning_on_completion(run):
    script = example("docs/commands.md", "_COMPLETE") + "complete -p"
    assert run(script, "bash").endswith(" deucejack\n")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_an_excerpt_is_in_the_file_that_it_names(page):
    """It may be indented less, and have a line of `...` where it leaves some out."""
    for path, excerpt in re.findall(rf"```\w+\n{FILE_NAMED}(.*?)```", page.read_text(), re.DOTALL):
        real = (REPO / path).read_text()
        for part in excerpt.split("...\n"):
            assert any(indent(part, " " * depth) in real for depth in range(0, 17, 2)), (path, part)


def test_the_readmes_handler_is_whole():
    assert example("README.md", "@endpoint").endswith(
        (REPO / "functions/jack_hit/app.py").read_text()
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_every_example_is_run_or_says_what_it_needs():
    """Put a line such as `<!-- needs: Docker -->` above a block that no test can run."""
    tests = "".join(file.read_text() for file in REPO.glob("tests/*/test_*.py"))
    calls = re.findall(r'example\(\s*"(\S+\.md)",\s*"([^"]+)"', tests)
    tested = {example(page, containing) for page, containing in calls}
    blocks = r"(.*)\n *```(?:sh|python)\n((?s:.*?))```"
    assert not [
        (page.name, code)
        for page in PAGES
        for above, code in re.findall(blocks, page.read_text())
        if code not in tested
        and not re.match(FILE_NAMED, code)
        and not (code.startswith(">>>") and page in DOCTESTED)
        and not re.fullmatch(r" *<!-- needs: .+ -->", above)
    ]
