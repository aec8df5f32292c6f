"""Live classes on a real JupyterHub, with hosting/jupyterhub_config.py, on loopback."""

import html
import json
import os
import re
import secrets
import subprocess
import time
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from types import SimpleNamespace
from urllib.parse import quote, urlencode

import pytest
from websockets.exceptions import ConnectionClosed

from tests.browser.lab import SERVER_PYTHON
from tests.paths import ROOT
from tests.server.pages import MOON, RefusedError, Student, Teacher, fetch
from tests.server.running import free_port

pytestmark = pytest.mark.elsewhere  # `.ci/full hub` installs the hub, its proxy and the site
GROUPS = {"vera": "teachers", "carl": "teachers", "mae": "teachers", "sam": "students", "al": "it"}
IDLE_SECONDS = 12
PATIENCE = 180  # seconds

# Ours, with the hub's test authenticator and spawner, free ports and short times.
CONFIG = """
from types import SimpleNamespace
from jupyterhub.auth import DummyAuthenticator, LocalAuthenticator

load_subconfig({ours!r})
groups = {groups!r}

class Accounts(DummyAuthenticator, LocalAuthenticator):
    def system_user_exists(self, user): return user.name in groups
    def _getgrnam(self, name):
        return SimpleNamespace(gr_gid=name, gr_mem=[it for it in groups if groups[it] == name])
    def _getpwnam(self, name): return SimpleNamespace(pw_gid=groups[name])
    def _getgrouplist(self, name, group): return [group]

c.JupyterHub.authenticator_class = Accounts
c.Authenticator.allow_all = False
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {scratch!r} + "/{{username}}"
c.Spawner.args += ["--allow-root"]
c.Spawner.environment["JUPYTERHUB_ACTIVITY_INTERVAL"] = "1"

c.JupyterHub.port, c.JupyterHub.hub_port = {port}, {hub_port}
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy_port}"
c.JupyterHub.last_activity_interval = {proxy_interval}
c.JupyterHub.activity_resolution = 1

# The culler waits until the test has started every server.
(culler,) = c.JupyterHub.services
wait = ["sh", "-c", 'until [ -e "$0" ]; do sleep 0.2; done; exec "$@"', {scratch!r} + "/cull"]
command = [it.replace("--timeout=1800", "--timeout={idle}") for it in culler["command"]]
culler["command"] = [*wait, *command, "--cull-every=2"]

c.JupyterHub.services += [dict(name="test", api_token={token!r})]
c.JupyterHub.load_roles += [dict(name="test", services=["test"], scopes=["read:servers"])]
"""


class Browser:
    """Keeps cookies and follows redirects."""

    def __init__(self):
        self._opener = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())
        self._opener.addheaders = [("Sec-Fetch-Mode", "navigate")]

    def open(self, address, **form):
        try:
            reply = self._opener.open(address, urlencode(form).encode() or None, PATIENCE)
        except urllib.error.HTTPError as refusal:
            reply = refusal
        with reply:
            return SimpleNamespace(status=reply.status, url=reply.url, text=reply.read().decode())


class Hub:
    def __init__(self, scratch):
        self.scratch, self.port, self.token = scratch, free_port(), secrets.token_hex(16)
        self.url, self.pages = f"http://127.0.0.1:{self.port}", ExitStack()

    @contextmanager
    def running(self, asks_its_proxy=True):
        config = CONFIG.format(
            ours=str(ROOT / "hosting" / "jupyterhub_config.py"),
            groups=GROUPS,
            scratch=str(self.scratch),
            port=self.port,
            hub_port=free_port(),
            proxy_port=free_port(),
            proxy_interval=int(asks_its_proxy),
            idle=IDLE_SECONDS,
            token=self.token,
        )
        (self.scratch / "jupyterhub_config.py").write_text(config)
        with (self.scratch / "hub.log").open("w") as log:
            self._process = subprocess.Popen(
                [SERVER_PYTHON, "-m", "jupyterhub"],
                cwd=self.scratch,
                env=os.environ | {"HOME": str(self.scratch)},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            self.wait_until(lambda: "JupyterHub is now running" in self.log)
            with self.pages:
                yield self
        finally:
            self._process.terminate()  # it stops its proxy and its servers
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(60)
            self._process.kill()
            self._process.wait()

    @property
    def log(self):
        return (self.scratch / "hub.log").read_text()

    def wait_until(self, is_so):
        deadline = time.monotonic() + PATIENCE
        while not is_so():
            assert self._process.poll() is None, self.log
            assert time.monotonic() < deadline, self.log
            time.sleep(0.5)

    def is_serving(self, name):
        _, _, user = fetch(f"{self.url}/hub/api/users/{name}", Authorization=f"token {self.token}")
        return any(server["ready"] for server in json.loads(user)["servers"].values())

    def sign_in(self, browser, name):
        login = f"{self.url}/hub/login?next=/hub/home"
        xsrf = re.search(r'name="_xsrf" value="([^"]+)"', browser.open(login).text)[1]
        return browser.open(login, username=name, password="any", _xsrf=html.unescape(xsrf))

    def class_server_of(self, name):
        """By the link that docs/live-class.md gives."""
        browser, link = Browser(), f"{self.url}/hub/user-redirect/class/sign-in"
        assert self.sign_in(browser, name).status == 200
        browser.open(link)
        self.wait_until(lambda: self.is_serving(name))
        root = f"{self.url}/user/{name}/class/"
        page, _, key = browser.open(link).url.partition("#key=")
        assert page == f"{root}teacher"
        return SimpleNamespace(root=root, key=key, pages=self.pages, browser=browser)

    def class_servers_of(self, *names):
        with ThreadPoolExecutor() as teachers:
            return list(teachers.map(self.class_server_of, names))


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    with Hub(tmp_path_factory.mktemp("hub")).running() as running:
        yield running


@pytest.fixture(scope="module")
def servers(hub):
    return hub.class_servers_of("vera", "carl")


@pytest.mark.parametrize(("name", "status"), [("vera", 200), ("sam", 200), ("al", 403)])
def test_teachers_and_students_can_sign_in_and_no_other_account(hub, name, status):
    assert hub.sign_in(Browser(), name).status == status


def test_a_student_with_no_account_joins_and_answers_through_the_proxy(hub, servers):
    veras, _ = servers
    teacher = Teacher(veras).start()
    stranger = Browser()
    link = stranger.open(f"{veras.root}?code={quote(teacher.screen['code'])}")
    assert link.url == teacher.screen["link"] == f"{veras.root}join/{teacher.class_id}"
    lesson = f"/user/vera/class/site/{MOON}.html"
    assert lesson in link.text
    assert fetch(hub.url + lesson)[0] == 200

    Student(veras, teacher.class_id, "Ada").answer("month", "29")

    assert teacher.row("Ada")["cells"][3] == "right"
    assert stranger.open(f"{veras.root}sign-in").url.startswith(f"{hub.url}/hub/login")
    assert fetch(f"{hub.url}/user/vera/api/contents")[0] == 403


def test_no_teachers_key_is_in_the_log(hub, servers):
    """Unlike Jupyter, a hub logs where each redirect leads."""
    assert [line for line in hub.log.splitlines() if any(it.key in line for it in servers)] == []


def test_each_teacher_has_her_own_classes_and_gets_nothing_of_anothers(hub, servers):
    veras, carls = servers
    vera, carl = Teacher(veras).start("Vera's"), Teacher(carls).start("Carl's")
    Student(veras, vera.class_id, "Ada Quill").answer("month", "29")
    Student(carls, carl.class_id, "Bo Vance").answer("month", "29")
    assert (vera.names, carl.names) == (["Ada Quill"], ["Bo Vance"])
    for name, own, other in (("vera", b"Ada Quill", b"Bo Vance"), ("carl", b"Bo Vance", b"Ada Q")):
        files = (hub.scratch / name).rglob("classes.sqlite*")
        stored = b"".join(file.read_bytes() for file in files)
        assert (own in stored, other in stored) == (True, False)

    for key in (carls.key, carl.screen["teacher_link"].partition("=")[2]):
        with pytest.raises(RefusedError, match="not this server"):
            Teacher(veras, key)
    with pytest.raises(RefusedError, match="not on this server"):
        carl.ask("open", **{"class": vera.class_id})
    with pytest.raises(RefusedError, match="not on this server"):
        Student(carls, vera.class_id, "Ada Quill")

    # Signed in to the hub, he gets from her server just what a stranger does.
    database = "classes/classes.sqlite"
    statuses = {
        "class/sign-in": 403,
        "lab": 403,
        "api/contents": 403,
        "api/kernels": 403,
        "voila": 403,
        f"files/.local/share/cosmos-lab/{database}": 403,
        f"class/files/{database}": 404,
        f"class/site/{database}": 404,
        "class/": 200,
        "class/teacher": 200,
        f"class/join/{vera.class_id}": 200,
        f"class/join/{vera.class_id}/about": 200,
    }
    replies = {path: carls.browser.open(f"{hub.url}/user/vera/{path}") for path in statuses}
    assert {path: reply.status for path, reply in replies.items()} == statuses
    got = "".join([*carl.heard, *(reply.url + reply.text for reply in replies.values())])
    for secret in (veras.key, vera.screen["teacher_link"].partition("=")[2], "Ada Quill"):
        assert secret not in got


@pytest.mark.parametrize("asks_its_proxy", [True, False])
def test_the_culler_stops_an_idle_class_and_not_one_at_work(tmp_path, asks_its_proxy):
    """A hub counts any traffic through its proxy, unless told not to. Then only our word counts."""
    names = ("vera", "carl", "mae")
    with Hub(tmp_path).running(asks_its_proxy) as hub:
        students = []
        for server in hub.class_servers_of(*names):
            teacher = Teacher(server).start()
            students += [Student(server, teacher.class_id, "Ada").answer("month", "29")]
            teacher.socket.close()
        at_work, abandoned, closed = students
        closed.socket.close()

        def carry_on():
            at_work.ask("status", step=2, is_visible=True)
            with suppress(ConnectionClosed):
                abandoned.ask("ping")  # all that a page sends once it has been left alone

        def has_passed(moment):
            carry_on()
            return time.monotonic() > moment

        carry_on()
        (tmp_path / "cull").touch()
        end = time.monotonic() + 2 * IDLE_SECONDS
        hub.wait_until(lambda: has_passed(end) and not hub.is_serving("mae"))

        assert [hub.is_serving(name) for name in names] == [True, asks_its_proxy, False]
        # Students cannot start her server. Once she has, the class is as it was.
        link = f"{closed.server.root}join/{teacher.latest['screen']['record']['id']}"
        assert Browser().open(link).url.startswith(f"{hub.url}/hub/login")
        again = Teacher(hub.class_server_of("mae"))
        again.ask("open", **{"class": link.rpartition("/")[2]})
        assert again.row("Ada")["cells"][3] == "right"
