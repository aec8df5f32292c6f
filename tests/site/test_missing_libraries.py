"""A browser has no astropy, matplotlib or threads."""

import csv
import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from cosmos_lab import cli
from cosmos_lab.classroom.lessons.lesson_file import course
from tests.paths import ROOT

BLOCKED = """
import json, sys, threading
sys.modules.update(astropy=None, matplotlib=None, highspy=None)
threading.Thread.start = None
from tests.site.student import *
print(json.dumps({}))
"""


@pytest.fixture(params=["blocked", pytest.param("pyodide", marks=pytest.mark.full)])
def run(request):
    """Evaluates an expression beside the functions of student.py."""

    def blocked(call):
        printed = subprocess.check_output([sys.executable, "-c", BLOCKED.format(call)], cwd=ROOT)
        return json.loads(printed.splitlines()[-1])

    if request.param == "blocked":
        return blocked
    pyodide = request.getfixturevalue("pyodide")
    return lambda call: pyodide(f"from tests.site.student import *\n{call}")


def test_every_lesson_can_be_finished_and_marked(run):
    sheet, report = run("finish_and_mark_every_lesson()")
    (row,) = csv.DictReader(sheet.splitlines())
    marks = [mark for heading, mark in row.items() if "(out of" in heading]
    assert len(marks) >= len(course())
    assert (row["Missing"], row["Notes"]) == ("", "")
    assert "Ada" in report


def test_every_tool_shows_and_downloads(run):
    shown, (year, months, night) = run("use_every_tool()")
    assert all(shown)
    assert (len(year.splitlines()) - 1, len(months.splitlines()) - 1) in [(365, 12), (366, 12)]
    assert "moon_altitude_deg" in night


def test_what_needs_them_says_so_and_says_where_it_works(run):
    said = run("refusals()")
    for refusal, library in zip(said, ["matplotlib"] * 2 + ["astropy"] * 2, strict=True):
        assert f"needs {library}" in refusal
        assert "It works in JupyterLab" in refusal


def test_the_print_command_says_so_too(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    result = CliRunner().invoke(cli.main, ["print", "cards", "-o", str(tmp_path / "cards.pdf")])
    assert (result.exit_code, "needs matplotlib" in result.output) == (1, True)
