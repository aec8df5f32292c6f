"""A live class in real browsers."""

import json
import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from cosmos_lab.app.steps import code_cells
from cosmos_lab.classroom.gradebook.model import GradebookModel
from tests.browser.accessibility import violations_in_the_app
from tests.browser.controls import button, downloaded, open_file
from tests.browser.hands import Mouse
from tests.browser.live_class import (
    OUT_OF_REACH,
    StudentsPage,
    TeachersPage,
    begin,
    choose_answer,
    new_computer,
    notice_on,
)
from tests.browser.site import INSIDE_THE_BROWSER
from tests.browser.student import answer_everything
from tests.course.reading import notebook_of
from tests.server.pages import MOON, Teacher, fill_class
from tests.server.running import Command

SHADOW, NIGHT = "That part is in Earth’s shadow", "That part is in its own night"
ROSTER = "Name,ID\nAda Quill,1\nBo Vance,2\nCy Young,3\nDi Marsh,4\n"


@pytest.fixture
def class_server(site_folder, tmp_path):
    with Command(tmp_path / "classes", "--site", site_folder) as running:
        yield running


@pytest.fixture
def computer(browser, class_server):
    """Each has a browser profile of its own. Any console error fails the test."""
    tabs = []
    with ExitStack() as contexts:

        def another(kind=StudentsPage, context=None):
            tabs.append(
                kind(class_server, context or contexts.enter_context(new_computer(browser)))
            )
            return tabs[-1]

        yield another
        assert [problem for tab in tabs for problem in tab.problems] == []


@pytest.fixture
def teacher(computer, class_server):
    teacher = computer(TeachersPage)
    teacher.page.goto(class_server.private_address)
    return teacher


def join_from_jupyterlab(lab, link, name):
    lab.visit(f"lab/tree/{lab.server.copy_of(MOON)}")
    lab.run_all()
    start = lab.widget("Start the lesson")
    button(start, "Join a class").click()
    start.get_by_label("Class link").fill(link)
    lab.page.keyboard.press("Enter")
    begin(start, name)
    expect(start).to_contain_text("Sent to your teacher.")


@pytest.mark.full
@pytest.mark.own_tab
def test_three_students_do_a_whole_lesson_and_hand_in_nothing(teacher, computer, lab, tmp_path):
    link, notebook = teacher.start_class(lesson=MOON), notebook_of(MOON)
    run = [cell.id for cell in code_cells(notebook)]
    ada, bo = computer(), computer()
    ada.join(link, "Ada Quill")
    bo.join(link, "Bo Vance")
    bo.allow(OUT_OF_REACH)
    join_from_jupyterlab(lab, link, "Cy Young")

    def on_the_site(tab):
        return lambda cell: tab.turn_to(run.index(notebook.cells[cell].id), Mouse(tab.page))

    cards = zip(
        answer_everything(Mouse(ada.page), MOON, on_the_site(ada), "Ada Quill", "Chicago"),
        answer_everything(Mouse(bo.page), MOON, on_the_site(bo), "Bo Vance", "Chicago"),
        answer_everything(Mouse(lab.page), MOON, lab.cell, "Cy Young", "Chicago"),
        strict=True,
    )
    for number, done in enumerate(cards):
        if number == 3:
            bo.page.context.set_offline(True)
        if done[0][0] == "hand_in":
            expect(teacher.row("Bo Vance")).to_contain_text("Away")
            teacher.expect_cell("Bo Vance", 9, "Not begun")
            bo.page.context.set_offline(False)
            for _, card in done:
                expect(card).to_contain_text("There is nothing to hand in.")
                expect(card).to_contain_text("Sent to your teacher.")

    expect(teacher.root.locator("tbody").get_by_text("Finished")).to_have_count(3)
    name, content = downloaded(teacher, button(teacher.root, "Download the class"))
    (tmp_path / name).write_bytes(content)
    book = GradebookModel()
    book.add_files([(name, tmp_path / name)])
    assert [student.name for student in book.students] == ["Ada Quill", "Bo Vance", "Cy Young"]
    for student in book.students:
        outcomes = [result.outcome for result in student.submissions[MOON].results.values()]
        assert outcomes == ["right"] * 8 + ["written"]


@pytest.mark.full
def test_the_teachers_pages_are_readable_and_fit_a_phone(teacher, class_server):
    def check():
        assert violations_in_the_app(teacher.root) == []
        teacher.page.set_viewport_size({"width": 360, "height": 650})
        assert teacher.root.locator(".stage").evaluate("it => it.scrollWidth - it.clientWidth") == 0
        teacher.page.set_viewport_size(INSIDE_THE_BROWSER)

    expect(button(teacher.root, "Start a class")).to_be_visible()
    check()
    beside = Teacher(class_server).start()
    fill_class(beside, ["Ada", "Bo", "Cy", "<b>Di</b> " + "Long" * 17])[0].ask("help", is_up=True)
    teacher.page.reload()
    button(teacher.root, "Period 3").click()
    expect(teacher.root.locator("tbody bdi").first).to_contain_text("<b>Di</b> Long")
    presses = ["Question 1", "Question 5, extra", "Question 9", "1 asking", "Question 2"]
    presses += [
        "Send a sky",
        "Close",
        "Settings",
        "Close",
        "Question 1",
        "Project",
        "Show the answer",
        "Code",
    ]
    for name in presses:
        teacher.press(name)
        check()


@pytest.mark.own_tab
def test_a_teacher_sees_and_steers_three_students(teacher, computer, class_server, lab):
    link = teacher.start_class(roster=ROSTER, lesson=MOON)
    assert class_server.key not in teacher.page.url
    code = teacher.root.locator(".masthead button b").inner_text()

    ada = computer()
    ada.page.goto(class_server.root)
    ada.page.get_by_label("Join code").fill(code.lower())
    ada.page.keyboard.press("Enter")
    ada.page.wait_for_url(f"**/{MOON}.html?class=*")
    ada.wait_for_python()
    start = ada.widget("Start the lesson")
    start.get_by_label("Pick your name").select_option("Ada Quill")
    expect(start.get_by_label("Your town")).to_have_value(re.compile("Chicago"))
    button(start, "Begin").click()
    ada.expect_sent()
    expect(ada.page.get_by_role("button", name="Hand in")).to_be_hidden()

    bo = computer()
    bo.join(link, "bo vance")

    join_from_jupyterlab(lab, link, "Cy Young")
    expect(teacher.root).to_contain_text("3 of 4 here")
    expect(teacher.row("Di Marsh")).to_contain_text("Not joined")

    teacher.choose("Steps open", 2)
    teacher.choose("Bring everyone to", 2)
    expect(ada.page.locator(".turn .place")).to_have_text(re.compile("^2 of"))
    expect(teacher.row("Ada Quill")).to_contain_text("Step 2")
    for tab, words in ((ada, SHADOW), (bo, SHADOW), (lab, NIGHT)):
        choose_answer(tab, "Question 1", words)
    expect(teacher.panel).to_contain_text("3 of 4 answered · 33% right")
    expect(teacher.panel.locator(".bars li", has_text=SHADOW).locator("b")).to_have_text("2")
    expect(teacher.panel).to_contain_text("2 think: Earth’s shadow makes the Moon’s phases.")
    expect(teacher.panel).to_contain_text("Stand with one lamp")

    ada.next.click()
    expect(ada.page.get_by_text("Your teacher has not opened this step yet.")).to_be_visible()
    expect(lab.widget("Question 2")).to_contain_text("Your teacher has not opened this question")

    teacher.press("Pause")
    for tab in (ada, lab):
        expect(notice_on(tab)).to_contain_text("Paused")
        tab.page.keyboard.press("Escape")
        tab.page.keyboard.press("Escape")
        expect(notice_on(tab)).to_be_visible()
    teacher.press("Project")
    teacher.page.reload()
    expect(teacher.root).to_contain_text("3 answered")
    expect(teacher.root).not_to_contain_text("Ada")
    expect(teacher.root.locator(".bars > .right")).to_have_count(0)
    teacher.press("Show the answer")
    expect(teacher.root.locator(".bars > .right")).to_contain_text(NIGHT)
    teacher.press("Resume")
    teacher.press("Leave the projector")
    expect(notice_on(lab)).to_be_hidden()
    teacher.choose("Steps open", 0)

    teacher.press("Send a sky")
    teacher.root.get_by_label("Place").fill("Sydney")
    teacher.root.get_by_label("Date and time").fill("21 June 2027 10pm")
    teacher.press("Send to everyone")
    for tab in (ada, lab):
        moon = tab.widget("Moon Phases")
        expect(moon.get_by_label("Date", exact=True)).to_have_value(re.compile("21 June 2027"))
        expect(moon).to_contain_text("Sydney")

    bo.allow(OUT_OF_REACH)
    bo.page.context.set_offline(True)
    choose_answer(bo, "Question 2", "None of it")
    choose_answer(bo, "Question 2", "Half of it")
    expect(bo.page.locator(".student .saved")).to_have_text("Not sent yet")
    expect(bo.alerts).to_contain_text("This computer is offline. Carry on")
    teacher.expect_cell("Bo Vance", 2, "Not begun")
    bo.page.context.set_offline(False)
    bo.expect_sent()
    teacher.expect_cell("Bo Vance", 2, "Right later")

    ada.page.get_by_role("button", name="Ask for help").click()
    expect(teacher.row("Ada Quill")).to_contain_text("Asks for help")
    teacher.press("Ada Quill")
    expect(teacher.panel).to_contain_text(SHADOW)
    teacher.panel.get_by_label("A note").fill("<b>Look</b> from above.")
    teacher.press("Send the note")
    expect(ada.notice).to_contain_text("<b>Look</b> from above.")
    expect(bo.notice).to_be_hidden()
    button(ada.notice, "Got it").click()
    expect(ada.page.get_by_role("button", name="Ask for help")).to_be_visible()

    choose_answer(lab, "Question 2", "Half of it")
    writing = lab.widget("Question 9")
    writing.get_by_label("Your answer").fill("<img src=x onerror=alert(1)> Half is lit.")
    button(writing, "Save").click()
    teacher.press("Question 9")
    teacher.press("Pick to show")
    teacher.press("Project")
    expect(teacher.root.locator("blockquote")).to_have_text(re.compile("^<img src=x"))
    expect(teacher.root).not_to_contain_text("Cy Young")
    teacher.press("Leave the projector")

    gradebook = computer(context=teacher.page.context)
    gradebook.page.close()
    with teacher.page.expect_popup() as opened:
        teacher.press("Gradebook")
    gradebook.watch(opened.value)
    gradebook.wait_for_python()
    book = gradebook.widget("Gradebook")
    expect(book).to_contain_text("3 hand-ins from 3 students", timeout=60_000)
    expect(book.get_by_role("row", name="Di Marsh")).to_contain_text(re.compile("missing", re.I))
    gradebook.page.close()

    teacher.choose("Lesson", "06_dark_and_bright_time")
    ada.page.wait_for_url("**/06_dark_and_bright_time.html?class=*")
    ada.wait_for_python()
    expect(ada.widget("Start the lesson")).to_contain_text("Welcome, Ada Quill")
    ada.expect_sent()
    expect(lab.widget("Start the lesson")).to_contain_text("Your class is on “6. ")


@pytest.mark.full
def test_a_student_carries_on_elsewhere_by_a_code_or_the_teachers_say_so(teacher, computer):
    link = teacher.start_class(lesson=MOON)
    first, second = computer(), computer()
    start = first.join(link, "Ada Quill")
    button(start, "Show it").click()
    code = start.locator(".code").inner_text()
    choose_answer(first, "Question 1", SHADOW)
    first.expect_sent()

    start = second.follow_link(link)
    begin(start, "ada quill")
    expect(start).to_contain_text("has joined this class before")
    expect(second.page.locator(".student .saved")).to_have_text("Not sent yet")
    expect(teacher.root).to_contain_text("asks to be Ada Quill, who is at another computer now.")
    teacher.press("Refuse")
    expect(start).to_contain_text("did not let you in")
    start.get_by_label("Private code").fill("BBBB BBBB")
    button(start, "Carry on").click()
    expect(start).to_contain_text("That is not the private code of Ada Quill.")
    expect(second.page.locator(".answered")).to_contain_text("0 of")
    start.get_by_label("Private code").fill(code.lower())
    button(start, "Carry on").click()
    expect(second.page.locator(".answered")).to_contain_text("1 of")
    choose_answer(second, "Question 2", "Half of it")
    expect(first.page.locator(".answered")).to_contain_text("2 of")

    second.expect_sent()
    start = second.widget("Start the lesson")
    button(start, "Someone else’s turn").click()
    button(start, "Clear it and start afresh").click()
    expect(button(start, "Begin")).to_be_visible()
    expect(start).not_to_contain_text("Work found on this computer")
    begin(start, "Bo Vance")
    teacher.expect_cell("Bo Vance", 1, "Not begun")
    button(start, "Change").click()
    button(start, "Add a partner").click()
    start.get_by_label("Partner 1").fill("Ada Quill")
    button(start, "Done").click()
    number = start.locator(".knock p > b").inner_text()
    expect(teacher.root).to_contain_text(f"The screen that shows {number} asks")
    teacher.press("Let them in")
    choose_answer(second, "Question 6", "By night about as much as by day")
    for name in ("Ada Quill", "Bo Vance"):
        teacher.expect_cell(name, 6, "Predicted")

    teacher.press("Bo Vance")
    teacher.panel.get_by_text("Private code, rename").click()
    teacher.panel.get_by_label("Name", exact=True).fill("Robert Vance")
    teacher.press("Rename")
    start = second.widget("Start the lesson")
    expect(start).to_contain_text("Welcome, Robert Vance and Ada Quill")
    second.expect_sent()

    teacher.press("All classes")
    other_link = teacher.start_class("Period 4", lesson=MOON)
    button(start, "Not my class").click()
    start.get_by_label("Class link").fill(other_link)
    button(start, "Join").click()
    expect(start.locator(".class-heading")).to_contain_text("Period 4")
    begin(start, "Cy Young")
    expect(teacher.root.locator("tbody th")).to_have_text(["Cy Young"])


@pytest.mark.full
def test_a_class_outlives_its_server(teacher, computer, class_server, tmp_path):
    teacher.start_class("Period 1", roster=ROSTER)
    teacher.press("All classes")
    link = teacher.start_class(lesson=MOON)
    ada = computer()
    ada.join(link, "Ada Quill")
    choose_answer(ada, "Question 1", SHADOW)
    teacher.expect_cell("Ada Quill", 1, "Predicted")
    for tab in (teacher, ada):
        tab.allow(OUT_OF_REACH, "404")

    class_server.kill()
    expect(teacher.root).to_contain_text("The server is not answering")
    _, earlier = downloaded(teacher, button(teacher.root, "Download Period 1"))
    assert len(json.loads(earlier)["students"]) == 4
    name, content = downloaded(teacher, button(teacher.root, "Download now"))
    assert re.fullmatch(r"Period-3_\d{4}-\d\d-\d\d\.class\.json", name)
    assert list(json.loads(content)["work"][0]["record"]["answers"]) == ["dark-part"]
    choose_answer(ada, "Question 2", "Half of it")
    expect(ada.alerts).to_contain_text("The class’s server is not answering. Carry on")

    class_server.data = tmp_path / "a new server"
    class_server.start()
    expect(ada.alerts).to_contain_text("This class is not on this server.", timeout=30_000)
    teacher.page.goto(class_server.private_address)
    teacher.press("Restore Period 3")
    teacher.expect_cell("Ada Quill", 1, "Predicted")
    ada.expect_sent()
    teacher.expect_cell("Ada Quill", 2, "Right")

    class_server.kill()
    class_server.data = tmp_path / "a third"
    class_server.start()
    elsewhere = computer(TeachersPage)
    elsewhere.page.goto(class_server.private_address)
    restore = button(elsewhere.root, "Restore a class from its file")
    open_file(elsewhere, restore, content[:-20], name)
    expect(elsewhere.root).to_contain_text("is cut short or damaged")
    open_file(elsewhere, restore, content, name)
    elsewhere.expect_cell("Ada Quill", 1, "Predicted")
    elsewhere.expect_cell("Ada Quill", 2, "Right")


@pytest.mark.full
@pytest.mark.parametrize("host", ["app", "site"])
def test_careless_students_share_a_slow_computer_on_another_host(teacher, host, request):
    link, tab = teacher.start_class(lesson=MOON), request.getfixturevalue(host)
    page = f"voila/render/{MOON}.ipynb" if host == "app" else f"{MOON}.html"
    saved = tab.page.locator(".student .saved")
    tab.slow_down(4)
    tab.page.goto(f"{tab.server.url}/{page}")
    start = tab.widget("Start the lesson")
    button(start, "Join a class").dblclick()
    start.get_by_label("Class link").fill(link.removeprefix("http://"))
    button(start, "Join").dblclick()
    expect(start.get_by_label("Your town")).not_to_have_value("")
    start.get_by_label("Your full name").fill("Ada Qill")
    button(start, "Begin").dblclick()
    choose_answer(tab, "Question 1", SHADOW)

    tab.page.reload()
    button(tab.alerts, "Carry on as Ada Qill").dblclick(timeout=90_000)
    expect(saved).to_have_text("Sent to your teacher")
    for name, reply in (("Ada Quill", "The same person"), ("Bo Vance", "Someone new")):
        start = tab.widget("Start the lesson")
        button(start, "Change").click()
        start.get_by_label("Your full name").fill(name)
        button(start, "Done").click()
        button(start, reply).dblclick()
        expect(teacher.row(name)).to_contain_text("Step 1")
    choose_answer(tab, "Question 1", NIGHT)

    expect(teacher.root.locator("tbody th")).to_have_text(["Ada Quill", "Bo Vance"])
    expect(teacher.row("Ada Quill")).to_contain_text("Away")
    expect(teacher.panel).to_contain_text("2 of 2 answered · 50% right")
    teacher.choose("Lesson", "00_start_here")
    tab.page.wait_for_url("**/00_start_here.*?class=*", timeout=90_000)
    expect(tab.widget("Start the lesson")).to_contain_text("Welcome, Bo Vance", timeout=90_000)
    expect(saved).to_have_text("Sent to your teacher")


@pytest.mark.full
def test_work_that_was_left_unsent_goes_with_the_next_lesson(teacher, computer, class_server):
    link, ada = teacher.start_class(lesson=MOON), computer()
    ada.join(link, "Ada Quill")
    for tab in (teacher, ada):
        tab.allow(OUT_OF_REACH)
    class_server.kill()
    choose_answer(ada, "Question 1", SHADOW)
    ada.page.goto("about:blank")
    class_server.start()

    ada.page.goto(f"{class_server.root}site/00_start_here.html?class={link}")
    ada.wait_for_python()
    begin(ada.widget("Start the lesson"), "Ada Quill")

    teacher.expect_cell("Ada Quill", 1, "Predicted")
    expect(teacher.row("Ada Quill")).to_contain_text("In Start here")
    expect(ada.alerts).to_contain_text("Your class is on “5. The Moon’s phases”.")


@pytest.mark.full
def test_a_page_that_cannot_open_a_socket_says_so(teacher, computer):
    link, ada = teacher.start_class(lesson=MOON), computer()
    ada.page.route_web_socket("**/student", lambda socket: socket.close())
    begin(ada.follow_link(link), "Ada Quill")
    expect(ada.alerts).to_contain_text("lets pages through, but not a live connection")
    expect(ada.page.get_by_role("button", name="Hand in")).to_be_visible()


@pytest.mark.full
def test_a_class_that_is_deleted_in_one_tab_is_kept_by_no_other(teacher, computer, class_server):
    teacher.start_class()
    other = computer(TeachersPage, teacher.page.context)
    other.page.goto(class_server.private_address)
    button(other.root, "Period 3").click()
    expect(other.root).to_contain_text("Nobody has joined yet")

    teacher.press("Settings")
    teacher.press("Delete this class")
    teacher.press("Delete the class")

    for tab in (other, teacher):
        expect(button(tab.root, "Start a class")).to_be_visible()
        tab.page.reload()
        expect(button(tab.root, "Start a class")).to_be_visible()
        expect(tab.root).not_to_contain_text("Period 3")
