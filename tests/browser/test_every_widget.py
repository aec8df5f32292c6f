"""What holds for all widgets: they survive random use, and every screen is accessible."""

import os
import re
import signal
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import violations_in_jupyterlab, violations_in_the_app
from tests.browser.controls import button, sticks_out
from tests.browser.lab import FITS, NOTEBOOK
from tests.browser.site import INSIDE_THE_BROWSER
from tests.browser.test_gradebook import upload
from tests.browser.test_keeping import CELLS
from tests.marks import cases
from tests.widgets.exported import EXPORTED_WIDGETS

MONKEY = Path(__file__).with_name("monkey.js").read_text("utf-8").strip().removesuffix(";")
PRESSES, PRESSES_IN_THE_APP, AT_A_TIME = 1000, 80, 8
ON_A_PHONE = "284px"  # what JupyterLab leaves of a window 400 pixels wide
ANIMATIONS = "root => root.getAnimations({subtree: true}).map((it) => it.animationName)"
LOUD = """color: red !important; background: navy !important; font: italic 30px serif !important;
    letter-spacing: 3px !important; text-align: right !important; border-radius: 0 !important"""
LOOKS = """root => [root, ...root.querySelectorAll("*")].map((part) => {
    const names = ["color", "background", "font", "letterSpacing", "textAlign", "borderRadius"];
    return names.map((name) => getComputedStyle(part)[name]);
})"""

EVERY_KIND = "'guess', 'cause', 'shine', 'exposure', 'nearest', 'find', 'lit', 'why'"
SIGNED = f"{CELLS[0]}\nlesson.start_card._sign(['Ada'], 'Oslo')\n"
LABELS = {  # of those whose label is not the words of their class's name
    "MappingTheCosmos": "Mapping the Cosmos",
    "ConQuest": "Con-Quest",
    "SignalAndNoise": "Signal and Noise",
    "Committee": "Time Allocation Committee",
    "TeacherDesk": "Teacher’s desk",
}
ARGUMENTS = {
    "MappingTheCosmos": "variants=['trading', 'more-goals'], seed=1",
    "ConQuest": "rounds=2, seed=1",
    "Drill": "seed=1",
}
WIDGETS = {
    LABELS.get(name) or re.sub(r"\B(?=[A-Z])", " ", name): f"cl.{name}({ARGUMENTS.get(name, '')})"
    for name in (widget.__name__ for widget in EXPORTED_WIDGETS)
} | {
    "Start the lesson": CELLS[0],
    "Question 1": f"{SIGNED}lesson.ask({EVERY_KIND})",
    "Hand in": f"{CELLS[0]}\nlesson.hand_in()",
}


def cut_off_on_a_phone(widget):
    widget.evaluate("(root, width) => root.style.width = width", ON_A_PHONE)
    widget.page.wait_for_timeout(100)  # for what is drawn to its size
    found = sticks_out(widget)
    widget.evaluate("root => root.style.width = ''")
    return found


def open_widget(lab, label, folder):
    lab.run(f"import cosmos_lab as cl\n{WIDGETS[label]}")
    return upload(lab, folder) if label == "Gradebook" else lab.widget(label)


@pytest.mark.full
@pytest.mark.parametrize("label", WIDGETS)
def test_random_use_raises_nothing_and_every_screen_is_accessible(lab, label, tmp_path):
    widget = open_widget(lab, label, tmp_path)
    seen, found = set(), {*violations_in_jupyterlab(widget), *cut_off_on_a_phone(widget)}
    for seed in range(PRESSES // AT_A_TIME):
        classes = widget.evaluate(MONKEY, {"seed": seed * 7919, "presses": AT_A_TIME})
        if not seen.issuperset(classes):
            seen.update(classes)
            lab.wait_until_idle()
            found.update(violations_in_jupyterlab(widget), cut_off_on_a_phone(widget))
    assert sorted(found) == []


@pytest.mark.parametrize("label", cases(WIDGETS, quick=["Moon Phases"]))
def test_it_is_as_legible_in_the_apps_own_page(app, label, tmp_path):
    widget = open_widget(app, label, tmp_path)
    seen, found = set(), set(violations_in_the_app(widget))
    for seed in range(PRESSES_IN_THE_APP // AT_A_TIME):
        classes = widget.evaluate(MONKEY, {"seed": seed * 7919, "presses": AT_A_TIME})
        assert widget.evaluate(ANIMATIONS) == [], "This browser asks for no motion."
        if not seen.issuperset(classes):
            seen.update(classes)
            found.update(violations_in_the_app(widget))
    assert sorted(found) == []


@pytest.mark.full
@pytest.mark.own_tab
def test_each_tool_shows_whole_in_jupyterlab_on_a_chromebook(lab):
    lab.page.set_viewport_size(INSIDE_THE_BROWSER)
    tools = {label: cell for label, cell in WIDGETS.items() if cell.startswith("cl.")}
    lab.run("import cosmos_lab as cl", *tools.values())
    room = lab.page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
    assert room >= FITS - 1
    for _ in ("with the list of files", "without it"):
        heights = {label: lab.widget(label).bounding_box()["height"] for label in tools}
        assert {label: height for label, height in heights.items() if height > room} == {}
        lab.command("application:toggle-left-area")


def test_no_style_reaches_into_a_widget_or_out_of_it(app):
    widget = open_widget(app, "Moon Phases", None)
    app.page.evaluate(
        """document.body.insertAdjacentHTML("beforeend", `
            <section id="ours" class="cosmos"><button class="primary">a</button></section>
            <section id="plain"><button>a</button></section>`)"""
    )
    ours, plain = (app.page.locator(name).evaluate(LOOKS) for name in ("#ours", "#plain"))
    assert ours == plain

    before = widget.evaluate(LOOKS)
    app.page.add_style_tag(content=f"*, .bar, .cosmos * {{ {LOUD} }}")
    assert app.page.locator("#plain").evaluate(LOOKS) != plain
    assert widget.evaluate(LOOKS) == before


def test_a_short_run_of_random_use(lab):
    labels = ["Night Sky", "Con-Quest"]
    lab.run("import cosmos_lab as cl", *(WIDGETS[label] for label in labels))
    for label in labels:
        assert lab.widget(label).evaluate(MONKEY, {"seed": 1, "presses": 100})


@pytest.mark.full
@pytest.mark.own_tab
def test_the_projector_view_fills_the_screen_and_clicks_still_land(lab):
    lab.page.set_viewport_size({"width": 1920, "height": 1080})
    lab.run(
        "import cosmos_lab as cl",
        "tool = cl.NightSky('Quito', '2027-01-15', view='overhead')\ntool",
    )
    tool = lab.widget("Night Sky")

    def picked_by_a_click():
        lab.evaluate("setattr(tool, 'target', None)")
        box = tool.locator("canvas.map").bounding_box()
        lab.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + 0.85 * box["height"])
        lab.expect_python("tool.target is None", "False")
        return lab.evaluate("tool.target")

    before = picked_by_a_click()
    button(lab.page, "Projector view").click()
    expect(button(lab.page, "Leave the projector view")).to_be_in_viewport()
    assert tool.bounding_box()["height"] > 0.9 * lab.page.evaluate("innerHeight")
    assert picked_by_a_click() == before
    button(lab.page, "Leave the projector view").click()
    expect(button(lab.page, "Leave the projector view")).to_be_hidden()


@pytest.mark.full
@pytest.mark.own_tab
def test_one_game_in_two_views_and_a_kernel_killed_in_mid_move(lab):
    lab.run("import cosmos_lab as cl\ngame = cl.MappingTheCosmos(seed=3)\ngame", "game")
    one, two = (lab.cell(number).locator("section.survey") for number in (0, 1))
    button(one, "Deal the cards").click()
    two.locator(".tile").nth(1).click()
    expect(one.locator(".tile").nth(1)).to_have_attribute("aria-pressed", "true")

    os.kill(int(lab.evaluate("__import__('os').getpid()")), signal.SIGTERM)
    lab.page.add_locator_handler(
        lab.page.locator(".jp-Dialog"), lambda: lab.page.keyboard.press("Escape")
    )
    one.locator(".tile").nth(2).click()
    expect(one.get_by_role("alert")).to_contain_text("Python has stopped")
    lab.page.wait_for_function(
        f"{NOTEBOOK}.sessionContext.session.kernel.status === 'idle'", timeout=60_000
    )
    button(one, "Bring it back").click()
    expect(one.get_by_role("alert")).to_be_empty(timeout=60_000)
    expect(one.locator(".tile").nth(1)).to_have_attribute("aria-pressed", "true")
