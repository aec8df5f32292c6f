"""The site's lab/, on the plainest of web hosts."""

import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from cosmos_lab import sky, survey
from cosmos_lab.bundled import LESSONS
from cosmos_lab.site.lab import build_lab
from tests.browser.controls import button, downloaded, sign_in
from tests.browser.lab import CHROMEBOOK, NOTEBOOK, Lab
from tests.browser.site import WebHost
from tests.paths import EVERY_KIND
from tests.site.full_pyodide import write_stand_in

pytestmark = pytest.mark.full

LESSON = "06_dark_and_bright_time.ipynb"
STARTING_MS = 120_000


@pytest.fixture(scope="module")
def host(browser, npm, tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    build_lab(site / "lab", LESSONS)
    with WebHost(site) as host:
        yield host


@pytest.fixture
def lite(browser, host):
    with browser.new_context(viewport=CHROMEBOOK, reduced_motion="reduce") as context:
        lab = Lab(host, context)
        # JupyterLab puts a picture in the page before it has worked out the address.
        lab.allow("404.*/lab/lab/pictures/")
        yield lab
        assert lab.problems == []


def open_notebook(lite, name):
    lite.page.goto(f"{lite.server.url}/lab/lab/index.html?path={name}")


def start(lite):
    """At once, as a student would, while Python is still on its way."""
    button(lite.page, "Start the lesson").first.click(timeout=STARTING_MS)
    last = f"{NOTEBOOK}.model.toJSON().cells.findLast((cell) => cell.cell_type === 'code')"
    lite.page.wait_for_function(f"{last}.execution_count", polling=250, timeout=STARTING_MS)
    lite.wait_until_idle()
    assert lite.failures() == []
    expect(failed_download(lite)).to_have_count(0)


def failed_download(lite):
    return lite.page.get_by_role("alert").filter(has_text="did not download. Check the network")


def cut_and_try_again(lite, monkeypatch, name):
    monkeypatch.setattr(lite.server, "cuts", "numpy.zip")
    open_notebook(lite, name)
    expect(failed_download(lite)).to_be_visible(timeout=STARTING_MS)
    lite.server.cuts = ""
    with lite.page.expect_navigation():
        button(failed_download(lite), "Try again").click()
    start(lite)


def output_of(lite, code):
    """What the code prints in the notebook's kernel, or its error."""
    return lite.page.evaluate(
        f"""async (code) => {{
            const running = {NOTEBOOK}.sessionContext.session.kernel.requestExecute({{ code }});
            let text = "";
            running.onIOPub = ({{ content }}) => {{
                text += content.text ?? content.traceback?.join("\\n") ?? "";
            }};
            await running.done;
            return text.trim();
        }}""",
        code,
    )


def test_a_lesson_runs_and_its_work_outlasts_a_reload(lite):
    open_notebook(lite, LESSON)
    start(lite)
    sign_in(lite, ["Ada"], "quito")
    question = lite.widget("Question 1")
    question.get_by_role("radio").last.check()
    button(question, "Lock in").click()
    expect(question).to_contain_text("Locked in")
    expect(question).to_contain_text("Kept in this notebook")
    assert output_of(lite, "") == ""  # so Python has finished with the answer
    lite.page.wait_for_function(f"!{NOTEBOOK}.model.dirty")
    picture = lite.page.locator(".jp-RenderedMarkdown img").first
    assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0

    nights = sky.nights("Santiago, Chile", "2027-07-01", days=30)
    go_further = lite.page.locator(".jp-CodeCell").last.locator(".jp-OutputArea-output")
    expect(go_further).to_have_text(
        "\n".join(f"{night.date} {'*' * round(night.dark_hours)}" for night in nights)
    )

    lite.page.evaluate("localStorage.clear()")  # so that only the notebook has the work
    lite.page.reload()
    expect(lite.page.get_by_text("Press Start to bring this back.").first).to_be_attached(
        timeout=STARTING_MS
    )
    lite.page.get_by_role("button", name="Start", exact=True).first.click()
    expect(lite.page.locator("section.cosmos").first).to_contain_text("Ada", timeout=STARTING_MS)
    question = lite.widget("Question 1")
    expect(question).to_contain_text("Locked in")
    expect(question.get_by_role("radio").last).to_be_checked()
    assert b"Ada" in downloaded(lite, button(question, "Download my work"))[1]


@pytest.mark.parametrize(
    "file",
    [
        *("config-utils.js", "jupyter-lite.json", "bundle.js", "plugin.js", "moon_phases.ipynb"),
        *("comlink.worker.*.js", "load-pyodide.js", "pyodide.asm.wasm"),
    ],
)
def test_a_download_that_is_cut_says_so(lite, monkeypatch, file):
    lite.allow(".")  # JupyterLite has many ways to fail
    monkeypatch.setattr(lite.server, "cuts", next(lite.server.folder.rglob(file)).name)
    open_notebook(lite, "play/moon_phases.ipynb")
    expect(failed_download(lite)).to_be_visible(timeout=STARTING_MS)


@pytest.mark.parametrize(
    ("lack", "advice"),
    [
        ("delete Array.prototype.with", "This browser is too old"),
        ("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})", "storage"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_so(lite, lack, advice):
    lite.allow(".")
    lite.page.add_init_script(lack)
    open_notebook(lite, "play/moon_phases.ipynb")
    expect(lite.page.get_by_role("alert").filter(has_text=advice)).to_be_visible()


def test_after_a_library_is_cut_trying_again_works(lite, monkeypatch):
    lite.allow("numpy.zip", "Python did not download")
    cut_and_try_again(lite, monkeypatch, "play/moon_phases.ipynb")
    expect(lite.widget("Moon Phases")).to_be_visible()


def test_those_who_write_code_have_the_solver_every_year_and_completion(lite):
    open_notebook(lite, "play/moon_phases.ipynb")
    start(lite)
    for expression in [
        "survey.scorecard(m := survey.Game(['A'], seed=7).months(0), survey.best_plans(m)).points",
        "sky.at('Nairobi', '1961-03-09 21:00').moon.phase",
    ]:
        here = eval(expression, {"sky": sky, "survey": survey})
        assert output_of(lite, f"from cosmos_lab import sky, survey; print({expression})") == str(
            here
        )
    assert "A figure needs matplotlib" in output_of(lite, "cl.DarkTime().figure()")
    completions = f"""{NOTEBOOK}.sessionContext.session.kernel
        .requestComplete({{ code: "cl.Moon", cursor_pos: 7 }})"""
    assert lite.page.evaluate(completions)["content"]["matches"] == ["MoonPhases"]


def test_a_card_knows_a_busy_python_from_one_that_has_stopped(lite):
    open_notebook(lite, "00_start_here.ipynb")
    start(lite)
    sign_in(lite, ["Ada"], "quito")
    card = lite.widget("Question 1")
    card.get_by_role("radio").last.check()
    busy = {"code": "import time; time.sleep(10)"}
    kernel = f"{NOTEBOOK}.sessionContext.session.kernel"
    lite.page.evaluate(f"(busy) => {{ {kernel}.requestExecute(busy) }}", busy)
    button(card, "Lock in").click()
    expect(card).to_contain_text("Python is slow to answer")
    expect(card).to_contain_text("Locked in", timeout=STARTING_MS)

    assert output_of(lite, "") == ""  # so Python has finished with the answer
    lite.page.evaluate(f"{NOTEBOOK}.sessionContext.shutdown()")
    button(card, "Bring the lesson back").click()
    expect(card).to_contain_text("Kept in this notebook", timeout=STARTING_MS)
    expect(card).to_contain_text("Locked in")


def test_it_has_a_service_worker_of_its_own_and_leaves_the_sites_alone(lite):
    lite.allow("favicon.ico")
    (lite.server.folder / "index.html").write_text("The site")
    (lite.server.folder / "offline.js").write_text("oninstall = () => skipWaiting();")
    lite.page.goto(f"{lite.server.url}/")
    lite.page.evaluate("navigator.serviceWorker.register('offline.js').then(() => {})")
    lite.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    lite.page.goto(f"{lite.server.url}/lab/")
    its_own = "navigator.serviceWorker.controller?.scriptURL.includes('/lab/service-worker.js')"
    lite.page.wait_for_function(its_own, polling=250, timeout=STARTING_MS)
    lite.page.goto(f"{lite.server.url}/")
    assert lite.page.evaluate("navigator.serviceWorker.getRegistration().then(Boolean)")


def test_a_teachers_own_lesson_with_a_stand_in_for_the_full_distribution(lite, tmp_path):
    own = tmp_path / "lessons" / "play"
    own.mkdir(parents=True)
    shutil.copy(EVERY_KIND, own / "kinds.toml")
    cell = new_code_cell("import cosmos_lab as cl\ncl.start_lesson('kinds.toml')")
    nbformat.write(new_notebook(cells=[cell]), own / "mine.ipynb")
    build_lab(tmp_path / "site" / "lab", own.parent, write_stand_in(tmp_path / "full"))
    with WebHost(tmp_path / "site") as lite.server:
        open_notebook(lite, "play/mine.ipynb")
        start(lite)
        expect(lite.widget("Start the lesson").get_by_label("Your full name")).to_be_visible()
        for module in ("matplotlib", "astropy", "small_fonts"):
            assert "a stand-in" in output_of(lite, f"import {module}; print({module}.NAME)")
