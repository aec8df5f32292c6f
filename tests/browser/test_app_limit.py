"""`cosmos-lab app --most-pages`: each open page has a kernel, so their number has a limit."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.browser.app import AppPage, AppServer
from tests.browser.lab import CHROMEBOOK, Server
from tests.server.pages import fetch

MOST = 3
FULL = "Too many pages are open"


class LimitedApp(AppServer):
    def running(self):
        options = ["--folder", self.lessons, f"--most-pages={MOST}"]
        return Server.running(self, "cosmos_lab", "app", *options)


@pytest.fixture
def server(tmp_path):
    with LimitedApp(tmp_path).running() as running:
        running.page = f"{running.url}/voila/render/{running.write_notebook('1 + 1')}"
        yield running


def test_of_pages_asked_for_at_once_only_the_most_are_opened(server):
    with ThreadPoolExecutor(4 * MOST) as computers:
        replies = list(computers.map(fetch, [server.page] * 4 * MOST))

    assert sorted(status for status, _, _ in replies) == [200] * MOST + [503] * 3 * MOST
    assert all((FULL in page.decode()) == (status == 503) for status, _, page in replies)
    assert (server.scratch / "server.log").read_text().count("Kernel started") == MOST
    assert server.status("voila/tree") == 200


def test_a_page_that_is_closed_frees_its_place(browser, server):
    with browser.new_context(viewport=CHROMEBOOK) as context:
        first, late = AppPage(server, context), AppPage(server, context)
        first.run("import cosmos_lab as cl\ncl.MoonPhases()")
        assert [fetch(server.page)[0] for _ in range(MOST - 1)] == [200] * (MOST - 1)
        assert late.page.goto(server.page).status == 503
        expect(late.page.get_by_role("heading", name=FULL)).to_be_visible()

        kernel = first.kernel
        first.page.close(run_before_unload=True)
        late.expect_ended(kernel)

        assert late.page.reload().status == 200
        assert fetch(server.page)[0] == 503
