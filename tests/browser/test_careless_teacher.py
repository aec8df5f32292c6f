"""On a slow computer, in the editor and the gradebook: double presses, a reload and two tabs."""

import pytest
from playwright.sync_api import expect

from tests.browser.controls import button, choose, press_twice
from tests.browser.site import SitePage
from tests.browser.slow_computer import SLOWER
from tests.classroom.gradebook.class_work import LESSON, RIGHT, hand_in, tried, work

ANSWERS = {"cause": tried(RIGHT)}
FILES = {
    LESSON.name: LESSON.read_bytes(),
    **{f"{it}.html": hand_in(work(it, answers=ANSWERS)).encode() for it in ("Ada", "Bo")},
    **{f"essay-{it}.docx": it.encode() for it in "ab"},
}


def slow_page(tab):
    tab.open("teacher/")
    tab.wait_for_python()
    tab.slow_down(SLOWER)
    return tab


def turn_to(tab, name):
    tab.page.locator(".dots a").nth(["Teacher’s desk", "Gradebook"].index(name)).click()
    return tab.page.locator(f'section.cosmos[aria-label="{name}"]')


def add_class(book):
    with book.page.expect_file_chooser() as chooser:
        press_twice(button(book, "Choose files"))
    chooser.value.set_files(
        [{"name": name, "mimeType": "text/plain", "buffer": it} for name, it in FILES.items()]
    )
    expect(book).to_contain_text("2 hand-ins", timeout=120_000)


def open_work(book, name):
    book.get_by_role("tab", name="Class").click()
    press_twice(book.get_by_role("rowheader", name=name))
    expect(book.get_by_role("heading", name=name, exact=True)).to_be_visible()


def mark(book, figure):
    return button(book.get_by_label("Mark for Question 2"), figure)


@pytest.mark.full
def test_nothing_is_done_twice_or_lost(site):
    page, desk = site.page, turn_to(slow_page(site), "Teacher’s desk")
    files = []
    page.on("download", lambda file: files.append(file.suggested_filename))
    desk.get_by_role("tab", name="Your own lesson").click()
    press_twice(button(desk, "Start from nothing"))
    press_twice(button(desk, "Add question"))
    question = desk.get_by_label("Question", exact=True)
    expect(question).to_have_accessible_description("Write the question.")
    page.keyboard.type("W")
    assert question.get_attribute("aria-invalid") == "false"  # before Python has looked again
    page.keyboard.type("hy is the sk")

    add_class(book := turn_to(site, "Gradebook"))
    book.get_by_role("tab", name="To check (2)").click()
    press_twice(book.get_by_role("button", name="Ignore", exact=True).first)
    book.get_by_role("tab", name="Give back").click()
    press_twice(button(book, "Download pages"))
    open_work(book, "Ada")
    press_twice(mark(book, "½"))
    expect(mark(book, "½")).to_have_attribute("aria-pressed", "true")
    book.get_by_label("Comment for Question 2").press_sequentially("Look at the Su")
    assert files == ["feedback.zip"]

    page.reload()
    site.wait_for_python()
    expect(book).to_contain_text("Your marks (2) are kept")
    add_class(book)
    expect(book.get_by_role("tab", name="To check (1)")).to_be_visible()
    open_work(book, "Ada")
    expect(book.get_by_label("Comment for Question 2")).to_have_value("Look at the Su")
    turn_to(site, "Teacher’s desk")
    expect(desk.locator(".entry.question button")).to_contain_text(["Why is the sk"])
    expect(desk.locator(".entry.question")).to_have_count(1)

    # Whoever opens it next is offered the marks, and is not given them unasked.
    other = slow_page(SitePage(site.server, page.context))
    add_class(other_book := turn_to(other, "Gradebook"))
    expect(other_book.get_by_role("tab", name="To check (2)")).to_be_visible()
    press_twice(button(other_book, "Bring them back"))
    open_work(other_book, "Ada")
    choose(mark(other_book, "0"))
    other_desk = turn_to(other, "Teacher’s desk")
    other_desk.get_by_role("tab", name="Your own lesson").click()
    button(other_desk, "Changed").click()
    for each, title in ((other_desk, "Theirs"), (desk, "Hers")):
        each.get_by_label("Title", exact=True).fill(title)
        expect(each.get_by_label("What students see")).to_contain_text(title)
    button(desk, "Desk").click()
    expect(desk.locator(".kept b")).to_have_text(["Hers", "Theirs"])

    # A mark for Bo in the first tab does not put back that tab's older mark for Ada.
    open_work(turn_to(site, "Gradebook"), "Bo")
    choose(mark(book, "½"))
    backup = page.evaluate("localStorage.getItem('cosmos-lab-marks')")
    assert ",0.5,," in backup
    assert ",0,Look at the Su," in backup
    assert other.problems == []
