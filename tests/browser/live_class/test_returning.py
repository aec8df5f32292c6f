import pytest
from playwright.sync_api import expect

from tests.browser.controls import button, downloaded, open_file
from tests.browser.lab import Lab
from tests.browser.live_class.pages import (
    ROSTER,
    SHADOW,
    TeachersPage,
    choose_answer,
    join_from_jupyterlab,
    new_computer,
    notice_on,
)
from tests.server.pages import MOON

pytestmark = pytest.mark.full


def test_return_shows_a_student_their_page(teacher, computer):
    link = teacher.start_class(roster=ROSTER, lesson=MOON)
    (ada := computer()).join(link, "Ada Quill")
    choose_answer(ada, "Question 1", SHADOW)
    teacher.expect_cell("Ada Quill", 1, "Predicted")
    with teacher.page.expect_popup() as opened:
        teacher.press("Gradebook")
    book = opened.value.locator('section.cosmos[aria-label="Gradebook"]')
    book.get_by_role("rowheader", name="Ada Quill").click(timeout=180_000)
    book.get_by_label("Comment for The whole lesson").fill("A bold guess")
    book.get_by_role("tab", name="Give back").click()
    book.get_by_role("button", name="Return", exact=True).click()
    expect(book.locator(".returned")).to_have_text("Returned to 1 student in Period 3.")

    button(ada.notice, "See it").click()
    shown = ada.page.get_by_role("dialog", name="Your marked work")
    page = shown.frame_locator("iframe")
    expect(page.get_by_text("A bold guess")).to_be_visible()
    page.get_by_text("Practise what you missed").click()
    expect(page.get_by_label(SHADOW)).to_be_visible()
    ada.page.emulate_media(color_scheme="dark")
    expect(shown).to_have_css("color-scheme", "dark")
    button(shown, "Close").click()
    expect(ada.notice).to_be_hidden()

    button(ada.widget("Start the lesson"), "See my marked work").click()
    expect(page.get_by_text("A bold guess")).to_be_visible()


@pytest.mark.own_tab
def test_a_gradebook_in_jupyterlab_returns_through_the_classs_page_beside_it(browser, server, lab):
    with new_computer(browser) as hers:
        teacher, notebook = TeachersPage(server, hers), Lab(server, hers)
        teacher.page.goto(f"{server.url}/class/sign-in?token={server.token}")
        join_from_jupyterlab(lab, teacher.start_class(roster=ROSTER, lesson=MOON), "Ada Quill")
        choose_answer(lab, "Question 1", SHADOW)
        teacher.expect_cell("Ada Quill", 1, "Predicted")
        name, content = downloaded(teacher, button(teacher.root, "Download the class"))

        notebook.run("import cosmos_lab as cl\ncl.Gradebook()")
        book = notebook.widget("Gradebook")
        open_file(notebook, button(book, "Choose files"), content, name)
        book.get_by_role("tab", name="Give back").click()
        book.get_by_role("button", name="Return", exact=True).click()
        expect(book.locator(".returned")).to_have_text("Returned to 1 student in Period 3.")
        assert teacher.problems + notebook.problems == []

    button(notice_on(lab), "See it").click()
    shown = lab.page.get_by_role("dialog", name="Your marked work")
    expect(shown.frame_locator("iframe").get_by_role("heading", level=1)).to_have_text("Ada Quill")
