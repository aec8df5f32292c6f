"""A private JupyterLab, started by the cosmos-lab command, and a student's page on it."""

import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from cosmos_lab.bundled import LESSONS

# The server can run on another Python than the tests, to try other installs and versions.
SERVER_PYTHON = os.environ.get("COSMOS_LAB_SERVER_PYTHON", sys.executable)

QUIET_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
CHROMEBOOK = {"width": 1366, "height": 768}
FITS = 530  # pixels: anything shorter shows whole in JupyterLab, in a window of 1366 by 650
DRAWN = "section.cosmos > .stage > *"
NOTEBOOK = "window.jupyterapp.shell.currentWidget"
NOTEBOOK_STATE = """() => {
    const notebook = window.jupyterapp?.shell.currentWidget;
    const kernel = notebook?.sessionContext?.session?.kernel;
    const isReady = notebook?.context?.isReady && !document.querySelector("#jupyterlab-splash");
    const dialog = document.querySelector(".jp-Dialog")?.textContent;
    const state = isReady ? "ready" : `loading ${notebook?.title.label} (dialog: ${dialog})`;
    return `${state}, ${kernel?.connectionStatus}, ${kernel?.status}`;
}"""


def find_browser():
    """A Chromium named by COSMOS_LAB_BROWSER or on the PATH, or None for Playwright's own."""
    names = ("chromium", "chromium-browser", "google-chrome", "microsoft-edge")
    return os.environ.get("COSMOS_LAB_BROWSER") or next(
        filter(None, map(shutil.which, names)), None
    )


class Server:
    def __init__(self, scratch, **settings):
        """`settings` are sections of the Jupyter server's configuration."""
        self.settings = settings
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.token = secrets.token_hex(16)
        self.scratch, self.lessons = scratch, scratch / "lessons"

    def environment(self):
        config = self.scratch / "jupyter_config_dir"
        config.mkdir()
        classes = {"CosmosClass": {"data": str(self.scratch / "classes")}}
        exposed = {"LabApp": {"expose_app_in_browser": True}} | classes | self.settings
        (config / "jupyter_server_config.json").write_text(json.dumps(exposed))
        (config / "labconfig").mkdir()
        (config / "labconfig" / "page_config.json").write_text('{"buildCheck": false}')  # slow
        private = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
        folders = {name: str(self.scratch / name.lower()) for name in private}
        # So that these settings outrank those that binder/postBuild installs.
        order = {"JUPYTER_PREFER_ENV_PATH": "0"}
        return os.environ | folders | order | {"JUPYTER_TOKEN": self.token}

    @contextmanager
    def running(self, *command):
        """`command` is a module and its options, in place of cosmos-lab."""
        command = command or ("cosmos_lab", "--folder", self.lessons)
        log = self.scratch / "server.log"
        with log.open("w") as output:
            process = subprocess.Popen(
                [SERVER_PYTHON, "-m", *command, f"--port={self.port}", "--no-browser"],
                cwd=self.scratch,
                env=self.environment(),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        try:
            deadline = time.monotonic() + 90
            while not self.answers():
                assert process.poll() is None, log.read_text()
                assert time.monotonic() < deadline, log.read_text()
                time.sleep(0.2)
            yield self
        finally:
            process.terminate()
            # A request that comes as Jupyter stops can leave it a thread that never ends.
            with suppress(subprocess.TimeoutExpired):
                process.wait(20)
            process.kill()
            process.wait()

    def call(self, path, method="GET", body=None):
        address, data = f"{self.url}/api/{path}?token={self.token}", body and json.dumps(body)
        request = urllib.request.Request(address, data and data.encode(), method=method)
        with urllib.request.urlopen(request, timeout=30) as response:
            return json.loads(response.read() or "null")

    def answers(self):
        try:
            return bool(self.call("status"))
        except OSError:
            return False

    def end_sessions(self):
        for session in self.call("sessions"):
            self.call(f"sessions/{session['id']}", "DELETE")

    def copy_of(self, lesson):
        """Work is kept in a notebook, so each test needs its own."""
        name = f"{secrets.token_hex(3)}-{lesson}.ipynb"
        shutil.copy(LESSONS / f"{lesson}.ipynb", self.lessons / name)
        return name

    def save_as_trusted(self, name, notebook):
        """As if this server had run it. JupyterLab shows no widgets in any other."""
        for cell in notebook["cells"]:
            cell["metadata"]["trusted"] = True
        self.call(f"contents/{name}", "PUT", {"type": "notebook", "content": notebook})

    def write_notebook(self, *sources):
        name = f"scratch-{secrets.token_hex(3)}.ipynb"
        notebook = json.loads((LESSONS / "00_start_here.ipynb").read_bytes())
        blank = {"cell_type": "code", "execution_count": None, "metadata": {}, "outputs": []}
        notebook["cells"] = [blank | {"id": f"c{n}", "source": s} for n, s in enumerate(sources)]
        (self.lessons / name).write_text(json.dumps(notebook), encoding="utf-8")
        return name


class Lab:
    """One browser tab. It notes every console error, and any request to another host."""

    def __init__(self, server, context):
        self.server, self.is_tidy = server, False
        self._messages, self._expected = [], []
        context.on("request", lambda request: self.note_address(request.url))
        self.watch(context.new_page())

    def watch(self, page):
        self.page = page
        self.page.on("console", self.note_console)
        self.page.on("pageerror", self.note_error)
        self.page.on("websocket", lambda socket: self.note_address(socket.url))
        self.page.on("dialog", lambda dialog: dialog.accept())  # "Leave this page?"

    @property
    def problems(self):
        expected = self._expected
        return [each for each in self._messages if not any(re.search(it, each) for it in expected)]

    def allow(self, *patterns):
        """Name the errors that this test brings about on purpose."""
        self._expected += patterns

    def note_address(self, url):
        if is_outside(url):
            self._messages.append(f"outside request: {url}")

    def note_error(self, error):
        self._messages.append(f"page error: {error}")

    def note_console(self, message):
        if message.type == "error":
            self._messages.append(f"console: {message.text} at {message.location.get('url')}")

    def slow_down(self, times):
        """As a Chromebook's processor is."""
        tools = self.page.context.new_cdp_session(self.page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": times})

    def visit(self, path):
        was_tidy, self.is_tidy = self.is_tidy, False
        if was_tidy and path.startswith("lab/tree/"):
            self.command("docmanager:open", path=path.removeprefix("lab/tree/"))
        else:
            self.page.goto(f"{self.server.url}/{path}?reset&token={self.server.token}")
        self.wait_until_idle()

    def reload(self):
        self.page.reload()
        self.wait_until_idle()

    def tidy(self):
        """Close everything, and forget what the browser has kept."""
        self.wait_for_jupyterlabs_requests()
        self.page.evaluate(
            """async () => {
                for (const tab of [...window.jupyterapp.shell.widgets("main")]) {
                    await tab.sessionContext?.shutdown();
                    // Saves take turns, and JupyterLab complains if one is under way on closing.
                    if (tab.context?.contentsModel?.writable) await tab.context.save();
                    tab.context?.dispose();
                    tab.dispose();
                }
                await new Promise((done) => setTimeout(done, 300));
                localStorage.clear();
                sessionStorage.clear();
            }"""
        )
        self._messages, self._expected, self.is_tidy = self.problems, [], True

    def run(self, *sources):
        """Run these cells in a new notebook."""
        self.visit(f"lab/tree/{self.server.write_notebook(*sources)}")
        self.run_all()

    def run_all(self):
        self.command("notebook:run-all-cells")
        self.wait_until_idle()
        assert self.failures() == []

    def failures(self):
        cells = self.page.evaluate(f"{NOTEBOOK}.context.model.toJSON().cells")
        outputs = [output for cell in cells for output in cell.get("outputs", [])]
        return [o for o in outputs if o["output_type"] == "error" or o.get("name") == "stderr"]

    def cell(self, number):
        """Scrolled into view."""
        self.page.evaluate(f"{NOTEBOOK}.content.scrollToItem({number}, 'center')")
        return self.page.locator(f'.jp-Cell[data-windowed-list-index="{number}"]')

    def evaluate(self, expression):
        """The value of a Python expression in the notebook's kernel, as repr() gives it."""
        return self.page.evaluate(
            f"""async (value) => {{
                const kernel = {NOTEBOOK}.sessionContext.session.kernel;
                const request = {{code: "", user_expressions: {{value}}}};
                const reply = await kernel.requestExecute(request).done;
                return reply.content.user_expressions.value.data["text/plain"];
            }}""",
            expression,
        )

    def expect_python(self, expression, expected):
        """The page tells Python of a movement only once it has paused."""
        deadline = time.monotonic() + 15
        while (value := self.evaluate(expression)) != expected and time.monotonic() < deadline:
            self.page.wait_for_timeout(100)
        assert value == expected, f"{expression} is {value}"

    def saved_notebook(self):
        """The file, once the page has saved it by itself."""
        path = self.server.lessons / self.page.evaluate(f"{NOTEBOOK}.context.path")
        deadline = time.monotonic() + 30
        while True:
            self.page.wait_for_timeout(200)
            shown, content = self.page.evaluate(f"{NOTEBOOK}.model.toJSON()"), path.read_bytes()
            with suppress(ValueError):  # while it is being written
                if _work_and_widgets(json.loads(content)) == _work_and_widgets(shown):
                    self.page.wait_for_function(f"!{NOTEBOOK}.model.dirty")
                    return content
            assert time.monotonic() < deadline, "The page never saved"

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args) }",
            [name, arguments],
        )

    def wait_for_jupyterlabs_requests(self):
        """It asks a new kernel about debugging and subshells, and complains if that is cut off."""
        self.page.wait_for_function(
            """() => [...window.jupyterapp.shell.widgets("main")]
                .map((tab) => tab.sessionContext?.session?.kernel)
                .flatMap((kernel) => [...(kernel?._futures.values() ?? [])])
                .every(({ msg }) => msg.channel !== "control")""",
            polling=50,
        )

    def restart_kernel(self):
        self.wait_for_jupyterlabs_requests()
        self.page.evaluate(f"{NOTEBOOK}.sessionContext.restartKernel()")
        self.wait_until_idle()

    def wait_until_idle(self):
        deadline = time.monotonic() + 90
        while (state := self.page.evaluate(NOTEBOOK_STATE)) != "ready, connected, idle":
            assert time.monotonic() < deadline, f"The notebook stayed {state}"
            self.page.wait_for_timeout(25)

    def widget(self, label):
        """Found by its name, and scrolled into view."""
        widget = self.page.locator(f'section.cosmos[aria-label="{label}"]').first
        self.page.locator(".jp-WindowedPanel-outer").first.evaluate("panel => panel.scrollTo(0, 0)")
        # Some versions hide the cells that are off screen, so scroll down to it as a student would.
        deadline = time.monotonic() + 60
        self.page.mouse.move(340, 400)
        while not widget.is_visible():
            assert time.monotonic() < deadline, f"{label} never appeared"
            self.page.mouse.wheel(0, 200)
            self.page.wait_for_timeout(200)
        widget.evaluate("element => element.scrollIntoView({block: 'center'})")
        return widget


def _work_and_widgets(notebook):
    return notebook["metadata"], re.findall(r'"model_id": "(\w+)"', json.dumps(notebook["cells"]))


def is_outside(url):
    parts = urlsplit(url)
    return parts.scheme in ("http", "https", "ws", "wss") and parts.hostname != "127.0.0.1"
