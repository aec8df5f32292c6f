import base64

import pytest
from playwright.sync_api import expect

from cosmos_lab.classroom.own_lessons import links, record
from tests.browser.accessibility import violations_in_jupyterlab
from tests.browser.controls import button, downloaded, open_file, sticks_out
from tests.browser.lab import FITS
from tests.classroom.own_lessons.versions import PIXEL, moon_lesson

DESK = 'section.cosmos[aria-label="Teacher’s desk"]'
MOST_PRESSES = 12
# Every click, and every key that does something other than type.
COUNT_PRESSES = """() => {
    window.presses = 0;
    addEventListener("pointerdown", () => presses++, true);
    addEventListener("keydown", ({ key }) => { presses += ["Enter", "Tab"].includes(key) }, true);
}"""


def drop_two_and_add_one(page, desk):
    """From the desk as it opens, to the dialog that gives the lesson out."""
    page.evaluate(COUNT_PRESSES)
    desk.get_by_role("tab", name="Your own lesson").click()
    button(desk, "5. The Moon’s phases").click()
    desk.get_by_label("Include question: Tonight the Moon is full").click()
    desk.get_by_label("Include question: Use the calendar").click()
    button(desk, "Add question").click()
    page.keyboard.type("Is it **true** that $P^2=a^3$?")
    for label, words in (("Right answer", "Yes"), ("Wrong answer 1", "No")):
        desk.get_by_label(label, exact=True).click()
        page.keyboard.type(words)
    button(desk, "Give it out").click()


def copied_link(page, desk):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button(desk, "Copy the link").click()
    expect(button(desk, "Copied the link")).to_be_visible()
    assert page.evaluate("presses") <= MOST_PRESSES
    return page.evaluate("navigator.clipboard.readText()")


@pytest.mark.full
def test_on_the_site_from_the_desk_to_a_student_and_back_to_the_gradebook(site):
    site.open("teacher/")
    site.wait_for_python()
    page, desk = site.page, site.page.locator(DESK)
    drop_two_and_add_one(page, desk)
    page.goto(copied_link(page, desk))
    site.wait_for_python()
    expect(page.locator(".lesson-bar .answered")).to_have_text("0 of 7 answered")
    start = site.widget("Start the lesson")
    start.get_by_label("Your full name").fill("Zoë Ng")
    start.get_by_label("Your town").fill("Leeds")
    button(start, "Begin").click()
    expect(page.locator(".student bdi")).to_have_text("Zoë Ng")

    page.locator(".dots a").nth(2).click()
    expect(page.get_by_role("heading", name="Predict first")).to_be_visible()
    for number, choice in ((2, "That part is in its own night"), (6, "By night about as much")):
        page.locator(".dots a").nth(number - 1).click()
        page.get_by_label(choice).click()
        button(page, "Lock in my prediction").click()
    page.locator(".dots a").nth(2).click()
    expect(page.locator(".beside:visible .moon-phases")).to_be_visible()
    page.locator(".dots a").nth(-2).click()
    card = page.locator('section.cosmos[aria-label="Question 8"]')
    expect(card.locator(".text strong")).to_have_text("true")
    assert card.locator("msup").first.evaluate("it => it instanceof MathMLElement")
    card.get_by_label("Yes").click()
    button(card, "Check").click()
    expect(card.locator(".feedback")).to_contain_text("That’s right")

    page.reload()
    site.wait_for_python()
    button(page, "Carry on as Zoë Ng").first.click()
    expect(card.locator(".feedback")).to_contain_text("That’s right")

    page.locator(".lesson-bar .hand-in").click()
    name, hand_in = downloaded(site, button(page.locator(".step:visible"), "Download my work"))
    site.open("teacher/#step-2")
    site.wait_for_python()
    book = page.locator('section.cosmos[aria-label="Gradebook"]')
    open_file(site, book.locator("button.primary"), hand_in, name)
    # Two predictions and her question, of six questions worth one mark and one worth three.
    expect(book.get_by_role("columnheader", name="The Moon’s phases")).to_contain_text("of 9")
    expect(book.get_by_role("row", name="Zoë Ng").get_by_role("cell").first).to_have_text("3")


@pytest.mark.full
def test_a_link_that_was_cut_short_says_so(site):
    site.page.goto(links.link_to(moon_lesson(), f"{site.server.url}/")[:-30])
    expect(site.page.get_by_role("alert")).to_contain_text("Part of this link", timeout=120_000)


def test_in_jupyterlab_from_the_desk_to_a_link(lab):
    lab.run("import cosmos_lab as cl\ncl.TeacherDesk()")
    desk = lab.widget("Teacher’s desk")
    drop_two_and_add_one(lab.page, desk)
    desk.get_by_label("The address of a published").click()
    lab.page.keyboard.type("school.github.io/sky\n")
    lesson = links.lesson_in(copied_link(lab.page, desk).partition("#lesson=")[2])
    assert lesson["left_out"] == ["in-order", "month"]
    assert [it["right"] for it in record.changed_questions(lesson).values()] == [["Yes"]]
    assert desk.bounding_box()["height"] < FITS
    button(desk, "Close").click()
    button(desk, "Desk").click()
    expect(button(desk, "Start from nothing")).to_be_visible()
    assert desk.bounding_box()["height"] < FITS


@pytest.mark.full
@pytest.mark.own_tab
def test_a_lesson_from_nothing_with_mistakes_a_picture_a_reload_and_its_file(lab):
    lab.run("import cosmos_lab as cl\ncl.TeacherDesk()")
    page, desk = lab.page, lab.widget("Teacher’s desk")
    desk.get_by_role("tab", name="Your own lesson").click()
    button(desk, "Start from nothing").click()
    desk.get_by_label("Title", exact=True).fill("Orbits")
    button(desk, "Add question").dblclick()
    expect(desk.locator(".entry.question")).to_have_count(1)
    page.keyboard.type("How long is a year? <b>")
    desk.get_by_label("Kind").select_option("number")
    answer = desk.get_by_label("Right answer", exact=True)
    answer.fill("a while")
    button(desk, "Give it out").click()
    expect(answer).to_be_focused()
    expect(answer).to_have_accessible_description("Write a number, such as 29.5 or 3e8.")
    answer.fill("365")

    open_file(lab, button(desk, "+ Picture"), base64.b64decode(PIXEL.partition(",")[2]), "dot.png")
    desk.get_by_label("What the picture shows").fill("A dot")
    view = desk.get_by_label("What students see")
    expect(view.get_by_alt_text("A dot")).to_be_attached()
    expect(view.locator(".text")).to_have_text("How long is a year? <b>")
    view.get_by_label("Your answer").fill("300")
    button(view, "Check").click()
    expect(view.locator(".feedback")).to_contain_text("too low")

    button(desk, "Move down").click()
    button(desk, "Undo").click()
    name, content = downloaded(lab, button(desk, "Save its file"))
    assert record.read_file(name, content)["steps"][-1]["id"] == "hand-in"
    lab.command("docmanager:save")
    lab.reload()
    lab.run_all()
    expect(desk.get_by_role("heading", name="Orbits").first).to_be_visible(timeout=60_000)

    button(desk, "Desk").click()
    desk.get_by_role("tab", name="Your own lesson").click()
    open_file(lab, button(desk, "Open a file"), content, name)
    button(desk, "How long is a year?").click()
    expect(view.get_by_label("Your answer")).to_be_visible()
    assert violations_in_jupyterlab(desk) == []
    desk.evaluate("root => { root.style.width = '360px' }")
    assert sticks_out(desk) == []
    button(desk, "Give it out").click()
    button(desk, "Print a worksheet").click()
    expect(page.frame_locator("#cosmos-lab-worksheet").locator(".key")).to_contain_text("365")
