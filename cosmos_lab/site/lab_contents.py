"""Choose the files that lab/ publishes. The lessons' folder may hold keys and students' work."""

import posixpath
import re
from pathlib import Path
from urllib.parse import quote

import nbformat
from nbformat import NotebookNode

from cosmos_lab.site.files import Contents

_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
_LINE_WITH_TEACHERS_LINK = re.compile(r"^.*\]\((\.\./)*teacher/.*\n?", re.MULTILINE)


def student_files(lessons: Path) -> Contents:
    """The contents and the notebooks that the site lists, and the files that they link to or name.

    Notebooks lose their outputs and stored work, and prose its lines that link into teacher/.
    """
    found = (path.relative_to(lessons) for path in lessons.rglob("*") if path.is_file())
    names = [
        path.as_posix()
        for path in found
        if path.parts[0] != "teacher" and not any(part.startswith(".") for part in path.parts)
    ]
    files: dict[str, bytes] = {}
    texts: dict[str, str] = {}
    for name in names:
        if name.endswith(".ipynb") and posixpath.dirname(name) in ("", "play"):
            notebook = _unused(nbformat.read(lessons / name, as_version=4))  # type: ignore[no-untyped-call]
            texts[name] = "\n".join(cell.source for cell in notebook.cells)
            files[name] = nbformat.writes(notebook).encode()  # type: ignore[no-untyped-call]
        elif name == "contents.md":
            text = (lessons / name).read_text(encoding="utf-8-sig", errors="replace")
            texts[name] = _LINE_WITH_TEACHERS_LINK.sub("", text)
            files[name] = texts[name].encode()
    for name in {it for it in names if not it.endswith(".ipynb")} - set(texts):
        if any(_names(page, text, name) for page, text in texts.items()):
            files[name] = (lessons / name).read_bytes()
    return files


def _unused(notebook: NotebookNode) -> NotebookNode:
    notebook.metadata = {"kernelspec": _KERNEL}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=None)
        else:
            cell.source = _LINE_WITH_TEACHERS_LINK.sub("", cell.source)
    return notebook


def _names(page: str, text: str, file: str) -> bool:
    """Whether the page has the file's path in a link or between quotes."""
    path = posixpath.relpath(file, posixpath.dirname(page) or ".")
    spellings = f"{re.escape(path)}|{re.escape(quote(path))}"
    return bool(re.search(rf"""(\]\(<?|["'])(\./)?({spellings})[)>"' #]""", text))
