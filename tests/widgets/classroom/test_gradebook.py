import base64
import io
import zipfile

import pytest

import cosmos_lab as cl
from tests.classroom.gradebook.class_work import (
    LESSON,
    RECEIPT,
    RIGHT,
    SHADOW,
    hand_in,
    rows_of,
    tried,
    work,
    zipped,
)
from tests.paths import SAMPLES
from tests.widgets.page import Page

ANSWERS = {"why": tried("We see more or less of the lit half.")}
CLASS = {
    "class.zip": zipped({f"{n}.html": hand_in(work(n, answers=ANSWERS)) for n in ("Bo", "Zoë")}),
    LESSON.name: LESSON.read_bytes(),
}


def uploaded(files, page=None):
    page = page or Page(cl.Gradebook())
    page.ask("begin")
    for name, content in files.items():
        for at in range(0, len(content) or 1, 500):
            data = base64.b64encode(content[at : at + 500]).decode()
            assert page.ask("receive", slices=[{"name": name, "at": at, "data": data}]) is None
    assert page.ask("finish") is None
    return page


def checks_in(page):
    return " ".join(f"{row['subject']} {row['text']}" for row in page.screen["checks"]["rows"])


def totals(page):
    page.ask("download", what="csv")
    return {row["Student"]: row["Total"] for row in rows_of(page.replies[-1]["file"]["text"])}


def test_marks_are_entered_cleared_and_brought_back_from_the_save():
    page = uploaded(CLASS)
    page.ask("show", page="marking", is_together=False)
    bo, zoe = (each["keys"] for each in page.screen["marking"]["cards"])
    assert "from 0 to 2" in page.ask("mark", keys=bo, mark=3)
    for key, mark in ((bo, 2), (zoe, 1), (zoe, None)):
        page.ask("mark", keys=key, mark=mark)
    assert page.screen["written_questions"][0]["to_mark"] == 1
    assert "Bo" not in page.save

    restarted = Page(cl.Gradebook())
    restarted.ask("resume", text=page.save)
    relaunched = uploaded(CLASS | {"gradebook-marks.csv": page.save.encode()})
    assert totals(uploaded(CLASS, restarted)) == totals(relaunched) == {"Bo": "2", "Zoë": "0"}


def test_a_comment_that_a_reload_cut_short_waits_for_its_hand_in():
    (page := uploaded(CLASS)).ask("show", page="marking", is_together=False)
    keys = page.screen["marking"]["cards"][0]["keys"]
    reloaded = Page(cl.Gradebook())
    reloaded.ask("unsent-comment", keys=[*keys, "no key"], text="Say wh")
    assert "no key" not in reloaded.save
    uploaded(CLASS, reloaded).ask("show", page="marking", is_together=False)
    assert [card["comment"] for card in reloaded.screen["marking"]["cards"]] == ["Say wh", ""]


def test_a_teachers_files_can_follow_the_hand_ins():
    page = uploaded({"class.zip": CLASS["class.zip"]})
    assert "that lesson’s file" in checks_in(page)
    marks = (SAMPLES / "marks-v1.csv").read_bytes()
    uploaded({LESSON.name: CLASS[LESSON.name], "a.csv": b"Name\nCy\nBo", "b.csv": marks}, page)
    assert totals(page) == {"Cy": "0", "Bo": "2", "Zoë": "0.5"}
    assert any(0 < reply.get("done", 0) < 1 for reply in page.replies)


def test_marks_inside_a_zip_are_not_taken():
    marks = zipped({"gradebook-marks.csv": (SAMPLES / "marks-v1.csv").read_bytes()})
    assert totals(uploaded(CLASS | {"bo.zip": marks})) == {"Bo": "0", "Zoë": "0"}


def test_a_sheet_of_questions_is_a_lesson():
    bank = (SAMPLES / "questions-v1.csv").read_bytes()
    page = uploaded({"quiz.csv": bank, "a.html": hand_in(work("Bo", lesson="quiz")).encode()})
    assert totals(page) == {"Bo": "0"}


def test_a_mended_roster_clears_its_problem():
    page = uploaded(CLASS | {"roster.csv": b"Name,ID\n,1"})
    page.ask("show", page="checks")
    assert "Row 2, column A" in checks_in(page)
    assert uploaded({"roster.csv": "Name\nBo\nZoë".encode()}, page).screen["to_check"] == 0


def test_half_an_emoji_can_be_sent():
    cut = hand_in(work("Cy", answers={"why": tried("Moon \ud83c")})).encode()
    page = uploaded({"cy.html": cut, LESSON.name: CLASS[LESSON.name]})
    page.ask("show", page="marking")
    assert page.screen["marking"]["cards"][0]["text"] == "Moon ?"


def test_refusals():
    page = Page(cl.Gradebook())
    assert "nothing to download" in page.ask("download", what="csv")
    assert "was lost" in page.ask("receive", slices=[{"name": "a", "at": 5, "data": ""}])
    with pytest.raises(TypeError):
        cl.Gradebook(rooster="class.csv")


ROSTER = {"roster.csv": "Name,Also known as\nCy\nBo\nZoë".encode()}


@pytest.mark.parametrize("again", [ROSTER, {}])
def test_everything_in_downloads_can_be_added_at_once(again):
    page = uploaded(CLASS | ROSTER)
    ours = {}
    for what, name in (("csv", "gradebook (1).csv"), ("report", "gradebook.html")):
        page.ask("download", what=what)
        ours[name] = page.replies[-1]["file"]["text"].replace("Cy", "Di").encode()
    uploaded(again | ours | {"wedding guests.csv": b"Name\nEve\nBo"}, page)
    assert list(totals(page)) == ["Cy", "Bo", "Zoë"]
    assert "Left out gradebook.html and gradebook (1).csv" in page.screen["upload_note"]
    page.ask("show", page="checks")
    assert "wedding guests.csv" in checks_in(page)
    assert "gradebook" not in checks_in(page)


def test_a_roster_that_is_added_alone_is_always_used():
    page = uploaded({"b.csv": b"Name\nEve"}, uploaded(CLASS | ROSTER))
    assert list(totals(page)) == ["Eve", "Bo", "Zoë"]
    assert "It replaces roster.csv" in page.screen["upload_note"]


COURSES = {
    "Year 8.csv": b"First Name,Last Name,Unique User ID\nBo,Li,1_1\nCy,Ray,1_2",
    "Year 9.csv": "Unique User ID,Last Name,First Name\n1_3,Ng,Zoë\n1_4,Wu,Di".encode(),
}


@pytest.mark.parametrize(
    "uploads",
    [
        [CLASS | COURSES],
        [CLASS, COURSES],
        [COURSES, CLASS],
        [CLASS | {name: content} for name, content in COURSES.items()],
        [CLASS | COURSES, COURSES],
    ],
)
def test_each_class_can_have_its_own_roster_and_gets_its_own_import_file(uploads):
    page = Page(cl.Gradebook())
    for files in uploads:
        uploaded(files, page)
    assert page.screen["sections"] == ["Year 8", "Year 9"]
    assert list(totals(page)) == ["Bo Li", "Cy Ray", "Zoë Ng", "Di Wu"]
    page.ask("download", what="platform")
    archive = zipfile.ZipFile(io.BytesIO(page.replies[-2]["buffers"][0]))
    assert {name: archive.read(name).decode().split("\r\n")[1:] for name in archive.namelist()} == {
        "gradebook-schoology-Year 8.csv": ["Bo,Li,1_1,0", "Cy,Ray,1_2,", ""],
        "gradebook-schoology-Year 9.csv": ["1_3,Ng,Zoë,0", "1_4,Wu,Di,", ""],
    }
    page.ask("show", section="Year 9")
    page.ask("download", what="platform")
    assert page.replies[-1]["file"]["name"] == "gradebook-Year 9-schoology.csv"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("class.txt", "Name\tID\nCy\t1\nBo\t2\nZoë\t3".encode("utf-16")),
        ("student.export.text", "LastFirst\rCy\rBo\rZoë".encode()),
    ],
)
def test_a_text_file_can_be_a_roster_a_hand_in_a_receipt_or_none_of_them(name, content):
    texts = {"cy.txt": hand_in(work("Cy")), "bo.txt": RECEIPT, "essay.txt": "The Moon is far."}
    page = uploaded(CLASS | {name: content} | {n: text.encode() for n, text in texts.items()})
    assert (list(totals(page)), page.screen["to_check"]) == (["Cy", "Bo", "Zoë"], 1)
    page.ask("show", page="checks")
    assert "This is not a hand-in" in checks_in(page)


def test_the_later_download_of_marks_wins_and_a_change_is_mentioned():
    old = (SAMPLES / "marks-v1.csv").read_bytes()
    new = old.replace(b"half.,2,2,", b"half.,1,2,See me")
    page = uploaded(CLASS | {"gradebook-marks (1).csv": new, "gradebook-marks.csv": old})
    assert totals(page)["Bo"] == "1"
    assert "(changing 1; keep that file, as only it has your notes)" in page.screen["upload_note"]


def five_students():
    answers = {
        "Ada": {"cause": tried(RIGHT), "why": tried("The Sun lights half.")},
        "Bo": {"cause": tried(SHADOW), "why": tried("sun lights  half")},
        "Cy": {"cause": tried(SHADOW), "why": tried("Half lights the Sun")},
        "Di": {"cause": tried(SHADOW, RIGHT)},
    }
    files = {f"{n}.html": hand_in(work(n, answers=it)).encode() for n, it in answers.items()}
    roster = b"Name,Section\nEve,P10\nDi,P2\nCy,P10\nBo,P2\nAda,P2"
    return uploaded(files | {"roster.csv": roster, LESSON.name: CLASS[LESSON.name]})


def names_in(page):
    return [row["name"] for row in page.screen["grid"]["rows"]]


@pytest.mark.parametrize(
    ("view", "names"),
    [
        ({"section": "P2"}, "Di Bo Ada"),
        ({"sort": "section"}, "Di Bo Ada Eve Cy"),
        ({"sort": "student", "only": "to-mark"}, "Ada Bo Cy"),
        ({"only": "missing"}, "Eve"),
        ({"search": "AD"}, "Ada"),
        ({"sort": "lesson every_kind", "is_descending": True}, "Ada Di Cy Bo Eve"),
    ],
)
def test_the_grid_is_filtered_and_sorted(view, names):
    (page := five_students()).ask("show", **view)
    assert names_in(page) == names.split()


def test_a_long_class_is_sent_a_screenful_at_a_time():
    roster = "\n".join(["Name", *(f"S{n}" for n in range(120))]).encode()
    page = uploaded(CLASS | {"roster.csv": roster})
    page.ask("show", start=100)
    assert names_in(page) == [*(f"S{n}" for n in range(100, 120)), "Bo", "Zoë"]


def test_like_answers_are_marked_together_and_undone_together():
    (page := five_students()).ask("show", page="marking")
    unlike, alike = page.screen["marking"]["cards"]
    assert (unlike["title"], alike["title"]) == ("Cy", "Bo and Ada")
    page.ask("mark", keys=alike["keys"], mark=2)
    page.ask("comment", keys=alike["keys"], text="Well put")
    assert page.screen["marking"]["comments"] == ["Well put"]
    assert totals(page) == {"Eve": "0", "Di": "0.5", "Cy": "0", "Bo": "2", "Ada": "3"}
    page.ask("undo")
    page.ask("undo")
    assert (page.save, page.screen["last_change"]) == ("", "")


def test_any_mark_can_be_overridden_from_a_students_work():
    page = five_students()
    eve, _, cy, *_ = (row["key"] for row in page.screen["grid"]["rows"])
    page.ask("show", student=cy)
    page.ask("mark", keys=page.screen["student"]["cards"][1]["keys"], mark=1)
    page.ask("mark", keys=page.screen["student"]["cards"][1]["alike"], mark=1)
    page.ask("show", student=eve)
    whole = page.screen["student"]["whole"]["keys"]
    assert "from 0 to 9" in page.ask("mark", keys=whole, mark=10)
    page.ask("mark", keys=whole, mark=7.5)
    assert totals(page) == {"Eve": "7.5", "Di": "0.5", "Cy": "1", "Bo": "1", "Ada": "1"}
    assert page.screen["to_check"] == 0


def test_decisions_come_back_with_the_save_even_after_the_hand_ins():
    (page := five_students()).ask("show", page="checks")
    (eve,) = page.screen["checks"]["rows"]
    for _ in range(2):
        page.ask("settle", check=eve["key"], option="Excuse")
    page.ask("mode", lesson="every_kind", mode="test")
    (again := five_students()).ask("open", text=page.save)
    assert (totals(again)["Di"], again.screen["to_check"]) == ("1", 0)


def test_a_sky_question_that_was_never_answered_shows_no_blanks():
    page = five_students()
    page.ask("show", student=page.screen["grid"]["rows"][-1]["key"])
    questions = " ".join(card["question"] for card in page.screen["student"]["cards"])
    assert ("your town" in questions, "{" in questions) == (True, False)


def test_work_is_given_to_a_student_by_name():
    page = five_students()
    details = {"student": page.screen["grid"]["rows"][-1]["key"], "lesson": "every_kind"}
    assert "Nobody is called" in page.ask("assign", name="Zed", **details)
    page.ask("assign", name="Eve", **details)
    assert (totals(page)["Eve"], totals(page)["Ada"]) == ("1", "0")


def test_a_first_release_notebooks_marks_open():
    page = Page(cl.Gradebook())
    page.ask("resume", text="key,mark\nv1-e67b85dfeb82cf1d-fcf473b2,1.5\n")
    assert totals(uploaded(CLASS, page)) == {"Bo": "1.5", "Zoë": "0"}
