import io
import random
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.pretend_class import canvas_download
from cosmos_lab.classroom.gradebook.giving_back.feedback_pages import pages
from cosmos_lab.classroom.gradebook.sheets import gradebook_csv
from cosmos_lab.classroom.lessons.lesson_file import read_spec
from tests.browser import controls
from tests.browser.controls import button, sign_in, sticks_out
from tests.browser.lab import FITS
from tests.classroom.gradebook.class_work import (
    LESSON,
    PLAN,
    RIGHT,
    SHADOW,
    STARTER,
    book_of,
    hand_in,
    rows_of,
    tried,
    with_extras,
    work,
    zipped,
)

CELL = "import cosmos_lab as cl\ncl.Gradebook()"
LATE_REPLIES = """import time
import cosmos_lab as cl
book = cl.Gradebook()
send = book.send
book.send = lambda message: ("id" in message and time.sleep(1), send(message))
book"""
NAMES = ("<img src=x>", "Ada", "Bo")


def upload(lab, folder, padding=0):
    files = {
        f"{n}.html": hand_in(work(name, answers={"why": tried(name)}))
        for n, name in enumerate(NAMES)
    }
    photo = {"photo.jpg": random.Random(1).randbytes(padding)}
    (folder / "class.zip").write_bytes(zipped(photo | files, zipfile.ZIP_STORED))
    book = lab.widget("Gradebook")
    with lab.page.expect_file_chooser() as chooser:
        button(book, "Choose files").click()
    chooser.value.set_files([folder / "class.zip", LESSON])
    expect(book.get_by_role("rowheader")).to_have_text(["Ada", "Bo", "<img src=x>"], timeout=30_000)
    return book


def mark_all(lab, book):
    button(book, "Mark 3 written").click()
    expect(book.locator(".writing").first).to_be_focused()
    lab.page.keyboard.type("201")
    expect(book.get_by_text("3 of 3 marked")).to_be_visible()


def downloaded(lab, book, what, column):
    with lab.page.expect_download() as download:
        button(book, f"Download {what}").click()
    text = Path(download.value.path()).read_text(encoding="utf-8")
    return [row[column] for row in rows_of(text)]


def test_a_zip_too_big_for_one_message_is_marked_by_keyboard(lab, tmp_path):
    lab.run(CELL)
    book = upload(lab, tmp_path, padding=11_000_000)
    mark_all(lab, book)
    assert downloaded(lab, book, "CSV", "Total") == ["2", "0", "1"]
    assert book.bounding_box()["height"] < FITS
    book.evaluate("root => { root.style.width = '400px' }")
    assert sticks_out(book) == []


def test_a_late_reply_does_not_send_the_next_mark_to_the_wrong_student(lab, tmp_path):
    lab.run(LATE_REPLIES)
    book = upload(lab, tmp_path)
    button(book, "Mark 3 written").click()
    expect(book.locator(".writing").first).to_be_focused()
    lab.page.keyboard.type("2")
    expect(book.get_by_role("status")).to_have_text("Ada: 2.")
    lab.page.keyboard.type("01")
    assert downloaded(lab, book, "CSV", "Total") == ["2", "0", "1"]


@pytest.mark.full
def test_marks_outlast_a_restart_and_a_fresh_notebook(lab, tmp_path):
    lab.run(CELL)
    mark_all(lab, book := upload(lab, tmp_path))
    lab.restart_kernel()
    assert downloaded(lab, book, "marks", "mark") == ["2", "0", "1"]
    lab.run_all()
    assert downloaded(lab, upload(lab, tmp_path), "CSV", "Total") == ["2", "0", "1"]

    lab.run(CELL)
    book = upload(lab, tmp_path)
    assert downloaded(lab, book, "CSV", "Total") == ["0", "0", "0"]
    button(book, "Bring them back").click()
    expect(book.get_by_text("Your marks (3)")).to_be_visible()
    assert downloaded(lab, book, "CSV", "Total") == ["2", "0", "1"]


def check_six_presses_give_back_five_classes(lab, book):
    """Every click that the page hears is counted, and one more for the file chooser's Open."""
    book.evaluate("root => root.addEventListener('pointerdown', () => self.presses++)")
    lab.page.evaluate("self.presses = 1")
    files = canvas_download(150, ["05_moon_phases"])
    with lab.page.expect_file_chooser() as chooser:
        button(book, "Choose files").click()
    chooser.value.set_files(
        [{"name": name, "mimeType": "text/plain", "buffer": it} for name, it in files.items()]
    )
    expect(book).to_contain_text("150 hand-ins from 150 students", timeout=120_000)
    book.get_by_role("tab", name="Give back").click()
    _, marks = controls.downloaded(lab, button(book, "Download for Canvas"))
    _, feedback = controls.downloaded(lab, button(book, "Download pages"))
    assert lab.page.evaluate("self.presses") <= 6
    given = [list(row.values())[:5] for row in rows_of(marks.decode())]
    assert given == [list(row.values()) for row in rows_of(files["Grades.csv"].decode())]
    assert len(set(zipfile.ZipFile(io.BytesIO(feedback)).namelist())) == 150


@pytest.mark.full
def test_from_150_hand_ins_to_an_import_file_and_pages_is_at_most_six_presses(lab):
    lab.run(CELL)
    check_six_presses_give_back_five_classes(lab, lab.widget("Gradebook"))


@pytest.mark.full
def test_a_comment_is_reused_by_one_key_and_an_override_is_undone(lab, tmp_path):
    lab.run(CELL)
    book, keys = upload(lab, tmp_path), lab.page.keyboard
    button(book, "Mark 3 written").click()
    expect(book.locator(".writing").first).to_be_focused()
    keys.type("\nSay 2 more things\n")
    expect(button(book, "Say 2 more things")).to_be_visible()
    keys.type("1a20")
    expect(book.get_by_text("3 of 3 marked")).to_be_visible()
    comments = downloaded(lab, book, "marks", "comment to student")
    assert comments == ["Say 2 more things", "Say 2 more things", ""]

    book.get_by_role("tab", name="Class").click()
    book.get_by_role("rowheader", name="Bo").click()
    controls.choose(button(book.get_by_label("Mark for Question 2"), "½"))
    assert downloaded(lab, book, "CSV", "Total") == ["1", "2.5", "0"]
    keys.press("Control+z")
    expect(book.get_by_role("status")).to_have_text("Undid a mark.")
    assert downloaded(lab, book, "CSV", "Total") == ["1", "2", "0"]


@pytest.mark.full
def test_a_practice_round_judges_every_kind_with_no_script(browser, tmp_path):
    ((_, html),) = pages(book_of(tmp_path, work("Ada", answers={"cause": tried(SHADOW)})))
    with browser.new_context(java_script_enabled=False) as context:
        (page := context.new_page()).set_content(html)
        page.get_by_text("Practise what you missed").click()
        expect(page.get_by_text("What to practise next")).to_be_hidden()
        judged = [it for it in PLAN.items.values() if it.key.answer and it.key.kind != "written"]
        assert {it.key.kind for it in judged} == {"choice", "choices", "order", "number"}
        for item in judged:
            question = page.get_by_role("group", name=item.text)
            controls.press_twice(question.get_by_text("Check", exact=True))
            expect(question.get_by_text("Not yet.")).to_be_visible()
            for at, right in enumerate(item.key.answer):
                if item.key.kind == "order":
                    question.get_by_role("combobox").nth(at).select_option(right)
                elif item.key.kind == "number":
                    question.get_by_label("Your answer").fill(right)
                else:
                    question.get_by_label(right, exact=True).check()
            expect(question.get_by_text("Right.", exact=True)).to_be_visible()
        question = page.get_by_role("group").filter(has_text=RIGHT).last
        question.get_by_label(SHADOW).check()
        expect(question.get_by_text("Right.", exact=True)).to_be_hidden()


@pytest.mark.full
def test_a_page_of_feedback_follows_the_readers_theme_but_prints_on_white(browser, tmp_path):
    ((_, html),) = pages(book_of(tmp_path, work("Ada", answers={"cause": tried(SHADOW)})))
    with browser.new_context() as context:
        (page := context.new_page()).set_content(html)
        for media, theme, is_dark in (
            ("screen", "light", False),
            ("screen", "dark", True),
            ("print", "dark", False),
        ):
            page.emulate_media(media=media, color_scheme=theme)
            assert (controls.pixels(page).mean() < 0.5) == is_dark, (media, theme)


def test_the_hand_in_says_which_unchecked_answers_count(lab, tmp_path):
    start = f"import cosmos_lab as cl\nlesson = cl.start_lesson({str(LESSON)!r})"
    lab.run(start, "lesson.ask('cause')", "lesson.ask('lit')", "lesson.hand_in()")
    sign_in(lab, ["Ada"], "Sydney")
    lab.widget("Question 2").get_by_label("faces away").check()
    lab.widget("Question 7").get_by_label("Your answer").fill("50")
    last_card = lab.widget("Hand in")
    expect(last_card).to_contain_text("Question 2 Not checked, but counts as it stands")
    expect(last_card).to_contain_text("Question 7 Begun, not sent")
    with lab.page.expect_download() as download:
        button(last_card, "Download my work").click()
    page = Path(download.value.path()).read_text(encoding="utf-8")
    assert "1 of 2 answered" in page  # the rest have no cell
    (submission,) = book_of(tmp_path, files={"ada.html": page}).submissions
    assert [submission.results[each].outcome for each in ("cause", "lit")] == ["right", "blank"]


def test_the_hand_in_counts_extras_apart_and_a_starter_not_at_all(lab, tmp_path):
    (lesson := tmp_path / LESSON.name).write_text(with_extras("cause", "shine"), "utf-8")
    start = f"import cosmos_lab as cl\nlesson = cl.start_lesson({str(lesson)!r})"
    asks = (f"lesson.ask({name!r})" for name in ("cause", "shine", "why"))
    lab.run(start, *asks, "lesson.hand_in()")
    sign_in(lab, ["Ada"], "Sydney")
    lab.widget("Question 2").get_by_label("faces away").check()
    written = lab.widget("Question 8")
    written.get_by_label("Your answer").fill(f"{STARTER} ")
    button(written, "Save").click()
    expect(written).to_contain_text("Now finish the sentence")
    with lab.page.expect_download() as download:
        button(lab.widget("Hand in"), "Download my work").click()
    page = Path(download.value.path()).read_text(encoding="utf-8")
    assert "0 of 1 answered · Extras: 1 of 2" in page
    assert "Question 3 (extra)<" in page
    assert "Question 8</span><small>Not answered<" in page
    book = book_of(tmp_path / "class", files={"ada.html": page}, specs=[read_spec(lesson)])
    (row,) = rows_of(gradebook_csv(book))
    assert (row["Total"], row["Out of"], row["Still to mark"]) == ("0", "7", "0")
    assert row["Every kind of question, extras (out of 2)"] == "1"
