"""Binder's second link: Voilà beside JupyterLab, in the repository's root, under a prefix."""

import shutil

import pytest
from playwright.sync_api import expect

from cosmos_lab.classroom.launch_links import launcher
from tests.browser.app import AppPage
from tests.browser.controls import button, sign_in
from tests.browser.lab import CHROMEBOOK, Server
from tests.paths import ROOT

pytestmark = pytest.mark.full
PREFIX = "/user/ada"


class Binder(Server):
    def environment(self):
        environment = super().environment()
        # As postBuild does.
        shutil.copy(ROOT / "hosting/jupyter_server_config.py", environment["JUPYTER_CONFIG_DIR"])
        return environment


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    binder = Binder(tmp_path_factory.mktemp("binder"))
    repository = binder.scratch / "repository"
    shutil.copytree(ROOT / "lessons", repository / "lessons")
    binder.url += PREFIX
    options = [f"--ServerApp.root_dir={repository}", f"--ServerApp.base_url={PREFIX}"]
    with binder.running("jupyterlab", "--allow-root", *options):
        yield binder


def test_the_no_code_link_opens_a_lesson_that_leads_to_the_rest(browser, server):
    path = launcher("my-school/cosmos-lab").no_code("00_start_here").partition("?urlpath=")[2]
    with browser.new_context(viewport=CHROMEBOOK) as context:
        app = AppPage(server, context)
        app.page.goto(f"{server.url}/{path}?token={server.token}", timeout=90_000)
        sign_in(app, ["Ada"], "Chicago")
        app.expect_a_page_without_code()
        kernel = app.kernel
        app.follow("all the lessons and games")
        expect(app.page.locator("ol .card")).to_have_count(11)
        app.expect_ended(kernel)

        app.page.locator(".games").get_by_role("link", name="Mapping the Cosmos").click()
        game = app.widget("Mapping the Cosmos")
        button(game, "Deal the cards").click()
        expect(game.locator(".night")).to_have_count(3)
        assert app.problems == []
