"""The static site on the plainest of web hosts, and a student's page on it."""

import gzip
import shutil
import threading
import time
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import nbformat
from playwright.sync_api import expect

from cosmos_lab.bundled import LESSONS
from cosmos_lab.site.pages import write_pages
from tests.browser.app import AppPage
from tests.paths import EVERY_KIND

INSIDE_THE_BROWSER = {"width": 1366, "height": 650}  # of a Chromebook
PREFIX = "/my school/sky/"
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
COMPRESSED = {*TYPES, ".wasm", ".mjs", ".json"}
CHUNK = 50_000  # bytes

# A teacher's own notebooks. A cell that starts with "#" is Markdown.
OWN = {
    "own": [
        "# My own lesson\nAn **orbit** is a path. Press **Begin**.",
        "import cosmos_lab as cl\nlesson = cl.start_lesson('kinds.toml')",
        "## First\nSome words.",
        "lesson.ask('cause')",
        "lesson.ask('exposure')",
        "## Then",
        "lesson.use(cl.MoonPhases())",
        "lesson.ask('why')",
        "lesson.ask('find')",
        "## Last",
        "lesson.hand_in()",
    ],
    "runaway": [
        "import cosmos_lab as cl\ndef mine(month, card, goal):\n    return sum(range(10**15))\n"
        "cl.StrategyLab(mine, 'random')"
    ],
    "ipywidgets": [
        "import ipywidgets as w, cosmos_lab as cl\nlab, box = cl.Spectra(), w.FloatText()\n"
        "w.link((lab, 'redshift'), (box, 'value'))\nprint('<b>printed</b>')\nw.VBox([box, lab])"
    ],
    "plot": [
        "# A plot",
        "import cosmos_lab as cl\nlesson = cl.start_lesson('kinds.toml')",
        "cl.DarkTime('Oslo').figure()",
        "lesson.hand_in()",
    ],
}


def build_pages(scratch):
    """All but lab/ and the PDFs, from our lessons and `OWN`."""
    lessons = shutil.copytree(LESSONS, scratch / "lessons")
    shutil.copy(EVERY_KIND, lessons / "kinds.toml")
    for name, sources in OWN.items():
        kinds = (nbformat.v4.new_code_cell, nbformat.v4.new_markdown_cell)
        cells = [kinds[source.startswith("#")](source) for source in sources]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), lessons / f"{name}.ipynb")
    write_pages(scratch / "site", lessons, "Apache Point", has_lab=False)
    return scratch / "site"


@cache
def _gzipped(content):
    return gzip.compress(content, compresslevel=6)


class WebHost(ThreadingHTTPServer):
    """Under a path, with no special header, and knowing nothing of WebAssembly's type."""

    daemon_threads = True

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.types = folder, TYPES
        self.url = f"http://127.0.0.1:{self.server_port}{PREFIX}".replace(" ", "%20").rstrip("/")
        self.is_reachable = True
        self.cuts = ""  # the name of a file that stops halfway
        self.bytes_a_second = None  # shared by all downloads
        self.sent = []  # each file's name, and its bytes on the wire
        self.held = threading.Event()  # while it is clear, Python's own files wait
        self.held.set()
        self.wire = threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05]).start()
        return self

    def __exit__(self, *_):
        self.held.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, unquote(urlsplit(self.path).path)
        if not host.is_reachable:
            return
        name = path.removeprefix(PREFIX) + ("index.html" if path.endswith("/") else "")
        file = Path(host.folder, name)
        if not (path.startswith(PREFIX) and file.is_file()):
            self.send_error(404)
            return
        if file.suffix == ".pack":
            host.held.wait()
        content = file.read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", host.types.get(file.suffix, "application/octet-stream"))
        if file.suffix in COMPRESSED:
            content = _gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", len(content))
        self.end_headers()
        host.sent.append((name, len(content)))
        with suppress(ConnectionError):  # the page has gone
            self._write(content[: len(content) // 2] if file.name == host.cuts else content)

    def _write(self, content):
        for start in range(0, len(content), CHUNK):
            chunk = content[start : start + CHUNK]
            if speed := self.server.bytes_a_second:
                with self.server.wire:
                    time.sleep(len(chunk) / speed)
            self.wfile.write(chunk)

    def log_message(self, *_):
        pass


class SitePage(AppPage):
    def open(self, name):
        """As far as its words. Python comes later."""
        self.page.goto(f"{self.server.url}/{name}", wait_until="domcontentloaded")

    def wait_for_python(self):
        expect(self.page.locator(".lesson-bar .loading")).to_be_hidden(timeout=180_000)

    def wait_until_kept(self):
        """By the service worker: this page, and all that it needs to start."""
        self.page.evaluate(
            """async () => {
                const { text } = document.getElementById("page-python");
                const { root, runtime, files } = JSON.parse(text);
                const addresses = [...runtime.offline, ...Object.values(files)];
                const urls = addresses.map((each) => new URL(root + each, location).href);
                const deadline = Date.now() + 60_000;
                for (const url of [location.href, ...urls]) {
                    while (!(await caches.match(url))) {
                        if (Date.now() > deadline) throw new Error(`${url} was never kept`);
                        await new Promise((done) => setTimeout(done, 100));
                    }
                }
            }"""
        )
