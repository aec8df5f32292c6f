import pytest
from playwright.sync_api import expect

from cosmos_lab import sky, survey
from cosmos_lab.site.printables import Pdf, write_printables
from tests.browser.controls import button, downloaded, sticks_out
from tests.browser.lab import FITS


@pytest.mark.full
@pytest.mark.own_tab
def test_a_link_a_code_and_a_worksheet(lab):
    lab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    lab.visit("lab/tree/teacher/teacher.ipynb")
    lab.run_all()
    desk = lab.widget("Teacher’s desk")

    def copied(what):
        button(desk, f"Copy {what}").click()
        expect(button(desk, f"Copied {what}")).to_be_visible()
        return lab.page.evaluate("navigator.clipboard.readText()")

    desk.get_by_label("Where are your lessons?").fill("github.com/school/sky")
    lab.page.keyboard.press("Enter")
    desk.get_by_label("Lesson", exact=True).select_option("05_moon_phases")
    assert copied("No-code link") == (
        "https://mybinder.org/v2/gh/school/sky/HEAD"
        "?urlpath=voila/render/lessons/05_moon_phases.ipynb"
    )
    assert desk.bounding_box()["height"] < FITS
    button(desk, "Use its GitHub Pages site").click()
    expect(desk.locator(".results")).not_to_contain_text("Binder")
    assert copied("No-code link") == "https://school.github.io/sky/05_moon_phases.html"

    desk.get_by_role("tab", name="Class code").click()
    desk.get_by_label("Trading").check()
    button(desk, "Make a code").click()
    code = copied("class code")
    assert list(survey.Game.from_code(code, ["A", "B"]).variants) == ["trading"]
    button(desk, "Make a code").click()
    expect(desk.locator(".earlier")).to_contain_text(code)

    desk.get_by_role("tab", name="Printables").click()
    button(desk, "Make PDF: Planisphere").click()
    expect(desk.get_by_role("alert")).to_contain_text("Type your town")
    desk.get_by_label("Worksheets for").select_option("00_start_here")
    name, pdf = downloaded(lab, button(desk, "Make PDF: Worksheets"))
    assert (name, pdf[:4], pdf.rstrip()[-5:]) == ("worksheets-00_start_here.pdf", b"%PDF", b"%%EOF")
    assert downloaded(lab, button(desk, "Download again")) == (name, pdf)
    assert desk.bounding_box()["height"] < FITS
    desk.evaluate("root => { root.style.width = '400px' }")
    assert sticks_out(desk) == []


@pytest.mark.full
def test_on_the_site_the_links_are_filled_in_and_the_pdfs_are_ready(site):
    folder, sheet = (
        site.server.folder / "teacher" / "print",
        Pdf("worksheets", "a4", "00_start_here"),
    )
    write_printables(folder, sky.place("Apache Point"), [sheet])
    site.open("teacher/")
    site.wait_for_python()
    desk = site.page.locator('section.cosmos[aria-label="Teacher’s desk"]')
    ends = ["00_start_here.html", "lab/lab/index.html?path=00_start_here.ipynb"]
    expect(desk.locator(".link code")).to_have_text([f"{site.server.url}/{end}" for end in ends])

    desk.get_by_role("tab", name="Printables").click()
    desk.get_by_label("Paper").select_option("a4")
    desk.get_by_label("Worksheets for").select_option("00_start_here")
    site.allow("404.*conquest.pdf")
    button(desk, "Download PDF: Con-Quest").click()
    expect(desk.get_by_role("alert")).to_contain_text("conquest.pdf did not download")
    expected = (sheet.path.name, (folder / sheet.path).read_bytes())
    assert downloaded(site, button(desk, "Download PDF: Worksheets")) == expected
    expect(desk.locator(".job-status")).to_contain_text("It is for Apache Point")


def test_live_class_leads_to_the_teachers_own_classes(lab):
    lab.run("import cosmos_lab as cl\ncl.TeacherDesk()")
    desk = lab.widget("Teacher’s desk")
    desk.get_by_role("tab", name="Live class").click()
    with lab.page.expect_popup() as opened:
        desk.get_by_role("link", name="Open my classes").click()
    expect(button(opened.value, "Start a class")).to_be_visible(timeout=60_000)
    opened.value.close()
