"""Measuring redshifts in Spectra, and the Growing Universe lab."""

import numpy as np
import pytest
from playwright.sync_api import expect

from cosmos_lab.astrophysics.spectra.mysteries import mystery
from tests.browser.controls import button, pixels, sign_in, sticks_out
from tests.browser.lab import FITS

pytestmark = pytest.mark.full


def point_in(chart, across, down=0.5):
    chart.scroll_into_view_if_needed()
    box = chart.bounding_box()
    return {"x": box["x"] + across * box["width"], "y": box["y"] + down * box["height"]}


def drag(page, start, end):
    page.mouse.move(**start)
    page.mouse.down()
    page.mouse.move(**end, steps=4)
    page.mouse.up()


def seen_nm(tool):
    return float(tool.locator(".seen").inner_text().removesuffix(" nm"))


def check(tool, redshift):
    tool.get_by_label("Your redshift").fill(f"{redshift:.4f}")
    tool.get_by_label("Your redshift").press("Enter")
    return tool.locator(".advice")


def test_a_student_measures_by_mouse_and_by_keyboard(lab):
    lab.run("import cosmos_lab as cl\ncl.Spectra(measure='NGC 3073')")
    tool = lab.widget("Spectra")
    expect(check(tool, 0)).to_contain_text("not on its match")
    chart = tool.locator(".slides")
    sulfur, its_peak = (point_in(chart, (nm - 646) / 38) for nm in (671.6, 674.2))
    drag(lab.page, sulfur, its_peak)
    assert seen_nm(tool) == pytest.approx(658.8, abs=0.11)
    expect(check(tool, seen_nm(tool) / 656.3)).to_contain_text("Take away 1")
    expect(check(tool, seen_nm(tool) / 656.3 - 1)).to_contain_text("Yes!")

    button(tool, "NGC 3522").click()
    expect(tool.get_by_label("Your redshift")).to_have_value("")
    for _ in range(32):
        tool.get_by_role("slider", name="Pattern of lines").press("ArrowRight")
    button(tool, "A little longer").dblclick()
    assert seen_nm(tool) == 857.6
    expect(check(tool, 857.6 / 854.2 - 1)).to_contain_text("Yes!")
    button(tool, "NGC 3073").click()
    assert seen_nm(tool) == pytest.approx(658.8, abs=0.11)


@pytest.mark.touch
def test_a_finger_drags_the_pattern_and_a_tap_brings_it(lab):
    lab.run("import cosmos_lab as cl\ncl.Spectra(measure='SDSS J2202+1236')")
    tool = lab.widget("Spectra")
    start, *path = (point_in(tool.locator(".slides"), (nm - 80) / 680) for nm in (122, 200, 300))
    screen = lab.page.context.new_cdp_session(lab.page)
    touches = [("touchStart", [start]), *(("touchMove", [at]) for at in path), ("touchEnd", [])]
    for kind, points in touches:
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(tool.locator(".seen")).to_have_text("300.0 nm")
    lab.page.touchscreen.tap(**point_in(tool.locator(".slides"), (427 - 80) / 680))
    assert seen_nm(tool) == pytest.approx(427, abs=1)


def test_the_next_student_inherits_no_measurement(lab):
    lab.run(
        "import cosmos_lab as cl\nlesson = cl.start_lesson('13_the_growing_universe')",
        "lesson.use(cl.Spectra(measure='NGC 3073'))",
    )
    sign_in(lab, ["Ada"], "Oslo")
    tool = lab.widget("Spectra")
    tool.get_by_role("slider", name="Pattern of lines").fill("658.8")
    expect(check(tool, 0.0038)).to_contain_text("Yes!")
    start = lab.widget("Start the lesson")
    button(start, "Someone else’s turn").click()
    button(start, "Clear it and start afresh").click()
    sign_in(lab, ["Bo"], "Oslo")
    expect(lab.widget("Spectra").get_by_label("Your redshift")).to_have_value("")
    assert seen_nm(tool) == 656.3
    assert "Yes!" not in tool.inner_text()


def test_a_model_quasars_redshift_is_left_to_be_worked_out(lab):
    number = next(it for it in range(1, 9) if mystery(it).answer == "distant-quasars")
    redshift = mystery(number).spectrum.redshift
    lab.run(f"import cosmos_lab as cl\ncl.Spectra(mystery={number})")
    tool = lab.widget("Spectra")
    button(tool, "Distant quasar").click()
    expect(tool.locator(".work-out")).to_contain_text("121.6 nm")
    expect(tool.locator(".origins")).to_have_text("simulated")
    assert str(redshift) not in tool.inner_text()
    tool.get_by_role("slider", name="Marker").fill(str(round(121.6 * (1 + redshift))))
    expect(check(tool, seen_nm(tool) / 121.6 - 1)).to_contain_text("Yes!")
    assert tool.bounding_box()["height"] < FITS

    tool.get_by_role("tab", name="Redshift").click()
    tool.get_by_label("Let me find z").check()
    tool.get_by_role("slider", name="Redshift").press("End")
    expect(tool.locator(".seen")).to_have_text("790.4 nm")
    assert "5.5" not in tool.inner_text()
    expect(check(tool, 5.5)).to_contain_text("Yes!")


def test_a_student_fits_the_line_rewinds_it_and_stands_elsewhere(lab):
    lab.run("import cosmos_lab as cl\ntool = cl.GrowingUniverse()\ntool")
    tool = lab.widget("Growing Universe")
    expect(tool.locator(".verdict")).to_contain_text("Too shallow")
    area = tool.locator(".area")
    drag(lab.page, point_in(area, 0.5, 0.9), point_in(area, 1000 / 1600, 1 - 21_500 / 40_000))
    expect(tool.locator(".verdict")).to_contain_text("A good fit")
    lab.expect_python("tool.slope", "21.5")

    tool.get_by_role("tab", name="Rewind").click()
    tool.get_by_role("slider", name="When").fill("80")
    light = pixels(tool.locator(".map"))[:380, :500, :3].mean(axis=2)
    patches = light.reshape(4, 95, 5, 100).mean(axis=(1, 3))
    assert patches.min() > 0.75 * np.median(patches), "No part of the map is left empty."
    button(tool, "Run time backwards").click()
    expect(tool.locator(".reading")).to_have_text("13.9 billion years ago")  # 299,792 ÷ 21.5
    tool.get_by_role("button", name="D", exact=True).click()
    expect(tool.locator(".reading")).to_have_text("today")
    button(tool, "Milky Way").click()

    tool.get_by_role("tab", name="Another galaxy").click()
    from_us = tool.get_by_role("row", name="C ").last.get_by_role("cell").all_inner_texts()
    tool.get_by_role("button", name="C", exact=True).click()
    expect(tool.get_by_role("row", name="Milky Way").get_by_role("cell")).to_have_text(from_us)
    lab.expect_python("tool.home", "'C'")

    for width in ("", "760px", "284px"):
        tool.evaluate("(root, width) => { root.style.width = width }", width)
        for tab in tool.get_by_role("tab").all():
            tab.click()
            assert sticks_out(tool) == []
            assert width == "284px" or tool.bounding_box()["height"] < FITS


@pytest.mark.own_tab
@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_time_can_be_stopped_on_its_way_back(lab, motion):
    lab.page.emulate_media(reduced_motion=motion)
    lab.run("import cosmos_lab as cl\ncl.GrowingUniverse('rewind')")
    tool = lab.widget("Growing Universe")
    button(tool, "Run time backwards").dblclick()
    expect(tool.locator(".moral")).to_contain_text("Every gap shrinks")
    button(tool, "Stop").click()
    expect(button(tool, "Run time backwards")).to_be_visible()
    assert 0 < int(tool.get_by_role("slider", name="When").input_value()) < 100
