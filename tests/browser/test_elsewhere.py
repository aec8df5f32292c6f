"""A short lesson in the other places where it may be opened."""

import shutil

import pytest
from playwright.sync_api import expect

from cosmos_lab.bundled import LESSONS
from cosmos_lab.classroom.work.hand_ins import works_in
from cosmos_lab.site.lab import build_lab
from tests.browser.controls import button, downloaded, sign_in
from tests.browser.lab import CHROMEBOOK, NOTEBOOK, Lab, Server
from tests.browser.site import INSIDE_THE_BROWSER, SitePage, WebHost
from tests.browser.test_keeping import CELLS
from tests.browser.test_site_lab import LESSON, cut_and_try_again

pytestmark = pytest.mark.elsewhere


def work_and_restart(lab, path):
    name = lab.server.write_notebook(*CELLS[:2], "lesson.use(cl.NightSky())", *CELLS[-2:])
    lab.visit(f"{path}/{name}")
    lab.run_all()
    sign_in(lab, ["Ada"], "Oslo")
    lab.widget("Question 2").get_by_label("faces away").check()
    button(lab.widget("Question 2"), "Check").click()
    expect(lab.widget("Night Sky").locator(".found")).to_contain_text("Norway")
    game = lab.widget("Mapping the Cosmos")
    button(game, "Deal the cards").click()
    expect(game.locator(".night")).to_have_count(3)
    lab.restart_kernel()
    lab.run_all()
    expect(lab.widget("Question 2").locator(".feedback")).to_contain_text("That’s right")


def test_notebook_7(browser, tmp_path):
    shutil.copytree(LESSONS, tmp_path / "lessons")
    flags = ["--allow-root", "--expose-app-in-browser", f"--ServerApp.root_dir={tmp_path}/lessons"]
    with Server(tmp_path).running("notebook", *flags) as server:
        lab = Lab(server, browser.new_context(viewport=CHROMEBOOK))
        work_and_restart(lab, "notebooks")
        _, page = downloaded(lab, button(lab.widget("Hand in"), "Download my work"))
    assert list(works_in(page)[0].answers) == ["cause"]


@pytest.fixture
def firefox(playwright):
    """Playwright's "moz-firefox" channel drives an ordinary Firefox, and not its own build."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    with playwright.firefox.launch(channel="moz-firefox", executable_path=program) as launched:
        yield launched


def test_firefox(firefox, server):
    lab = Lab(server, firefox.new_context(viewport=CHROMEBOOK))
    work_and_restart(lab, "lab/tree")
    kept = lab.page.evaluate(f"{NOTEBOOK}.model.getMetadata('cosmos_lab_work')")
    assert kept["every_kind"]["names"] == ["Ada"]


def test_jupyterlite_in_firefox_after_a_download_is_cut(firefox, npm, tmp_path, monkeypatch):
    build_lab(tmp_path / "lab", LESSONS)
    with WebHost(tmp_path) as host:
        lite = Lab(host, firefox.new_context(viewport=CHROMEBOOK))
        cut_and_try_again(lite, monkeypatch, LESSON)
        sign_in(lite, ["Ada"], "Oslo")
        question = lite.widget("Question 1")
        question.get_by_role("radio").last.check()
        button(question, "Lock in").click()
        expect(question).to_contain_text("Locked in")
        expect(question).to_contain_text("Kept in this notebook")


def test_the_site_in_firefox_on_a_slow_network_that_then_goes(firefox, site_folder):
    with WebHost(site_folder) as host:
        host.bytes_a_second, host.cuts = 2_500_000, "numpy.pack"
        site = SitePage(host, firefox.new_context(viewport=INSIDE_THE_BROWSER))
        site.open("own.html")
        expect(site.alerts).to_contain_text("did not download", timeout=60_000)
        host.cuts = ""
        with site.page.expect_navigation():
            button(site.alerts, "Try again").click()
        site.wait_for_python()
        site.wait_until_kept()
        host.is_reachable = False
        site.open("own.html")
        site.wait_for_python()
        sign_in(site, ["Ada"], "Oslo")
        site.widget("Question 2").get_by_label("faces away").check()
        button(site.widget("Question 2"), "Check").click()
        expect(site.widget("Question 2")).to_contain_text("That’s right")
        expect(site.widget("Moon Phases")).to_contain_text("Europe/Oslo")
