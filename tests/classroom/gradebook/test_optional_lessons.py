"""Nobody owes a lesson from 11 on. Ada has done one, Bo has not, and Cy has done nothing."""

from dataclasses import replace

import pytest

from cosmos_lab.classroom.gradebook import checks, report, sheets
from cosmos_lab.classroom.gradebook.entered import Entry
from cosmos_lab.classroom.gradebook.giving_back import feedback_pages, platforms
from cosmos_lab.classroom.gradebook.roster import read_roster
from cosmos_lab.classroom.gradebook.totals import totals
from cosmos_lab.classroom.lessons import lesson_file
from cosmos_lab.widgets.classroom.gradebook.grid import FILTERS, score_text
from tests.classroom.gradebook.class_work import PLAN, RIGHT, book_of, rows_of, tried, work

COMETS = replace(PLAN, id="14_comets", title="Comets")


@pytest.fixture(autouse=True)
def course_with_comets(monkeypatch):
    monkeypatch.setattr(lesson_file, "course", lambda: ["10_last", COMETS.id])


@pytest.fixture
def book(tmp_path):
    answers = {"cause": tried(RIGHT)}
    works = [work(name, answers=answers) for name in ("Ada", "Bo")]
    works.append(replace(works[0], lesson=COMETS.id, id="comets"))
    roster = read_roster(("roster.csv", b"Name\nAda\nBo\nCy\n"))
    return book_of(tmp_path, *works, roster=roster, specs=(PLAN, COMETS))


def test_only_our_lessons_after_the_tenth_and_their_versions_are_optional():
    ids = ["10_last", "14_comets", "14_comets~0123456789", "15_a_teachers_file", "python_1"]
    assert list(filter(lesson_file.is_optional, ids)) == ids[1:3]
    assert lesson_file.full_title(COMETS) == "14. Comets (optional)"


def test_it_is_in_the_total_only_of_those_who_did_it(book):
    rows = rows_of(sheets.gradebook_csv(book))
    shown = [[row[it] for it in ("Comets (out of 9)", "Out of", "Missing")] for row in rows]
    assert shown == [["1", "18", ""], ["", "9", ""], ["", "9", PLAN.title]]


def test_nobody_is_shown_as_missing_it(book):
    rows = totals(book).students
    assert [score_text(row.lessons[COMETS.id]) for row in rows] == ["1", "optional", "optional"]
    assert [row.student.name for row in filter(FILTERS["missing"][1], rows)] == ["Cy"]
    (absent,) = (it for it in checks.checks(book) if it.kind == "absent")
    assert absent.text == f"Nothing for “{PLAN.title}”."
    assert report.report_html(book).count(">missing<") == 1
    pages = [feedback_pages.page_html(each) for each in feedback_pages.class_feedback(book)]
    assert ["Comets" in page for page in pages] == [True, False]


@pytest.mark.parametrize("platform", platforms.PLATFORMS)
def test_a_platform_is_given_a_blank(book, platform):
    (text,) = platforms.import_files(book, platform).values()
    *_, ada, bo, cy = rows_of(text)
    (column,) = (heading for heading in ada if "Comets" in heading)
    assert [row[column] for row in (ada, bo, cy)] == ["1", "", ""]


def test_a_mark_of_nought_makes_it_count(book):
    book.entered[book.lesson_key(book.students[1], COMETS.id)] = Entry(mark=0)
    assert totals(book).students[1].core.out_of == 18
