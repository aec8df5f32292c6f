"""The files that lab/ opens with: the students' share of what may be published."""

import re
from pathlib import Path

from cosmos_lab.site.files import Contents
from cosmos_lab.site.publishing import CONTENTS, TEACHERS_FOLDER, Publishable, notebook_bytes

_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
_LINE_WITH_TEACHERS_LINK = re.compile(rf"^.*\]\((\.\./)*{TEACHERS_FOLDER}.*\n?", re.MULTILINE)


def student_files(lessons: Path) -> Contents:
    """Nothing in teacher/ is among them, and prose loses its lines that link there."""
    source = Publishable(lessons)
    files: dict[str, bytes] = {}
    named: list[str] = []
    for name in source.linked(start=CONTENTS, without=TEACHERS_FOLDER):
        if name.endswith(".ipynb"):
            notebook = source.notebook(name)
            notebook.metadata = {"kernelspec": _KERNEL}
            for cell in notebook.cells:
                if cell.cell_type == "code":
                    named += source.named(name, [cell.source])
                else:
                    cell.source = _LINE_WITH_TEACHERS_LINK.sub("", cell.source)
            files[name] = notebook_bytes(notebook)
        elif name.endswith(".md"):
            files[name] = _LINE_WITH_TEACHERS_LINK.sub("", source.text(name)).encode()
        else:
            files[name] = source.content(name)
    return {it: source.content(it) for it in named if not it.startswith(TEACHERS_FOLDER)} | files
