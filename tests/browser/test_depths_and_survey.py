import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.controls import button, sign_in, sticks_out
from tests.browser.lab import FITS


def show(lab, call, label):
    lab.run(f"import cosmos_lab as cl\ncl.{call}")
    return lab.widget(label)


def centres(parts):
    return np.array(
        parts.evaluate_all(
            """parts => parts.map(part => part.getBoundingClientRect())
                .map(box => [box.x + box.width / 2, box.y + box.height / 2])"""
        )
    )


@pytest.mark.full
def test_a_student_works_through_both_labs(lab):
    lab.run("import cosmos_lab as cl\ndisplay(cl.StarDepths(), cl.SurveyPath())")
    depths = lab.widget("Star Depths")
    expect(depths.get_by_role("row", name="Bellatrix")).to_contain_text("?")
    depths.locator('[data-star="Rigel"] .star').click()
    expect(depths.locator(".story")).to_contain_text("Rigel is not the nearest")
    button(depths, "Swing round").click()
    expect(depths.get_by_role("row", name="Bellatrix")).to_contain_text("252")
    # The picture can be read with its own ruler. The distances are from Hipparcos's parallaxes.
    zero, thousand = (centres(depths.get_by_text(n, exact=True))[0, 0] for n in ("0", "1,000"))
    for name, light_years in (("Bellatrix", 252), ("Rigel", 863), ("Alnilam", 1977)):
        x = centres(depths.locator(f'[data-star="{name}"] .star'))[0, 0]
        assert 1000 * (x - zero) / (thousand - zero) == pytest.approx(light_years, rel=0.03)

    path = lab.widget("Survey Path")
    for action in ("Open up", "Next: the robots", "Aim the robots"):
        button(path, action).click()
    tips, targets = centres(path.locator(".tip.small")), centres(path.locator(".target"))
    assert tips.shape == (7, 2)
    assert tips == pytest.approx(targets, abs=1)
    for _ in range(6):
        lab.page.keyboard.press("Enter")
    expect(path.get_by_role("status")).to_contain_text("This is a white dwarf")
    button(path, "Fibre 4").click()
    expect(button(path, "Fibre 4")).to_contain_text("distant quasar")


@pytest.mark.full
def test_every_stars_card_fits_and_gives_its_source(lab):
    depths = show(lab, "StarDepths()", "Star Depths")
    for pattern in ("Cassiopeia", "Big Dipper", "Orion"):
        button(depths, pattern).click()
        for star in depths.locator("tbody button").all():
            star.click()
            expect(depths.locator(".card h3")).to_contain_text(star.inner_text())
            assert depths.bounding_box()["height"] < FITS, star.inner_text()
    button(depths, "How do we know").click()
    expect(depths.get_by_role("dialog")).to_contain_text("HIP 244363.78 ± 0.34")
    lab.page.keyboard.press("Escape")
    button(depths, "Find the Solar System").click()
    expect(depths.locator(".story")).to_contain_text("Here are the planets at last")
    depths.evaluate("root => { root.style.width = '400px' }")
    assert sticks_out(depths) == []


@pytest.mark.full
def test_the_light_stays_in_the_fibre_and_every_stop_fits(lab):
    path = show(lab, "SurveyPath('fibre')", "Survey Path")
    for bend in range(0, 101, 10):
        path.get_by_role("slider").fill(str(bend))
        inside = path.evaluate(
            """root => {
                const [core, ray] = [".cladding", ".pulses"].map(part => root.querySelector(part));
                const length = ray.getTotalLength();
                return [...Array(80).keys()]
                    .map(n => ray.getPointAtLength(75 + (length - 80) * n / 79))
                    .filter(point => core.isPointInStroke(point)).length;
            }"""
        )
        assert inside == 80
    for stop in path.locator(".route button").all():
        stop.click()
        for played in ("0", "50", "100"):
            path.get_by_role("slider").fill(played)
            assert path.bounding_box()["height"] < FITS
    for action in (*3 * ["Read another stripe"], "Start again"):
        button(path, action).click()
    expect(button(path, "Open up")).to_be_visible()
    path.evaluate("root => { root.style.width = '400px' }")
    assert sticks_out(path) == []


@pytest.mark.full
def test_the_hills_reach_both_sides_of_the_widest_view(app):
    path = show(app, "SurveyPath()", "Survey Path")
    view, hills = (path.locator(part).bounding_box() for part in (".view", ".far-hills"))
    assert hills["x"] <= view["x"] < view["x"] + view["width"] <= hills["x"] + hills["width"]


@pytest.mark.full
@pytest.mark.own_tab
def test_on_a_phone_how_do_we_know_opens_on_the_screen(lab):
    tool = show(lab, "StarDepths()", "Star Depths")
    lab.command("application:toggle-left-area")  # the list of files would fill a phone
    lab.page.set_viewport_size({"width": 360, "height": 650})
    button(tool, "How do we know?").click()
    expect(tool.get_by_role("dialog").get_by_role("heading")).to_be_in_viewport(ratio=1)
    expect(tool.get_by_text("Hold up a thumb")).to_be_in_viewport(ratio=1)
    table, words = (tool.get_by_role("dialog").locator(it).first for it in ("table", "p"))
    assert table.bounding_box()["width"] <= words.bounding_box()["width"]


@pytest.mark.full
def test_the_next_student_inherits_nothing_that_was_revealed(lab):
    lab.run(
        "import cosmos_lab as cl\nlesson = cl.start_lesson('03_constellations')",
        "lesson.use(cl.StarDepths())",
        "lesson.use(cl.SurveyPath('spectrum'))",
    )
    sign_in(lab, ["Ada"], "Oslo")
    depths = lab.widget("Star Depths")
    button(depths, "Swing round").click()
    expect(depths.get_by_role("row", name="Bellatrix")).to_contain_text("252")
    path = lab.widget("Survey Path")
    untouched = path.locator(".panel").inner_text()
    button(path, "Fibre 4").click()
    expect(button(path, "Fibre 4")).to_contain_text("distant quasar")

    start = lab.widget("Start the lesson")
    button(start, "Someone else’s turn").click()
    button(start, "Clear it and start afresh").click()
    sign_in(lab, ["Bo"], "Oslo")
    expect(lab.widget("Star Depths").get_by_role("row", name="Bellatrix")).to_contain_text("?")
    expect(button(lab.widget("Survey Path"), "Fibre 4")).not_to_contain_text("distant quasar")
    assert path.locator(".panel").inner_text() == untouched
