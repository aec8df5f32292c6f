"""Write the site's pages: the contents, one for each notebook, and one for each Markdown file."""

import ast
import posixpath
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

import jinja2
import nbformat
from nbformat import NotebookNode

import cosmos_lab.app
from cosmos_lab.app.contents import entries
from cosmos_lab.app.page import page_of
from cosmos_lab.app.prose import html_of
from cosmos_lab.app.steps import code_cells
from cosmos_lab.errors import CosmosError
from cosmos_lab.site.files import HashedFiles, read_files, write_files
from cosmos_lab.site.manifest import PagePython
from cosmos_lab.site.runtime import write_runtime

_OURS = Path(__file__).parent
_SHARED = Path(cosmos_lab.app.__file__).parent / "voila" / "templates" / "cosmos-lab"
_CONTENTS = "contents.md"  # JupyterLab's, in place of which the site has index.html
_ROSTER, _TEACHERS_NOTEBOOK = "teacher/roster.csv", "teacher/teacher.ipynb"
_TITLE = re.compile(r"^# +(.+)", re.MULTILINE)

_Filling = tuple[str, dict[str, object]]  # a template's name, and what it is given


def address_of(link: str) -> str:
    """Where a link to a notebook or a Markdown file leads on the site. Others are unchanged."""
    parts = urlsplit(link)
    if parts.scheme or parts.netloc:
        return link
    path = re.sub(rf"(^|/){_CONTENTS}$", r"\1index.md", parts.path)
    return parts._replace(path=re.sub(r"\.(ipynb|md)$", ".html", path)).geturl()


def write_pages(site: Path, lessons: Path, place: str, *, has_lab: bool) -> None:
    """Publish what the contents list, the teacher's notebook, and what those link to or name.

    So notes, marks and students' notebooks that lie in `lessons` stay private.
    """
    pages = _Pages(site, lessons, place)
    for pattern in ("[!.]*.ipynb", "play/[!.]*.ipynb", _TEACHERS_NOTEBOOK):
        for path in sorted(lessons.glob(pattern)):
            pages.add(path.relative_to(lessons).as_posix())
    pages.finish(has_lab)


class _Pages:
    def __init__(self, site: Path, lessons: Path, place: str) -> None:
        self._site, self._lessons, self._place = site, lessons.resolve(), place
        self._files = HashedFiles(site)
        self._runtime = write_runtime(self._files)
        static = read_files(_SHARED / "static") | read_files(_OURS / "static")
        write_files(site, {"service-worker.js": static.pop("service-worker.js")})
        static = {name: it for name, it in static.items() if not re.match(r"voila-|.*\.ts$", name)}
        self._static = self._files.add_folder(static)
        self._runtime["offline"] += ["index.html", *(self._static + name for name in static)]
        loader = jinja2.FileSystemLoader([_OURS / "templates", _SHARED])
        self._templates = jinja2.Environment(loader=loader, autoescape=True)
        self._sources = {"index.html": _CONTENTS}  # of each page
        self._unwritten: list[tuple[str, str, dict[str, object]]] = []

    def add(self, name: str) -> None:
        """A notebook or a Markdown file, unless it has been added already."""
        path = "index.html" if name == _CONTENTS else f"{posixpath.splitext(name)[0]}.html"
        if path not in self._sources:
            self._sources[path] = name
            add = self._add_notebook if name.endswith(".ipynb") else self._add_document
            self._unwritten.append((path, *add(name)))
        elif self._sources[path] != name:
            raise CosmosError(
                f"{name} and {self._sources[path]} would both be the page {path}.",
                "Rename one of them.",
            )

    def _add_notebook(self, name: str) -> _Filling:
        notebook, root = _read_notebook(self._lessons / name), _root_from(name)
        cells = [cell.source for cell in code_cells(notebook)]
        named = (self._file_at(name, text) for cell in cells for text in _strings_in(cell))
        python = PagePython(
            root=root,
            place=self._place,
            folder=posixpath.dirname(name),
            cells=cells,
            files={each: self._add_data(each) for each in named if each},
            runtime=self._runtime,
        )
        page = page_of(notebook, f"{root}index.html", lambda link: self._follow(name, link))
        return "site-notebook.html", {"page": page, "python": python}

    def _add_document(self, name: str) -> _Filling:
        text = (self._lessons / name).read_text(encoding="utf-8-sig", errors="replace")
        details: dict[str, object] = {
            "title": found[1] if (found := _TITLE.search(text)) else name,
            "contents": f"{_root_from(name)}index.html",
            "html": html_of(text, lambda link: self._follow(name, link)),
        }
        return "document.html", details

    def finish(self, has_lab: bool) -> None:
        """Pages are written last, since each lists every folder in files/."""
        found = {
            "lessons": list(entries(self._lessons, self._lessons)),
            "play": list(entries(self._lessons, self._lessons / "play")),
        }
        contents = {"page_config": found, "address_of": address_of, "has_lab": has_lab}
        for path, template, details in [*self._unwritten, ("index.html", "tree.html", contents)]:
            static_url = _root_from(path) + self._static.rstrip("/")
            page = self._templates.get_template(template)
            html = page.render(details, is_site=True, static_url=static_url)
            write_files(self._site, {path: html.encode()})
            if self._sources[path] == _TEACHERS_NOTEBOOK:
                write_files(self._site, {"teacher/index.html": html.encode()})

    def _follow(self, page: str, link: str) -> str:
        """Publish whatever a link leads to, and return the link to write."""
        name = self._file_at(page, unquote(urlsplit(link).path))
        if name and name.endswith((".ipynb", ".md")):
            self.add(name)
        elif name:
            write_files(self._site, {name: self._content_of(name)})
        return address_of(link)

    def _add_data(self, name: str) -> str:
        return self._files.add("data", self._content_of(name))["address"]

    def _content_of(self, name: str) -> bytes:
        """A teacher may have filled in the roster, and students' names are not for the web."""
        content = (self._lessons / name).read_bytes()
        return b"".join(content.splitlines(keepends=True)[:1]) if name == _ROSTER else content

    def _file_at(self, page: str, path: str) -> str | None:
        """The name of the file at `path` from a page, if there is one among the lessons."""
        with suppress(OSError, ValueError):
            found = (self._lessons / page).parent.joinpath(path).resolve()
            if found.is_file():
                return found.relative_to(self._lessons).as_posix()
        return None


def _root_from(name: str) -> str:
    return "../" * name.count("/") or "./"


def _read_notebook(path: Path) -> NotebookNode:
    try:
        notebook: NotebookNode = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    except Exception as error:  # nbformat has no one class for a broken file
        raise CosmosError(
            f"{path} is not a notebook that can be read ({str(error)[:80]}).",
            "Open it in JupyterLab and save it again, or move it out of the folder.",
        ) from None
    return notebook


def _strings_in(source: str) -> list[str]:
    try:
        nodes = ast.walk(ast.parse(source))
    except (SyntaxError, ValueError):
        return []
    return [it.value for it in nodes if isinstance(it, ast.Constant) and isinstance(it.value, str)]
