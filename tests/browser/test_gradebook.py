import random
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cosmos_lab.classroom.gradebook.sheets import gradebook_csv
from cosmos_lab.classroom.lessons.lesson_file import read_spec
from tests.browser.controls import button, sign_in, sticks_out
from tests.browser.lab import FITS
from tests.classroom.gradebook.class_work import (
    LESSON,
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
    assert "1 of 8 answered" in page
    (submission,) = book_of(tmp_path, files={"ada.html": page}).submissions
    assert [submission.results[each].outcome for each in ("cause", "lit")] == ["right", "blank"]


def test_the_hand_in_counts_extras_apart_and_a_starter_not_at_all(lab, tmp_path):
    (lesson := tmp_path / LESSON.name).write_text(with_extras("cause", "shine"), "utf-8")
    start = f"import cosmos_lab as cl\nlesson = cl.start_lesson({str(lesson)!r})"
    lab.run(start, "lesson.ask('cause')", "lesson.ask('why')", "lesson.hand_in()")
    sign_in(lab, ["Ada"], "Sydney")
    lab.widget("Question 2").get_by_label("faces away").check()
    written = lab.widget("Question 8")
    written.get_by_label("Your answer").fill(f"{STARTER} ")
    button(written, "Save").click()
    expect(written).to_contain_text("Now finish the sentence")
    with lab.page.expect_download() as download:
        button(lab.widget("Hand in"), "Download my work").click()
    page = Path(download.value.path()).read_text(encoding="utf-8")
    assert "0 of 6 answered · Extras: 1 of 2" in page
    assert "Question 3 (extra)<" in page
    assert "Question 8</span><small>Not answered<" in page
    book = book_of(tmp_path / "class", files={"ada.html": page}, specs=[read_spec(lesson)])
    (row,) = rows_of(gradebook_csv(book))
    assert (row["Total"], row["Out of"], row["Still to mark"]) == ("0", "7", "0")
    assert row["Every kind of question, extras (out of 2)"] == "1"
