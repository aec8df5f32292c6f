"""The expected files follow each platform's documents, and Canvas's and Moodle's importers."""

import pytest

from cosmos_lab.classroom.gradebook.entered import EXCUSED, Entry
from cosmos_lab.classroom.gradebook.giving_back import platforms
from cosmos_lab.classroom.gradebook.roster import read_export
from cosmos_lab.classroom.lessons.lesson_file import read_spec
from cosmos_lab.cli import grade
from tests.classroom.gradebook.class_work import (
    LESSON,
    PLAN,
    RIGHT,
    SHADOW,
    book_of,
    rows_of,
    tried,
    work,
)

TITLE = "Every kind of question"
WORKS = work("Zoë Ng", answers={"cause": tried(SHADOW, RIGHT)}), work("Zed Stranger")

# Zoë has half a mark, Ann has handed in nothing, and Cy is excused.
FILES = {
    "canvas": (
        "Student,ID,SIS User ID,SIS Login ID,Integration ID,Section,Quiz (5),Current Score\n"
        "    Points Possible,,,,,,10.00,(read only)\n"
        '"Ng,  Zoë",71,007,zng,,8B and 8C,9.00,90\n"Date, Ann",72,1e5,adate,,8B,,\n'
        '"Li, Cy",73,,cli,,8A,,\n"Student, Test",99,,5f3a,,8B,,\n',
        f"Student,ID,SIS User ID,SIS Login ID,Integration ID,Section,{TITLE}\n"
        "    Points Possible,,,,,,9\n"
        '"Ng,  Zoë",71,007,zng,,8B and 8C,0.5\n"Date, Ann",72,1e5,adate,,8B,\n'
        '"Li, Cy",73,,cli,,8A,EX\n',
    ),
    "moodle": (
        '"First name","Last name","ID number",Institution,Department,"Email address",'
        '"Course total (Real)","Last downloaded from this course"\n'
        "Zoë,Ng,,,,Z@example.org,-,1800000000\nAnn,Date,72,,,a@example.org,-,1800000000\n"
        "Cy,Li,73,,,c@example.org,-,1800000000\n",
        f"First name,Last name,ID number,Institution,Department,Email address,{TITLE} (out of 9)\n"
        "Zoë,Ng,,,,Z@example.org,0.5\nAnn,Date,72,,,a@example.org,\nCy,Li,73,,,c@example.org,\n",
    ),
    "schoology": (
        "First Name,Last Name,Unique User ID,Quiz\nZoë,Ng,1_71,9\nAnn,Date,1_72,\nCy,Li,1_73,\n",
        f"First Name,Last Name,Unique User ID,{TITLE} (out of 9)\n"
        "Zoë,Ng,1_71,0.5\nAnn,Date,1_72,\nCy,Li,1_73,\n",
    ),
    "blackboard": (
        "Last Name\tFirst Name\tUsername\tStudent ID\tTotal [Total Pts: up to 0 Score] |1\n"
        "Ng\tZoë\tzng\t071\t\nDate\tAnn\tadate\t\t\nLi\tCy\tcli\t\t\n",
        f'\ufeff"Last Name","First Name","Username","Student ID","{TITLE} (out of 9)"\n'
        '"Ng","Zoë","zng","071","0.5"\n"Date","Ann","adate","",""\n"Li","Cy","cli","",""\n',
    ),
    "classroom": (
        "Last Name,First Name,Email Address,Quiz\nPoints,,,9\nNg,Zoë,z,9\nDate,Ann,a,\nLi,Cy,c,\n",
        f"\ufeffLast Name,First Name,Email Address,{TITLE} (out of 9)\n"
        "Ng,Zoë,z,0.5\nDate,Ann,a,\nLi,Cy,c,Excused\n",
    ),
}


def book_with(folder, roster):
    book = book_of(folder, *WORKS)
    book.use_rosters([read_export(("roster.csv", roster.encode()))])
    book.mark_all()
    book.entered[book.lesson_key(book.students[2], PLAN.id)] = Entry(decision=EXCUSED)
    return book


@pytest.mark.parametrize("name", FILES)
def test_its_own_export_comes_back_with_a_column_for_the_lesson(tmp_path, name):
    export, expected = FILES[name]
    book = book_with(tmp_path, export)
    assert platforms.platform_of(*book.register.exports) == name
    assert platforms.import_files(book, name)[""] == expected.replace("\n", "\r\n")
    (caution,) = platforms.cautions(book, name)
    assert "Zed Stranger" in caution


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("canvas", "Quiz (5)", f"{TITLE} (512)"),
        (
            "blackboard",
            "Total [Total Pts: up to 0 Score] |1",
            f"{TITLE} (out of 9) [Total Pts: 9 Score] |8",
        ),
    ],
)
def test_a_column_that_was_imported_before_is_filled_in_and_not_added_again(
    tmp_path, name, old, new
):
    book = book_with(tmp_path, FILES[name][0].replace(old, new))
    assert list(rows_of(platforms.import_files(book, name)[""])[0])[-1] == new


def test_a_mark_that_was_imported_before_is_not_wiped_when_its_hand_in_is_absent(tmp_path):
    export = FILES["canvas"][0].replace("Quiz (5)", f"{TITLE} (5)").replace("8B,,", "8B,7.50,", 1)
    rows = rows_of(platforms.import_files(book_with(tmp_path, export), "canvas")[""])
    assert [row[f"{TITLE} (5)"] for row in rows] == ["9", "0.5", "7.50", "EX"]


def test_another_roster_gives_the_platforms_shape_and_a_caution(tmp_path):
    book = book_with(tmp_path, "Name,ID,Period\nZoë Ng,71,2\n=Ann Date,72,2\nCy Li,73,10")
    assert book.sections == ["2", "10"]
    assert platforms.import_files(book, "canvas")[""].splitlines()[:4] == [
        f"Student,ID,SIS User ID,SIS Login ID,Section,{TITLE}",
        "    Points Possible,,,,,9",
        "Zoë Ng,,71,,2,0.5",
        "'=Ann Date,,72,,2,",
    ]
    assert "not Canvas’s own export" in next(platforms.cautions(book, "canvas"))
    listed = rows_of(platforms.import_files(book, "classroom")[""])
    assert [(row["Section"], row["Last Name"]) for row in listed] == [
        ("2", "Date"),
        ("2", "Ng"),
        ("10", "Li"),
    ]


def test_cautions_count_a_pairs_answer_once_and_say_that_only_a_second_piece_is_left_out(tmp_path):
    pair = work("Ann", "Bo", answers={"why": tried("Light")})
    book = book_of(tmp_path, pair, work("Bo", answers={"cause": tried(RIGHT)}))
    left, waiting = platforms.cautions(book, "classroom")
    assert left.endswith("the work of Bo (a second piece).")
    assert waiting.startswith("With 1 written answer still")


def test_the_caution_says_why_it_counts_fewer_written_answers_than_are_waiting(tmp_path):
    more = '[questions.more]\nkind = "written"\ntext = "Say more."\nextra = true\n'
    (lesson := tmp_path / LESSON.name).write_text(LESSON.read_text("utf-8") + more, "utf-8")
    ann = work("Ann", answers={"why": tried("Light"), "more": tried("Shade")})
    book = book_of(tmp_path / "class", ann, specs=[read_spec(lesson)])
    (waiting,) = platforms.cautions(book, "classroom")
    assert waiting.startswith("With 1 written answer still to mark, not counting extras,")


def test_the_command_offers_every_platform():
    (option,) = (each for each in grade.params if each.name == "platform")
    assert list(option.type.choices) == list(platforms.PLATFORMS)
