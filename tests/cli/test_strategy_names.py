"""A strategy's name and words stay text, in the terminal, the CSV and the plot."""

import csv
import os
from xml.etree import ElementTree

FLAT = "def bet(state): return 10"


def test_nothing_moves_the_cursor_forges_a_row_or_is_a_formula(deucejack, saved, tmp_path):
    names = ["\x1b[2J.py", "a\n   1  winner.py", "\t=1+1.py", " =2+2.py"]
    loud = 'print("\\x1b[2J")\ndef bet(state): raise ValueError("\\x1b[2J\\n=3+3")'
    files = [*(saved(name, FLAT) for name in names), saved("\x1b[H.py", loud)]
    result = deucejack("simulate", *files, "--rounds", 2, "--csv", "a.csv", "--plot", "a.svg")
    said = result.stdout + result.stderr
    assert all(line.isprintable() for line in said.split("\n"))
    assert len(result.stdout.split("\n\n")[1].splitlines()) == 1 + len(names)
    assert "\n=3+3" not in said
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    shown = [r"\x1b[2J.py", r"a\n   1  winner.py", r"\t=1+1.py", "' =2+2.py", r"\x1b[H.py"]
    assert [row["name"] for row in rows] == shown
    assert rows[-1]["error"].isprintable()
    ElementTree.parse(tmp_path / "a.svg")
    assert "\x1b" not in deucejack("simulate", "basic", "-\x1b[2J.py").stderr


def test_names_that_the_terminal_or_the_font_lacks_are_told_apart(deucejack, saved, tmp_path):
    files = [saved(name, FLAT) for name in ("李明.py", "王芳.py", os.fsdecode(b"caf\xe9.py"))]
    options = "--rounds", 2, "--csv", "a.csv", "--plot", "a.svg"
    result = deucejack("simulate", *files, *options, PYTHONIOENCODING="cp1252")
    assert (result.returncode, result.stderr) == (0, "")
    for spelt_out in (r"\u674e\u660e.py", r"\u738b\u82b3.py", r"caf\udce9.py"):
        assert spelt_out in result.stdout
        assert spelt_out in (tmp_path / "a.svg").read_text()
    assert "李明.py" in (tmp_path / "a.csv").read_text("utf-8")


def test_wide_letters_keep_the_columns_in_line(deucejack, saved):
    files = saved("李明.py", FLAT), saved("abcd.py", FLAT)
    result = deucejack("simulate", *files, "--rounds", 2, PYTHONIOENCODING="utf-8")
    wide, plain = result.stdout.splitlines()[3:5]
    assert wide.partition("李明")[2] == plain.partition("abcd")[2]
