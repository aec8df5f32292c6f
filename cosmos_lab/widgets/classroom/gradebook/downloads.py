"""The files that the `Gradebook` gives, for the section and the student that it is showing."""

import io
import zipfile
from collections.abc import Callable, Iterable
from typing import NamedTuple

from cosmos_lab.classroom.gradebook import report, sheets
from cosmos_lab.classroom.gradebook.file_names import file_stem
from cosmos_lab.classroom.gradebook.giving_back import feedback_pages, platforms
from cosmos_lab.errors import CosmosError, one_of
from cosmos_lab.widgets.classroom.gradebook.screen import chosen_platform
from cosmos_lab.widgets.classroom.gradebook.view import Results, View

_CSV, _HTML = "text/csv", "text/html"


class File(NamedTuple):
    name: str
    content: str | bytes
    type: str


def file_for(what: str, results: Results, view: View) -> File:
    book = results.book
    if not book.submissions:
        raise CosmosError("There is nothing to download yet. Add some hand-ins first.")
    if what in ("page", "practice"):
        return _students_file(what, results, view)
    section = view.section and f"-{file_stem(view.section)}"
    marks, feedback = f"gradebook{section}", f"feedback{section}"
    files: dict[str, Callable[[], File]] = {
        "csv": lambda: File(f"{marks}.csv", sheets.gradebook_csv(book), _CSV),
        "report": lambda: File(f"{marks}.html", report.report_html(book), _HTML),
        "platform": lambda: _import_file(marks, results, view),
        "pages": lambda: _zipped(feedback, feedback_pages.pages(book)),
        "print": lambda: File(f"{feedback}.html", feedback_pages.printable_html(book), _HTML),
    }
    return files[one_of(what, files, "download")]()


def _import_file(stem: str, results: Results, view: View) -> File:
    """A zip, if there is one for each of several courses."""
    platform = chosen_platform(results, view)
    files = [
        (f"{stem}-{platform}{ending}.csv", text)
        for ending, text in platforms.import_files(results.book, platform).items()
    ]
    return File(*files[0], _CSV) if len(files) == 1 else _zipped(f"{stem}-{platform}", files)


def _zipped(stem: str, files: Iterable[tuple[str, str]]) -> File:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files:
            archive.writestr(name, text.encode(errors="replace"))
    return File(f"{stem}.zip", content.getvalue(), "application/zip")


def _students_file(what: str, results: Results, view: View) -> File:
    if not (student := results.student(view.student)):
        raise CosmosError("Open a student’s work first.")
    feedback = feedback_pages.feedback_for(results.book, results.total_of(student))
    stem = file_stem(student.name, student.id)
    if what == "page":
        return File(f"{stem} feedback.html", feedback_pages.page_html(feedback), _HTML)
    return File(f"{stem} practice.html", feedback_pages.practice_html(feedback), _HTML)
