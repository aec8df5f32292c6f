"""`cosmos-lab app`, as a student meets it."""

import pytest
from playwright.sync_api import expect

from cosmos_lab.bundled import LESSONS
from cosmos_lab.classroom.lessons.lesson_file import course
from cosmos_lab.classroom.work.hand_ins import works_in
from tests.browser.controls import button, downloaded, open_file, sign_in
from tests.course.released_links import TARGETS

GUESS = "That part is made of darker rock"


def predict(app):
    app.follow("The Moon’s phases")
    sign_in(app, ["Zoë"], "Quito")
    question = app.widget("Question 1")
    question.get_by_label(GUESS).check()
    button(question, "Lock in").click()
    expect(app.widget("Moon Phases")).to_contain_text("America/Guayaquil")


def expect_the_work(app):
    expect(app.widget("Start the lesson")).to_contain_text("Welcome, Zoë")
    expect(app.widget("Question 1")).to_contain_text(GUESS)
    expect(app.widget("Moon Phases")).to_contain_text("America/Guayaquil")


def test_from_the_contents_to_a_hand_in_and_back_after_a_reload(app):
    expect(app.page.locator("ol .card")).to_have_count(len(course()))
    predict(app)
    app.expect_a_page_without_code()
    _, hand_in = downloaded(app, button(app.widget("Hand in"), "Download my work"))
    (work,) = works_in(hand_in.decode())
    assert (list(work.names), work.answers["dark-part"].last) == (["Zoë"], "made-darker")

    kernel = app.kernel
    app.page.reload()
    button(app.widget("Start the lesson"), "This is mine: Zoë").click()
    expect_the_work(app)
    app.expect_ended(kernel)
    app.page.set_viewport_size({"width": 400, "height": 700})
    app.page.wait_for_function("document.documentElement.scrollWidth <= 400")


@pytest.mark.full
def test_staying_after_the_warning_keeps_python_and_a_file_brings_work_back(app):
    predict(app)
    warned = app.page.evaluate("!dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    assert warned  # and the page stays, as it does when the student presses Cancel
    tool = app.widget("Moon Phases")
    tool.get_by_label("Your town").fill("Oslo")
    button(tool, "Show").click()
    expect(tool).to_contain_text("Europe/Oslo")

    _, hand_in = downloaded(app, button(app.widget("Hand in"), "Download my work"))
    app.follow("Next: 6.")
    app.widget("Hand in")
    app.page.evaluate("localStorage.clear()")
    app.follow("all the lessons and games")
    app.follow("The Moon’s phases")
    open_file(app, button(app.widget("Start the lesson"), "Open my work"), hand_in, "mine.html")
    expect_the_work(app)


@pytest.mark.full
@pytest.mark.parametrize(
    "path",
    [*sorted(LESSONS.glob("*.ipynb")), *sorted(LESSONS.glob("play/*.ipynb"))],
    ids=lambda path: path.stem,
)
def test_every_page_opens_from_the_contents(app, path):
    app.page.locator(f'a[href="/voila/render/{path.relative_to(LESSONS).as_posix()}"]').click()
    app.expect_a_page_without_code()


@pytest.mark.full
@pytest.mark.parametrize(
    "path",
    [
        "voila/render/teacher/teacher.ipynb",
        "voila/render/play/../teacher/my_lesson.ipynb",
        "voila/render/teacher/guide/05_moon_phases.md",
        "voila/files/teacher/my_lesson.toml",
        "voila/files/05_moon_phases.ipynb",
        "voila/api/contents/teacher",
    ],
)
def test_the_teachers_files_are_not_served(app_server, path):
    assert (app_server.lessons / "teacher" / "teacher.ipynb").exists()
    assert app_server.status(path) in (403, 404)


def test_every_released_picture_is_served(app_server):
    pictures = [name for name in TARGETS if name.startswith("pictures/")]
    assert {app_server.status(f"voila/render/{name}") for name in pictures} == {200}
