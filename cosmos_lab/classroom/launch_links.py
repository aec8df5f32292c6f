"""Links that open a lesson, made from whatever address a teacher pastes. Nothing is fetched."""

import re
from typing import NamedTuple
from urllib.parse import SplitResult, parse_qsl, quote, unquote, urlsplit

from cosmos_lab.classroom.lessons.lesson_file import course
from cosmos_lab.errors import CosmosError, quoted

LONGEST_ADDRESS = 500

_ADVICE = "Paste your GitHub repository, such as github.com/my-school/cosmos-lab, or a link to "
_ADVICE += "your published site, Binder or JupyterHub."
_REPOSITORY = re.compile(
    r"/([\w-]+/[\w.-]+?)(?:\.git)?(?:/(?:tree|blob)/([^/]+))?(?:/(.*))?", re.ASCII
)
_THIS_COMPUTER = re.compile(r"localhost|127\.[\d.]+|0\.0\.0\.0|::1")
_SESSION = re.compile(r"(?:/hub)?/(?:user-redirect|user/[^/]+)(?:/|$)")
# What comes before a file's path in JupyterLab, Voilà, and Notebook old or new.
_PAGE = re.compile(
    r"/(?:(?:lab|doc)(?:/workspaces/[^/]+)?(?:/tree|$)|voila/(?:render|tree)"
    r"|(?:nbclassic/)?(?:notebooks|tree|edit|files))(?:/|$)"
)
_OUR_FOLDERS = (["play"], ["teacher"], ["teacher", "guide"])
_FILE = re.compile(r"\.[a-z]{2,5}$", re.IGNORECASE)
_USUAL_FOLDER = "lessons/"
# What follows the static site's root in the address of one of its pages.
_SITE_PAGE = re.compile(
    r"(?:/lab/lab/index|/teacher/guide/[^/]+|/(?:play|teacher)/[^\d/][^/]*|/[^/]+)\.html$|/teacher$"
)
_BINDER_FROM_GITHUB = re.compile(r"/v2/gh/([^/]+)/([^/]+)/")


class Launcher(NamedTuple):
    """A server where students can run the lessons."""

    start: str  # of every link
    note: str
    folder: str
    pages_site: str | None = None  # where GitHub Pages has the same repository, if it is published

    @property
    def live_class(self) -> str:
        return f"{self.start}class/sign-in"

    def lab(self, lesson: str) -> str:
        return f"{self.start}lab/tree/{self.folder}{lesson}.ipynb"

    def no_code(self, lesson: str) -> str:
        return f"{self.start}voila/render/{self.folder}{lesson}.ipynb"


class SiteLauncher(NamedTuple):
    """A copy of the static site."""

    root: str  # ending in a slash

    @property
    def note(self) -> str:
        if _THIS_COMPUTER.fullmatch(urlsplit(self.root).hostname or ""):
            return "These links work on this computer only. Publish the site to share them."
        return "These links run the lesson in each student’s browser. Nobody needs an account."

    def lab(self, lesson: str) -> str:
        return f"{self.root}lab/lab/index.html?path={lesson}.ipynb"

    def no_code(self, lesson: str) -> str:
        return f"{self.root}{lesson}.html"


def launcher(address: str) -> Launcher | SiteLauncher:
    """The lessons' folder is taken from any file or folder that the address shows."""
    parts = _split(address)
    host, path = (parts.hostname or "").removeprefix("www."), parts.path.rstrip("/")
    # Any name and password are left behind, and so is the query, which may hold a token.
    server = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
    if host == "github.com" and (found := _REPOSITORY.fullmatch(path)):
        opened = unquote(found[3] or "") if found[2] else ""
        return _binder(f"https://mybinder.org/v2/gh/{found[1]}/{found[2] or 'HEAD'}", opened)
    before_files = _SESSION.split(path)[0]
    if re.search(r"/v2/\w+/[^/]+", before_files):
        return _binder(server + path, _opened_by(parts.query))
    if "binder" in host + before_files and "/user/" in path:
        raise CosmosError(
            "That is the address of your own Binder session, which soon ends. "
            "Paste the link that you launched it with, or your GitHub repository."
        )
    if host in ("github.com", "mybinder.org"):
        raise CosmosError(f"{quoted(address.strip())} names no repository. {_ADVICE}")
    if _THIS_COMPUTER.fullmatch(host):
        raise CosmosError(f"That address works on this computer only. {_ADVICE}")
    if host.endswith(".github.io"):
        path = re.sub(r"(?<=.)(/lab){1,2}$", "", path)  # a hub's /lab looks the same elsewhere
    if host.endswith(".github.io") or (_SITE_PAGE.search(path) and not _is_on_jupyter(path)):
        return SiteLauncher(_root_of(server, path))
    return _hub(server, path, parts.query)


def site_root_of(address: str) -> str:
    """From an address that is known to be a published site's, or that of one of its pages."""
    parts = _split(address)
    return _root_of(f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}", parts.path.rstrip("/"))


def _root_of(server: str, path: str) -> str:
    return f"{server}{quote(_SITE_PAGE.sub('', path), safe='/%~')}/"


def _is_on_jupyter(path: str) -> bool:
    """A web host may well have a folder called files, under which Jupyter lists no folders."""
    page = _PAGE.search(path)
    is_listing = page and "files" not in page[0] and not path.endswith(".html")
    return bool(_SESSION.search(path) or is_listing)


def _split(address: str) -> SplitResult:
    if len(text := address.strip()) > LONGEST_ADDRESS:
        raise CosmosError(f"That is over {LONGEST_ADDRESS} characters. {_ADVICE}")
    if not text:
        raise CosmosError(_ADVICE)
    text = re.sub(r"^git@github\.com:|^(?=[\w-]+/[\w.-]+$)", "github.com/", text)
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        is_named = "://" in text or "." in (parts.hostname or "") or parts.port
        # Some browsers show a folder's name with its spaces.
        is_spaced = " " in (parts.netloc if text.endswith(".html") else _PAGE.split(text)[0])
        if parts.scheme in ("http", "https") and parts.hostname and is_named and not is_spaced:
            return parts
    except ValueError:
        pass
    raise CosmosError(f"{quoted(text)} is not a web address. {_ADVICE}")


def _binder(repository: str, opened: str) -> Launcher:
    if "OWNER/REPOSITORY" in repository:
        raise CosmosError("Put your own copy’s name in place of OWNER/REPOSITORY.")
    note = "These links use Binder, so the repository must be public. "
    folder, on_github = _folder_shown_by(opened), _BINDER_FROM_GITHUB.search(repository)
    return Launcher(
        f"{repository}?urlpath=",
        note + "The first launch takes some minutes.",
        _USUAL_FOLDER if folder is None else quote(folder),
        _pages_site(on_github[1], on_github[2]) if on_github else None,
    )


def _pages_site(owner: str, name: str) -> str:
    host = f"{owner.lower()}.github.io"
    return f"https://{host}/" if name.lower() == host else f"https://{host}/{name}/"


def _hub(server: str, path: str, query: str) -> Launcher:
    """A hub has no `urlpath`. It sends each student on to their own files from `user-redirect`."""
    session = _SESSION.search(path)
    start = session or re.search(r"/hub(?:/|$)", path) or _PAGE.search(path)
    server += path[: start.start()] if start else path
    opened = _opened(path[session.end() :] if session else path) or _opened_by(query)
    folder = _lessons_folder(opened)
    if opened and start and start.re is _PAGE:
        note = "That server is not a JupyterHub, so everyone shares its files. "
        note += "Use the link for the program that it runs."
        return Launcher(f"{server}/", note, quote(folder))
    where = f"in a folder called {folder.rstrip('/')}" if folder else "at the top of their files"
    note = f"These links are for a JupyterHub. Each student needs the lessons {where}."
    if not start:
        note += " If it is a published site, paste the address of one of its lessons."
    return Launcher(f"{server}/hub/user-redirect/", note, quote(folder))


def _opened(path: str) -> str:
    """The file or folder that a page of JupyterLab, Notebook or Voilà shows, if any."""
    page = _PAGE.search(f"/{path}")
    return unquote(f"/{path}"[page.end() :]).removeprefix("RTC:") if page else ""


def _opened_by(query: str) -> str:
    """Where a launch link or a sign-in page leads."""
    asked = {name.lower(): value for name, value in parse_qsl(query)}
    if target := asked.get("urlpath") or asked.get("next"):
        path, _, inner_query = target.partition("?")
        return _opened(_SESSION.sub("/", path, 1)) or _opened_by(inner_query)
    return asked.get("labpath") or asked.get("filepath") or ""


def _lessons_folder(opened: str) -> str:
    """With a final slash, or empty for the top folder."""
    if (folder := _folder_shown_by(opened)) is not None:
        return folder
    if _FILE.search(opened):
        return opened[: opened.rfind("/") + 1]
    return f"{opened.rstrip('/')}/" if opened else _USUAL_FOLDER


def _folder_shown_by(opened: str) -> str | None:
    """Where the lessons are, if this path is known to be among them."""
    names = [name for name in opened.split("/") if name]
    if names and names[-1].removesuffix(".ipynb") in course():
        return "".join(f"{name}/" for name in names[:-1])
    for at, name in reversed(list(enumerate(names))):
        folders_below = [each for each in names[at + 1 :] if not _FILE.search(each)]
        if name == "lessons" or [name, *folders_below] in _OUR_FOLDERS:
            return "".join(f"{each}/" for each in names[: at + (name == "lessons")])
    return None
