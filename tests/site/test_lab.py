"""What goes into lab/. tests/browser/test_site_lab.py opens it."""

import json
import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from cosmos_lab.bundled import LESSONS
from cosmos_lab.errors import CosmosError
from cosmos_lab.site.files import write_files
from cosmos_lab.site.lab_contents import student_files
from cosmos_lab.site.lab_python import full_packages
from tests.site.full_pyodide import write_stand_in


def test_students_get_every_lesson_and_game_and_no_way_to_the_keys():
    files = student_files(LESSONS)
    notebooks = [*LESSONS.glob("*.ipynb"), *LESSONS.glob("play/*.ipynb")]
    assert {LESSONS / name for name in files if name.endswith(".ipynb")} == set(notebooks)
    assert b"05_moon_phases.ipynb" in files["contents.md"]
    assert [name for name, it in files.items() if b"teacher/" in name.encode() + it] == []


def test_of_a_teachers_folder_only_what_a_notebook_uses_is_published(tmp_path):
    code = new_code_cell("cl.start_lesson('../mine.toml'); open('../teacher/key.csv')")
    code.outputs = [new_output("stream", text="Ada Quill")]
    prose = new_markdown_cell("![A map](my%20map.png) The marks go in marks.csv later.")
    (tmp_path / "play").mkdir()
    notebook = new_notebook(cells=[prose, code], metadata={"cosmos-lab": "Ada Quill"})
    nbformat.write(notebook, tmp_path / "play" / "mine.ipynb")
    private = [
        "hand-ins/Ada.ipynb",
        "notes.md",
        "play/marks.csv",
        "Ada.html",
        "teacher/key.csv",
        ".ipynb_checkpoints/a.ipynb",
    ]
    for name in ["mine.toml", "play/my map.png", *private]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("")
    files = student_files(tmp_path)
    assert sorted(files) == ["mine.toml", "play/mine.ipynb", "play/my map.png"]
    assert b"Ada" not in files["play/mine.ipynb"]


def test_a_linked_notebook_loses_its_work_and_a_cell_with_a_magic_gets_its_files(tmp_path):
    cells = [
        new_markdown_cell("[More](more/next.ipynb), [hidden](.env)"),
        new_code_cell("%time 1\nopen('stars.csv'), open('more/used.ipynb')"),
    ]
    worked = nbformat.writes(new_notebook(metadata={"cosmos-lab": "Ada Quill"})).encode()
    notebooks = dict.fromkeys(["more/next.ipynb", "more/used.ipynb"], worked)
    write_files(tmp_path, notebooks | {".env": b"", "stars.csv": b""})
    nbformat.write(new_notebook(cells=cells), tmp_path / "mine.ipynb")
    files = student_files(tmp_path)
    assert sorted(files) == ["mine.ipynb", *notebooks, "stars.csv"]
    assert b"Ada" not in b"".join(files.values())


def test_a_broken_notebook_is_named(tmp_path):
    (tmp_path / "mine.ipynb").write_text("{")
    with pytest.raises(CosmosError, match=r"mine\.ipynb is not a notebook"):
        student_files(tmp_path)


def test_of_the_full_distribution_only_matplotlib_astropy_and_their_needs_are_taken(npm, tmp_path):
    taken = full_packages(write_stand_in(tmp_path / "full"))
    assert sorted(taken) == ["astropy", "matplotlib", "small-fonts"]


def of_another_version(folder):
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    lock["info"]["abi_version"] = "2024_0"
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (of_another_version, "another version"),
        (shutil.rmtree, "is not Pyodide's full distribution"),
        (lambda folder: next(folder.glob("small*")).unlink(), "small_fonts"),
        (lambda folder: next(folder.glob("astropy*")).write_bytes(b"PK"), "wrong checksum"),
    ],
)
def test_any_other_folder_is_refused_with_what_to_download(npm, tmp_path, spoil, reason):
    spoil(write_stand_in(tmp_path / "full"))
    with pytest.raises(CosmosError, match=rf"{reason}.*Unpack pyodide-[\d.]+tar\.bz2"):
        full_packages(tmp_path / "full")
