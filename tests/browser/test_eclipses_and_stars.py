import pytest
from playwright.sync_api import expect

from cosmos_lab.astrophysics.stars import sun_life
from tests.browser.controls import button, sign_in
from tests.browser.test_depths_and_survey import show
from tests.browser.test_steps import predict

pytestmark = pytest.mark.full

PAINTED = """canvas => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height)
    .data.filter((value, n) => n % 4 === 3 && value).length"""
NOTE_STILLS = """root => {
    root.stills = new Map();
    const note = () => root.stills.set(
        root.querySelector(".knobs input").value,
        root.querySelector('.stages [aria-pressed="true"]').firstChild.textContent,
    );
    new MutationObserver(note).observe(root, { subtree: true, attributes: true });
}"""
UNTIL_IT_SAYS = """async (part, words) => {
    const deadline = performance.now() + 10_000;
    while (!part.textContent.includes(words)) {
        if (performance.now() > deadline) throw new Error(`It never said ${words}`);
        await new Promise(requestAnimationFrame);
    }
}"""


def test_tilting_the_orbit_and_finding_an_eclipse(lab):
    tool = show(lab, "Eclipses(tilt=0, year=2027)", "Eclipses")
    expect(tool.locator(".spark")).to_have_count(25)
    button(tool, "Real tilt").click()
    expect(tool.locator(".spark")).to_have_count(5)
    expect(tool.locator(".verdict")).to_contain_text("Its shadow passes")
    tool.get_by_label("Date").fill("12")
    button(tool, "Two weeks after").click()
    expect(tool.locator(".verdict")).to_contain_text("a solar eclipse")

    tool.get_by_role("tab", name="Shadows").click()
    expect(tool.locator(".verdict")).to_contain_text("No eclipse here")
    tool.locator(".close-up").click()
    expect(tool.locator(".verdict")).to_contain_text("A total eclipse")
    tool.get_by_label("Moon’s distance").press("End")
    expect(tool.locator(".verdict")).to_contain_text("leaving a ring")
    expect(tool.locator(".safety")).to_contain_text("Never look")

    tool.get_by_role("tab", name="Next eclipses").click()
    tool.get_by_label("Your town").fill("Luxor")
    button(tool, "Show").dblclick()
    tool.get_by_role("button", name="2 August 2027").click()
    expect(tool.locator(".picked")).to_contain_text("The Sun is wholly covered.")
    expect(tool.locator(".safety")).to_contain_text("Never look")
    assert tool.locator(".globe").evaluate(PAINTED) > 100_000
    tool.get_by_label("Your clock").press("Home")
    expect(tool.locator(".picked")).to_contain_text("No eclipse here now.")


@pytest.mark.own_tab
@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_play_waits_at_each_line_up_to_say_what_happens(lab, motion):
    lab.page.emulate_media(reduced_motion=motion)
    tool = show(lab, "Eclipses(tilt=0)", "Eclipses")
    button(tool, "Play").click()
    for words in ("a lunar eclipse", "a solar eclipse"):
        tool.locator(".verdict").evaluate(UNTIL_IT_SAYS, words)
        expect(button(tool, "Stop")).to_be_visible()


def test_plotting_stars_and_following_the_sun(lab):
    tool = show(lab, "StarLives()", "Star Lives")
    button(tool, "Plot it").click()
    expect(tool.locator(".advice")).to_have_text("It is cooler: go right. It is brighter: go up.")
    field = tool.locator(".starfield").bounding_box()
    sun = field["x"] + 0.68 * field["width"], field["y"] + 0.54 * field["height"]
    lab.page.mouse.dblclick(*sun)
    expect(tool.locator(".advice")).to_have_text("The Sun is in place.")
    for _ in range(7):
        button(tool, "Show me").press("Enter")
    button(tool, "Add 30,000 more").click()
    assert tool.locator("canvas").evaluate(PAINTED) > 20_000
    lab.page.mouse.click(field["x"] + 0.45 * field["width"], field["y"] + 0.8 * field["height"])
    expect(tool.locator(".kind")).to_contain_text("A white dwarf")
    expect(tool.locator(".picked")).to_be_visible()
    button(tool, "Look brightest").click()
    expect(tool.locator(".picked")).to_have_count(0)

    tool.get_by_role("tab", name="The Sun’s life").click()
    expect(tool.locator(".legend")).to_contain_text("a model")
    tool.get_by_role("button", name="Red giant").click()
    expect(tool.locator(".figures")).to_contain_text("170 × the Sun")
    button(tool, "Play").click()
    expect(tool.locator(".fusion")).to_contain_text("No fusion", timeout=40_000)


def test_with_reduced_motion_play_shows_a_still_of_every_stage(lab):
    tool = show(lab, "StarLives('sun', age=0)", "Star Lives")
    tool.evaluate(NOTE_STILLS)
    button(tool, "Play").click()
    expect(button(tool, "Stop")).to_be_visible()
    expect(button(tool, "Play")).to_be_visible(timeout=60_000)
    stills = tool.evaluate("root => [...root.stills]")
    assert {stage for _, stage in stills} == {stage.title for stage in sun_life.stages()}
    assert len(stills) <= 25  # one a second, and the last


def test_plotted_stars_come_back_after_a_reload_for_their_own_student(site):
    site.open("12_the_lives_of_stars.html")
    site.wait_for_python()
    sign_in(site, ["Ada"], "Oslo")
    predict(site.widget("Question 1").locator("form"))
    tool = site.widget("Star Lives")
    for _ in range(3):
        button(tool, "Show me").press("Enter")
    site.page.wait_for_function("JSON.stringify(localStorage).includes('3 of 8 stars')")
    site.page.reload()
    site.wait_for_python()
    button(site.alerts, "Carry on as Ada").click()
    expect(tool.locator(".placed")).to_have_text(["The Sun", "Sirius", "61 Cygni A"])

    start = site.widget("Start the lesson")
    button(start, "Someone else’s turn").click()
    button(start, "Clear it and start afresh").click()
    sign_in(site, ["Bo"], "Oslo")
    predict(site.widget("Question 1").locator("form"))
    expect(site.widget("Star Lives")).to_contain_text("Star 1 of 8")
