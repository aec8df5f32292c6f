"""What Voilà does with a notebook before it starts a kernel for it."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from nbformat import NotebookNode
from tornado.web import HTTPError

from cosmos_lab.app.contents import lessons_near
from cosmos_lab.app.page import page_of
from cosmos_lab.app.steps import code_cells

_CONTENTS = re.compile(r"(?:\.\./)*contents\.md")


def prepare_page(request: Any, notebook: NotebookNode, cwd: str) -> NotebookNode:
    """Leave only the code to run, and put the page in the metadata. `cwd` is the folder."""
    root = Path(request.contents_manager.root_dir)
    if _is_inside((root / cwd.strip("/")).resolve(), lessons_near(root, cwd) / "teacher"):
        raise HTTPError(404)
    _ = request.xsrf_token  # sets the cookie that lets the page end its kernel

    contents = f"{request.base_url}voila/tree/{quote(cwd)}"
    notebook.metadata.page = page_of(
        notebook, contents, lambda link: contents if _CONTENTS.fullmatch(link) else link
    )
    notebook.cells = code_cells(notebook)
    return notebook


def _is_inside(folder: Path, outer: Path) -> bool:
    """Names are not compared, because some disks ignore their case."""
    return outer.exists() and any(outer.samefile(each) for each in (folder, *folder.parents))
