"""Eclipses, what is coming up, and planning a night, as someone at a star party uses them."""

import astronomy
import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.controls import button, downloaded, pixels, press_twice, sign_in, sticks_out
from tests.browser.lab import FITS
from tests.browser.slow_computer import PATIENCE_SECONDS, SLOWER

pytestmark = pytest.mark.full


def show(lab, kind, arguments, label):
    lab.run(f"import cosmos_lab as cl\ntool = cl.{kind}({arguments})\ntool")
    return lab.widget(label)


def expect_whole(tool):
    """On a Chromebook and on a phone."""
    assert tool.bounding_box()["height"] < FITS
    assert violations(tool) == []
    tool.evaluate("root => { root.style.width = '340px' }")
    assert sticks_out(tool) == []
    tool.evaluate("root => { root.style.width = '' }")


def test_totality_darkens_the_day_and_the_shadow_crosses_dallas(lab):
    tool = show(lab, "NightSky", "'Dallas', '2024-04-08 13:42', view='overhead'", "Night Sky")
    expect(tool.locator(".safety")).to_contain_text("wholly covered. Never look straight")
    in_totality = pixels(tool.locator(".map"))[150:330, 200:360, 2].mean()
    expect_whole(tool)
    button(tool, "partial begins").click()
    expect(tool.locator(".safety")).to_contain_text("1% of the Sun is covered")
    assert pixels(tool.locator(".map"))[150:330, 200:360, 2].mean() > 2.5 * in_totality

    def glow_at_greatest_eclipse():
        globe = pixels(tool.locator(".globe"))
        middle = len(globe) // 2
        return globe[middle - 6 : middle + 6, middle - 6 : middle + 6, 1].mean()

    button(tool, "Shadow’s track").dblclick()
    before = glow_at_greatest_eclipse()
    greatest = 28_543_337  # 18:17 UT, in minutes
    tool.get_by_label("Time in the eclipse").fill(str(greatest))
    expect(tool.locator(".dialog .clock")).to_have_text("1:17 pm")
    assert glow_at_greatest_eclipse() < before / 2
    expect(tool.locator(".dialog")).to_contain_text("eclipse glasses")
    expect_whole(tool)


def test_moon_phases_shows_both_kinds(lab):
    tool = show(lab, "MoonPhases", "'Dallas', '2023-10-14 21:00'", "Moon Phases")
    expect(tool.locator(".cell.eclipse")).to_have_count(2)
    expect_whole(tool)
    button(tool, "Go to the eclipse").click()
    expect(tool.locator(".conclusion")).to_contain_text("eclipse glasses")
    autumn, dallas = astronomy.Time.Make(2023, 10, 1, 0, 0, 0), astronomy.Observer(32.78, -96.81)
    covered = astronomy.SearchLocalSolarEclipse(autumn, dallas).obscuration
    expect(tool.locator(".lit")).to_have_text(f"{covered:.0%} of the Sun is covered.")
    track, shadows = button(tool, "Shadow’s track"), tool.locator(".side-view")
    assert track.bounding_box()["y"] + track.bounding_box()["height"] < shadows.bounding_box()["y"]
    expect_whole(tool)
    lab.evaluate("setattr(tool, 'when', '2015-04-04 07:00')")
    expect(tool.locator(".conclusion")).to_contain_text("This is a total lunar eclipse. It lasts")


@pytest.mark.own_tab
def test_eclipses_outlast_a_reload_and_a_change_of_student_on_a_slow_computer(lab):
    lab.run(
        "import cosmos_lab as cl\nlesson = cl.start_lesson('05_moon_phases')",
        "tool = cl.NightSky(when='2024-04-08 13:42', view='overhead')\nlesson.use(tool)",
        "lesson.use(cl.MoonPhases(link=tool))",
    )
    sign_in(lab, ["Ada"], "Dallas")
    expect(lab.widget("Night Sky").locator(".safety")).to_contain_text("wholly covered")
    lab.saved_notebook()
    lab.slow_down(SLOWER)
    lab.page.set_default_timeout(1000 * PATIENCE_SECONDS)
    lab.reload()
    for label in ("Night Sky", "Moon Phases"):
        tool = lab.widget(label)
        press_twice(button(tool, "Shadow’s track"))
        expect(tool.locator(".dialog .here")).to_have_text("The Sun is wholly covered.")

    start = lab.widget("Start the lesson")
    button(start, "Someone else’s turn").click()
    button(start, "Clear it and start afresh").click()
    sign_in(lab, ["Bo"], "Chicago")
    for label in ("Night Sky", "Moon Phases"):
        tool = lab.widget(label)
        expect(tool.get_by_label("Your town")).to_have_value("Chicago")
        expect(tool.locator(".dialog")).to_have_count(0)  # which had Ada's town on its globe


def test_one_press_shows_an_event_and_they_download(app):
    tool = show(app, "NightSky", "'Chicago', '2029-03-01', view='horizon'", "Night Sky")
    app.slow_down(4)
    tool.get_by_role("tab", name="Coming up").dblclick()
    tool.get_by_label("Kind of event").select_option("Eclipses")
    button(tool, "Mon 25 Total eclipse of the Moon").dblclick()
    expect(tool.locator(".hour")).to_contain_text("10:22 pm")
    expect(tool.locator(".caption")).to_contain_text("facing south-east")
    expect(tool.locator('.event[aria-pressed="true"]')).to_contain_text("total from 9:31")
    expect_whole(tool)
    name, content = downloaded(app, button(tool, "Calendar file"))
    assert (name, content.count(b"BEGIN:VEVENT")) == ("sky-events-from-2029-03-01.ics", 2)
    tool.get_by_role("tab", name="This night").click()
    tool.get_by_role("button", name="Plan", exact=True).click()
    expect(tool.locator(".plan-sheet")).to_contain_text("Total eclipse of the Moon")
    app.reload()
    tool = app.widget("Night Sky")
    tool.get_by_role("tab", name="Coming up").click()
    expect(button(tool, "Perseids")).to_be_attached()


@pytest.mark.own_tab
def test_a_plan_prints_alone_on_one_page(lab):
    lab.page.add_init_script("window.print = () => { top.printed = document.body.innerText }")
    tool = show(lab, "NightSky", "'Sydney', '2028-07-22', target='LMC'", "Night Sky")
    tool.get_by_role("tab", name="This night").click()
    tool.get_by_role("button", name="Plan", exact=True).dblclick()
    tool.get_by_role("combobox", name="With").select_option(label="a telescope")
    expect(tool.locator(".plan-sheet")).to_contain_text("Total eclipse of the Sun")
    expect(tool.locator(".plan-sheet tbody tr")).to_have_count(12)
    expect_whole(tool)
    button(tool, "Print").click()
    printed = lab.page.wait_for_function("window.printed").json_value()
    assert printed.startswith("Sydney, night of 22 July 2028")
    assert "Download" not in printed
    _, content = downloaded(lab, button(tool, "Download"))
    with lab.page.context.new_page() as sheet:
        sheet.set_content(content.decode())
        margin = dict.fromkeys(("top", "right", "bottom", "left"), "12mm")
        for paper in ("A4", "Letter"):
            assert sheet.pdf(format=paper, margin=margin).count(b"/Type /Page\n") == 1
    lab.evaluate("setattr(tool, 'when', '2028-07-23 21:00')")
    expect(tool.locator(".plan-sheet")).to_have_count(0)


def test_marchs_best_night_for_m51_is_three_presses_away(lab):
    tool = show(lab, "DarkTime", "'Chicago', '2027-08-01', target='M51'", "Dark Time")
    button(tool, "Best nights").click()
    tool.get_by_role("button", name="Mar", exact=True).click()
    expect(tool.locator(".best caption")).to_have_text("Chicago, March 2027")
    expect_whole(tool)
    tool.locator(".to-night").first.click()
    best = lab.evaluate("next(str(d) for d in tool.table('best')['date'] if '-03-' in d)")
    lab.expect_python("str(tool.place_and_time.date_shown(by_night=True))", best)
    expect(tool.get_by_role("dialog")).to_have_count(0)
    button(tool, "Tables").click()
    assert tool.locator(".tables").evaluate("it => it.scrollWidth <= it.clientWidth")


@pytest.mark.parametrize("host", ["lab", "app"])
@pytest.mark.own_tab
def test_red_light_covers_the_whole_page(request, host):
    lab = request.getfixturevalue(host)
    tool = show(lab, "NightSky", "'Chicago', '2027-01-07'", "Night Sky")
    tool.get_by_role("tab", name="Layers").click()
    tool.get_by_label("Red light").check()
    page = pixels(lab.page)
    assert page[..., 1:3].max() == 0
    assert page[..., 0].mean() < 0.25
    button(lab.page, "Normal light").click()
    expect(tool.get_by_label("Red light")).not_to_be_checked()
    assert pixels(lab.page)[..., 1].mean() > 0.5


def test_the_slider_names_each_of_bortles_nine_classes(lab):
    tool = show(lab, "NightSky", "'Sydney', '2027-07-04 23:00', view='overhead'", "Night Sky")
    tool.get_by_role("tab", name="Layers").click()
    glows = {}
    # Bortle gives class 1 a limit of 7.6 to 8.0, and each class after it half a magnitude less.
    for bortle in range(1, 10):
        tool.get_by_label("Darkness of the sky").fill(f"{8.5 - bortle / 2:g}")
        expect(tool.get_by_text(f"Bortle class {bortle}", exact=True)).to_be_visible()
        expect(tool.locator(".street-lights")).to_contain_text("over" if bortle < 5 else "about")
        glows[bortle] = pixels(tool.locator(".map")).mean()
    assert glows[1] > glows[2] > glows[3] > glows[4]  # the Milky Way


def test_events_the_track_and_the_plan_work_with_python_in_the_browser(site):
    site.open("play/night_sky.html")
    site.wait_for_python()
    tool = site.widget("Night Sky")
    tool.get_by_label("Night of").fill("10 January 2029")
    site.page.keyboard.press("Enter")
    tool.get_by_role("tab", name="Coming up").click()
    button(tool, "Sun 14 Partial eclipse of the Sun").click(timeout=60_000)
    expect(tool.locator(".safety")).to_contain_text("eclipse glasses")
    assert b"SUMMARY:Perseids" in downloaded(site, button(tool, "Calendar file"))[1]
    tool.get_by_role("tab", name="This night").click()
    button(tool, "Shadow’s track").click()
    expect(tool.get_by_role("dialog")).to_contain_text("misses the Earth")
    button(tool, "Close").click()
    button(tool, "The night after").click()
    tool.get_by_role("button", name="Plan", exact=True).click()
    expect(tool.locator(".plan-sheet")).to_contain_text("Orion Nebula", timeout=60_000)
