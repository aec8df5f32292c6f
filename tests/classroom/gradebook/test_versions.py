from dataclasses import replace

from cosmos_lab.classroom.gradebook import checks, report
from cosmos_lab.classroom.gradebook.giving_back import platforms
from cosmos_lab.classroom.gradebook.sheets import gradebook_csv
from cosmos_lab.classroom.gradebook.uploads import add_uploads
from cosmos_lab.classroom.gradebook.written import written_questions
from cosmos_lab.classroom.lessons.lesson_file import read_spec
from cosmos_lab.classroom.own_lessons.as_given import spec_of
from cosmos_lab.classroom.own_lessons.record import file_stem, file_text
from tests.classroom.gradebook.class_work import book_of, rows_of, tried, work
from tests.classroom.own_lessons.versions import moon_lesson

OURS = read_spec("05_moon_phases")  # out of 10
FULL = spec_of(moon_lesson())  # out of 10, with a question of her own worth 2
SHORT = spec_of(
    moon_lesson() | {"left_out": ["in-order", "month", "morning", "tell-a-friend", "eclipse"]}
)
COLUMN = "The Moon’s phases (out of 10)"


def done(name, spec, **answers):
    """With one mark for a question that every version asks."""
    tries = {"sunlit": "Half of it", **answers}
    given = {it: tried(raw) for it, raw in tries.items()}
    return work(name, answers=given, lesson=spec.id, edition=spec.edition)


def test_without_her_version_it_asks_once_and_marks_nothing(tmp_path):
    book = book_of(tmp_path, done("Ada", FULL, kepler="Yes"), done("Bo", FULL), specs=[SHORT])
    assert (book.submissions, book.wanted_versions) == ([], {FULL.id: 2})
    (check,) = checks.checks(book)
    assert f"{FULL.id[-6:]}.json" in check.text
    assert "2 hand-ins" in " ".join(platforms.cautions(book, "canvas"))

    lesson = moon_lesson()
    assert file_stem(lesson).endswith(FULL.id[-6:])
    (path := tmp_path / "renamed (1).json").write_text(file_text(lesson), "utf-8")
    add_uploads(book, [(path.name, path)], lambda _: None)
    assert [row[COLUMN] for row in rows_of(gradebook_csv(book))] == ["3", "1"]
    assert not book.wanted_versions


def test_a_shorter_version_counts_in_the_same_column_as_a_share(tmp_path):
    works = done("Ada", FULL, kepler="Yes"), done("Bo", OURS), done("Cy", SHORT, kepler="Yes")
    book = book_of(tmp_path, *works, specs=[FULL, SHORT])
    rows = rows_of(gradebook_csv(book))
    # Cy has 3 of 5: two predictions and "sunlit" are worth one each, and "kepler" two.
    assert [(it[COLUMN], it["Per cent"], it["Missing"]) for it in rows] == [
        *(("3", "30", ""), ("1", "10", ""), ("6", "60", ""))
    ]
    assert [it for it in rows[0] if "phases (out of" in it] == [COLUMN]
    assert "3 of 5" in rows[2]["Notes"]
    imported = rows_of(platforms.import_files(book, "moodle")[""])
    assert [row[f"5. {COLUMN}"] for row in imported] == ["3", "1", "6"]
    page = report.report_html(book)
    assert f"(version {SHORT.id[-6:]})" in page
    assert "<msup>" in page


def test_a_written_question_that_versions_share_is_marked_together(tmp_path):
    written = {"tell-a-friend": "The Sun lights half."}
    book = book_of(
        tmp_path, done("Ada", FULL, **written), done("Bo", OURS, **written), specs=[FULL]
    )
    assert [len(each.writings) for each in written_questions(book)] == [2]


def test_one_students_work_on_two_versions_is_for_her_to_choose_between(tmp_path):
    works = done("Ada", FULL), replace(done("Ada", SHORT), id="again")
    (check,) = checks.checks(book_of(tmp_path, *works, specs=[FULL, SHORT]))
    assert [option.label for option in check.options] == ["Use 1", "Use 2", "Ignore"]
