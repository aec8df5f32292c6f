"""What is published, and what never is."""

import json
import posixpath
import re
import shutil
import sys
from urllib.parse import unquote, urlsplit

import nbformat
import pytest

from cosmos_lab.bundled import LESSONS
from cosmos_lab.classroom.lessons.lesson_file import course
from cosmos_lab.errors import CosmosError
from cosmos_lab.site.files import digest_of, read_files, write_files
from cosmos_lab.site.pages import address_of, write_pages

LINK = re.compile(r'(?:href|src)="([^"]*)"')
# In an ASCII locale, Python cannot make a file with an accent in its name.
OWN = "Zoë’s #1" if sys.getfilesystemencoding() == "utf-8" else "Zoe's #1"


@pytest.fixture(scope="module")
def published(npm, tmp_path_factory):
    """From a folder in which a teacher has been at work."""
    scratch = tmp_path_factory.mktemp("published")
    lessons = shutil.copytree(LESSONS, scratch / "lessons")
    (scratch / "secret.txt").write_text("Private words")
    (lessons / "teacher" / "roster.csv").write_text("Name\nPrivate words\n")
    (lessons / "gradebook.csv").write_text("Private words")
    notebook = json.loads((lessons / "00_start_here.ipynb").read_bytes())
    notebook["metadata"]["cosmos_lab_work"] = {"names": ["Private words"]}
    notebook["cells"][-1]["source"] = "open('../secret.txt'), '</script>'"
    (lessons / "teacher" / "Ada.ipynb").write_text(
        json.dumps(notebook).replace("secret", "Private words")
    )
    (lessons / "05_moon_phases.md").write_text("Private words")
    (lessons / f"{OWN}.ipynb").write_text(json.dumps(notebook))
    write_pages(scratch / "site", lessons, "Oslo", has_lab=False)
    return read_files(scratch / "site")


def links_from(name, published):
    """As paths from the site's root, of those that stay on this host."""
    for link in map(urlsplit, LINK.findall(published[name].decode())):
        if link.path and not link.scheme:
            yield posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(link.path)))


def test_each_notebook_has_a_page_named_after_it_and_listed_in_the_contents(published):
    played = (f"play/{path.stem}" for path in LESSONS.glob("play/*.ipynb"))
    wanted = {f"{name}.html" for name in [*course(), *played, OWN]}
    assert wanted <= set(links_from("index.html", published))


def test_every_link_leads_to_a_file_under_any_path(published):
    pages = [name for name in published if name.endswith(".html")]
    assert "teacher/guide/05_moon_phases.html" in pages
    assert {link for name in pages for link in links_from(name, published)} <= published.keys()


def test_students_pages_do_not_lead_to_the_teachers(published):
    pages = [it for it in published if it.endswith(".html") and not it.startswith("teacher/")]
    links = {link for name in pages for link in links_from(name, published)}
    assert [link for link in links if link.startswith("teacher/")] == []


def test_no_roster_marks_work_or_outside_file_is_published(published):
    assert published["teacher/roster.csv"].strip() == b"Name"
    assert [name for name, content in published.items() if b"Private words" in content] == []


def test_a_cells_source_cannot_end_its_script(published):
    page = published[f"{OWN}.html"].decode()
    python = json.loads(re.search(r'id="page-python"[^>]*>(.*?)</script>', page)[1])
    assert python["cells"][-1].endswith("'</script>'")


def test_each_folder_of_files_is_named_after_its_contents(published):
    folders = {}
    for name, content in published.items():
        if name.startswith("files/"):
            _, folder, inside = name.split("/", 2)
            folders.setdefault(folder, {})[inside] = content
    assert [digest_of(contents) for contents in folders.values()] == list(folders)


def test_a_broken_notebook_is_named(npm, tmp_path):
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons" / "mine.ipynb").write_text("{")
    with pytest.raises(CosmosError, match=r"mine\.ipynb is not a notebook"):
        write_pages(tmp_path / "site", tmp_path / "lessons", "Oslo", has_lab=False)


def test_two_files_cannot_share_a_page(npm, tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell("[Key](quiz.md)")])
    write_files(tmp_path, {"in/quiz.ipynb": json.dumps(notebook).encode(), "in/quiz.md": b"Key"})
    with pytest.raises(CosmosError, match=r"would both be the page quiz\.html"):
        write_pages(tmp_path / "site", tmp_path / "in", "Oslo", has_lab=False)


@pytest.mark.parametrize(
    ("link", "address"),
    [
        ("06_dark_and_bright_time.ipynb", "06_dark_and_bright_time.html"),
        ("../contents.md", "../index.html"),
        ("my-contents.md#top", "my-contents.html#top"),
        ("pictures/moon.svg", "pictures/moon.svg"),
        ("https://example.org/read.md", "https://example.org/read.md"),
    ],
)
def test_where_a_link_leads(link, address):
    assert address_of(link) == address
