"""Binder's class link: the teacher's one launch serves her class, from postBuild's site."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.controls import button, downloaded
from tests.browser.lab import Server
from tests.browser.live_class import StudentsPage, TeachersPage, choose_answer, new_computer
from tests.paths import ROOT
from tests.server.pages import MOON

pytestmark = pytest.mark.elsewhere  # the server's Python must have had binder/postBuild
PREFIX = "/user/my-school-cosmos-lab-x1y2z3"


class Binder(Server):
    def environment(self):
        home = self.scratch / "repository"
        folders = {"HOME": str(home), "XDG_DATA_HOME": str(home / ".local" / "share")}
        return super().environment() | folders | {"BINDER_LAUNCH_HOST": f"{self.url}/"}


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    binder = Binder(tmp_path_factory.mktemp("binder"))
    repository = binder.scratch / "repository"
    shutil.copytree(ROOT / "lessons", repository / "lessons")
    binder.url += PREFIX
    options = [f"--ServerApp.root_dir={repository}", f"--ServerApp.base_url={PREFIX}"]
    with binder.running("jupyterlab", "--allow-root", *options):
        yield binder


def test_one_launch_serves_a_class_and_asks_her_to_download_it(browser, server):
    with new_computer(browser) as hers, new_computer(browser) as a_students:
        teacher, ada = TeachersPage(server, hers), StudentsPage(server, a_students)
        teacher.page.goto(f"{server.url}/class/sign-in?token={server.token}", timeout=90_000)
        link = teacher.start_class(lesson=MOON)
        assert link.startswith(f"{server.url}/class/join/")
        assert server.token not in link + teacher.page.url

        ada.join(link, "Ada Quill")
        assert ada.page.url.startswith(f"{server.url}/class/site/{MOON}.html")
        assert ada.page.request.get(f"{server.url}/api/contents").status == 403
        choose_answer(ada, "Question 1", "That part is in Earth’s shadow")
        choose_answer(ada, "Question 2", "Half of it")
        ada.expect_sent()
        teacher.expect_cell("Ada Quill", 2, "Right")

        prompt = teacher.root.get_by_text("Download the class before you leave")
        expect(prompt).to_be_visible()
        assert b"Ada Quill" in downloaded(teacher, button(prompt, "Download now"))[1]
        expect(prompt).to_be_hidden()
        assert teacher.problems + ada.problems == []
