"""Decide what the site takes from the lessons' folder, which may hold keys and students' work."""

import ast
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

import nbformat
from nbformat import NotebookNode

from cosmos_lab.app.prose import html_of
from cosmos_lab.errors import CosmosError

CONTENTS = "contents.md"
TEACHERS_FOLDER = "teacher/"
TEACHERS_NOTEBOOK = "teacher/teacher.ipynb"

_STUDENTS_NOTEBOOKS = ("[!.]*.ipynb", "play/[!.]*.ipynb")
_ROSTER = "teacher/roster.csv"
_MAGIC = re.compile(r"^([ \t]*)[%!].*", re.MULTILINE)


class Publishable:
    """A lessons' folder, read without anything private. A name is a path from its top.

    No link or string leads to a hidden file, or out of the folder.
    """

    def __init__(self, lessons: Path) -> None:
        self._lessons = lessons.resolve()

    def linked(self, *, start: str, without: str) -> list[str]:
        """The students' notebooks, the file `start` if it exists, and all that links lead to.

        Links are not followed to names that begin with `without`.
        """
        patterns = (*_STUDENTS_NOTEBOOKS, start)
        paths = (path for pattern in patterns for path in sorted(self._lessons.glob(pattern)))
        names = [path.relative_to(self._lessons).as_posix() for path in paths]
        for name in names:  # which grows
            found = self._files_at(name, self._links_in(name))
            names += [it for it in found if it not in names and not it.startswith(without)]
        return names

    def named(self, notebook: str, cells: Iterable[str]) -> list[str]:
        """The files that these code cells of a notebook name in plain strings."""
        return self._files_at(notebook, (text for cell in cells for text in _strings_in(cell)))

    def notebook(self, name: str) -> NotebookNode:
        """Without its outputs, or its metadata, in which work is stored."""
        path = self._lessons / name
        try:
            notebook: NotebookNode = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
        except Exception as error:  # nbformat has no one class for a broken file
            raise CosmosError(
                f"{path} is not a notebook that can be read ({str(error)[:80]}).",
                "Open it in JupyterLab and save it again, or move it out of the folder.",
            ) from None
        notebook.metadata = {}
        for cell in notebook.cells:
            if cell.cell_type == "code":
                cell.update(outputs=[], execution_count=None)
        return notebook

    def text(self, name: str) -> str:
        return (self._lessons / name).read_text(encoding="utf-8-sig", errors="replace")

    def content(self, name: str) -> bytes:
        """A teacher may have filled in the roster, and students' names are not for the web."""
        if name.endswith(".ipynb"):
            return notebook_bytes(self.notebook(name))
        content = (self._lessons / name).read_bytes()
        return b"".join(content.splitlines(keepends=True)[:1]) if name == _ROSTER else content

    def _links_in(self, name: str) -> list[str]:
        paths: list[str] = []

        def note(link: str) -> str:
            paths.append(unquote(urlsplit(link).path))
            return link

        if name.endswith(".md"):
            html_of(self.text(name), note)
        elif name.endswith(".ipynb"):
            for cell in self.notebook(name).cells:
                if cell.cell_type == "markdown":
                    html_of(cell.source, note, cell.get("attachments"))
        return paths

    def _files_at(self, page: str, paths: Iterable[str]) -> list[str]:
        names = []
        for path in paths:
            with suppress(OSError, ValueError):
                found = (self._lessons / page).parent.joinpath(path).resolve()
                name = found.relative_to(self._lessons)
                if found.is_file() and not any(part.startswith(".") for part in name.parts):
                    names.append(name.as_posix())
        return list(dict.fromkeys(names))


def notebook_bytes(notebook: NotebookNode) -> bytes:
    return str(nbformat.writes(notebook)).encode()  # type: ignore[no-untyped-call]


def _strings_in(source: str) -> list[str]:
    for python in (source, _MAGIC.sub(r"\1pass", source)):
        with suppress(SyntaxError, ValueError):
            values = (
                it.value for it in ast.walk(ast.parse(python)) if isinstance(it, ast.Constant)
            )
            return [value for value in values if isinstance(value, str)]
    return []
