import shutil
import sys
from types import SimpleNamespace

import nbformat
import pytest
from click.testing import CliRunner
from tornado.web import HTTPError

from cosmos_lab import cli
from cosmos_lab.app import server
from cosmos_lab.app.contents import add_contents, entries
from cosmos_lab.app.prelaunch import prepare_page
from cosmos_lab.bundled import LESSONS
from cosmos_lab.classroom.lessons.lesson_file import course


@pytest.fixture
def start(monkeypatch, tmp_path):
    """Runs the command, as far as listening. The browser tests go on from there."""
    started = []
    monkeypatch.setenv("JUPYTER_PATH", "")
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr(server.App, "start", lambda self: started.append(self))

    def run(*options):
        result = CliRunner().invoke(cli.main, ["app", "--folder", str(tmp_path), *options])
        assert result.exit_code == 0, result.output
        return started[-1], result.output

    return run


def test_it_is_for_this_computer_only_whatever_a_stray_file_says(start, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "voila.json").write_text('{"Voila": {"ip": "0.0.0.0"}}')
    app, said = start("--port", "8123", "--no-browser")
    assert (app.ip, app.port, app.open_browser) == ("127.0.0.1", 8123, False)
    assert app.root_dir == str(tmp_path.resolve())
    assert app.tornado_settings == {"allow_remote_access": False}
    assert "Only this computer" in said


@pytest.mark.parametrize("host", ["0.0.0.0", "", "::", "192.0.2.7", "room-12"])
def test_any_other_host_comes_with_a_warning(start, host):
    app, said = start("--host", host)
    assert (app.ip, "There is no password" in said) == (host, True)
    assert "Only this computer" not in said


def test_an_address_that_cannot_be_used_is_refused(start, monkeypatch, tmp_path):
    def fail(self):
        raise OSError("Cannot assign requested address")

    monkeypatch.setattr(server.App, "start", fail)
    monkeypatch.setattr(server.App, "stop", lambda self: None)
    result = CliRunner().invoke(cli.main, ["app", "--folder", str(tmp_path), "--host", "room-12"])
    assert (result.exit_code, "own addresses" in result.output) == (1, True)


def test_without_voila_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "voila", None)
    result = CliRunner().invoke(cli.main, ["app"])
    assert (result.exit_code, "pip install voila" in result.output) == (1, True)


@pytest.fixture
def files(tmp_path):
    """As on Binder, where the lessons are one folder down."""
    shutil.copytree(LESSONS, tmp_path / "lessons")
    return SimpleNamespace(root_dir=str(tmp_path))


@pytest.mark.parametrize("folder", ["", "/lessons", "/lessons/play", "/lessons/teacher/guide"])
def test_every_folder_shows_the_same_contents(files, tmp_path, folder):
    (tmp_path / "lessons" / "broken.ipynb").write_text("{")
    ours = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("# a comment")])
    nbformat.write(ours, tmp_path / "lessons" / "our own.ipynb")
    found = add_contents({}, settings={"contents_manager": files}, notebook_path=folder)
    *listed, own = found["lessons"]
    assert [entry.name for entry in listed] == course()
    assert listed[5].title == "The Moon’s phases"
    assert (own.title, own.link) == ("our own", "lessons/our%20own.ipynb")
    games = [entry.title for entry in found["play"] if entry.is_game]
    assert games == ["Con-Quest", "Mapping the Cosmos"]


def test_each_game_and_tool_has_an_emblem():
    shown = list(entries(LESSONS, LESSONS / "play"))
    assert shown
    bare = [entry.name for entry in shown if not entry.emblem.startswith("<svg")]
    assert bare == [], "Put NAME.emblem.svg, 48 by 48, in the widget's folder."


def test_a_page_leaves_out_what_needs_code_and_links_to_the_contents(files):
    request = SimpleNamespace(contents_manager=files, base_url="/user/ada/", xsrf_token="")
    notebook = nbformat.read(LESSONS / "05_moon_phases.ipynb", as_version=4)
    prepared = prepare_page(request, notebook, "lessons")
    parts = [part for step in prepared.metadata.page["steps"] for part in step["parts"]]
    text = "\n".join([*map(str, parts), *(cell.source for cell in prepared.cells)])
    assert "lesson.hand_in()" in text
    assert '<a href="/user/ada/voila/tree/lessons">All the lessons</a>' in text
    assert not any(words in text for words in ("Run All", "Go further", "print("))
    for folder in ("lessons/teacher", "lessons/play/../teacher/guide"):
        with pytest.raises(HTTPError, match="404"):
            prepare_page(request, notebook, folder)
