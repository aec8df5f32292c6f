"""The class server inside a teacher's own Jupyter server, under a base URL."""

import subprocess
import sys
from contextlib import ExitStack
from datetime import datetime

import pytest

from tests.browser.lab import Server
from tests.server.pages import MOON, Page, RefusedError, Student, Teacher, fetch

BASE = "/user/a%20teacher"


@pytest.fixture(scope="module")
def jupyter(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("jupyter")
    (scratch / "site").mkdir()
    (scratch / "site" / f"{MOON}.html").write_text("The lesson")
    settings = {"data": str(scratch / "classes"), "site": str(scratch / "site")}
    server = Server(scratch, CosmosClass=settings)
    server.url += BASE
    server.root = f"{server.url}/class/"
    options = [f"--ServerApp.base_url={BASE}", "--ServerApp.allow_unauthenticated_access=False"]
    with server.running("jupyter_server", "--allow-root", *options), ExitStack() as server.pages:
        assert fetch(f"{server.root}join/abc")[0] == 404
        assert not (scratch / "classes").exists(), "A stranger's request made a database"
        _, headers, _ = fetch(f"{server.root}sign-in?token={server.token}")
        page, _, server.key = headers["Location"].partition("#key=")
        assert page == f"{BASE}/class/teacher"
        yield server
    log = (scratch / "server.log").read_text()
    assert server.key not in log
    # Jupyter lists each route that does not say who may use it. Other extensions have some.
    assert f"registered for {BASE}/class" not in log


def test_students_need_no_token_and_get_nothing_of_jupyters(jupyter):
    teacher = Teacher(jupyter).start()
    ada = Student(jupyter, teacher.class_id, "Ada").answer("month", "29")

    assert teacher.row("Ada")["cells"][3] == "right"
    assert teacher.screen["link"] == f"{jupyter.root}join/{teacher.class_id}"
    assert f"{BASE}/class/site/{MOON}.html" in fetch(teacher.screen["link"])[2].decode()
    assert fetch(f"{jupyter.root}site/{MOON}.html")[2] == b"The lesson"
    assert fetch(jupyter.root.rstrip("/"))[1]["Location"] == f"{BASE}/class/"
    class_key = teacher.screen["teacher_link"].partition("=")[2]
    for secret in ("", teacher.class_id, ada.tokens[0], class_key, jupyter.key):
        assert fetch(f"{jupyter.url}/api/contents?token={secret}")[0] == 403
        status, headers, _ = fetch(f"{jupyter.root}sign-in?token={secret}")
        assert (status, headers["Location"].startswith(f"{BASE}/login")) == (302, True)


def test_a_class_at_work_counts_as_activity_and_a_stranger_does_not(jupyter):
    def last_activity():
        return datetime.fromisoformat(jupyter.call("status")["last_activity"])

    ada = Student(jupyter, Teacher(jupyter).start().class_id, "Ada")
    before = last_activity()
    ada.catch_up()
    with pytest.raises(RefusedError):
        Page(jupyter, "teacher-socket").ask("sign-in", key="wrong", root=jupyter.root)
    assert last_activity() == before

    ada.answer("month", "29")

    assert last_activity() > before


def test_a_jupyter_server_with_no_class_loads_no_heavy_library():
    code = (
        "import sys, cosmos_lab.server.extension; print({'numpy', 'anywidget'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
