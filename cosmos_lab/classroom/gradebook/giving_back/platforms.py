"""The file of marks that each learning platform imports."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from cosmos_lab.classroom.gradebook.file_names import file_stem, numbered_apart
from cosmos_lab.classroom.gradebook.model import GradebookModel
from cosmos_lab.classroom.gradebook.roster import Export
from cosmos_lab.classroom.gradebook.students import Student, some_names
from cosmos_lab.classroom.gradebook.totals import Total, totals
from cosmos_lab.classroom.gradebook.written import written_questions
from cosmos_lab.classroom.lessons.lesson_file import full_title
from cosmos_lab.classroom.work.names import name_words
from cosmos_lab.errors import CosmosError
from cosmos_lab.spreadsheets.columns import plain
from cosmos_lab.words import counted

UNTRIED = "The file has not been tried on the real thing."


class Platform(NamedTuple):
    title: str
    signs: tuple[tuple[str, ...], ...]  # its export has all of the headings in one of these
    identifying: tuple[str, ...]  # the headings whose columns are kept
    layout: dict[str, str]  # without its export: each heading, and the part of a student under it
    advice: str
    excused: str = ""
    has_points_row: bool = False
    existing: str = ""  # what follows a column's name in its export, once it has been imported
    quoting: int = csv.QUOTE_MINIMAL
    start: str = ""


_NAMES = ("First name", "Last name")
_FOR_EXCEL = "\N{BYTE ORDER MARK}"

PLATFORMS = {
    "canvas": Platform(
        "Canvas",
        (("Student", "ID", "Section"), ("LastName", "FirstName", "ID", "Section")),
        (
            *("Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID"),
            *("Integration ID", "Root Account", "Section"),
        ),
        {"Student": "name", "ID": "", "SIS User ID": "number", "SIS Login ID": "email"}
        | {"Section": "section"},
        "In Grades, choose Import. Canvas offers to make an assignment for each new column.",
        excused="EX",
        has_points_row=True,
        existing=r" \(\d+\)",
    ),
    "moodle": Platform(
        "Moodle",
        (("ID number", "Email address"), ("Identifier", "Full name"), ("Institution",)),
        (
            *(*_NAMES, "Surname", "Full name", "Identifier", "ID number", "Username"),
            *("Institution", "Department", "Email address"),
        ),
        {"First name": "first", "Last name": "last", "ID number": "number"}
        | {"Email address": "email"},
        "In Grades, choose Import, then CSV file. Map from Email address or ID number, and map "
        "each lesson to a grade item. Set a new item’s maximum to what its heading says.",
    ),
    "schoology": Platform(
        "Schoology",
        (("Unique User ID",), ("User Unique ID",)),
        (*_NAMES, "Unique User ID", "User Unique ID", "Username"),
        {"First Name": "first", "Last Name": "last", "Unique User ID": "id"},
        "In the Gradebook’s menu, choose Import. Match Unique User ID, and then each lesson.",
    ),
    "blackboard": Platform(
        "Blackboard",
        (("Username", "Last Access"), ("Username", "Availability"), ("Username", "Student ID")),
        (*_NAMES, "Username", "Student ID", "Last Access", "Availability", "Child Course ID"),
        {"Last Name": "last", "First Name": "first", "Username": "id"},
        "In the gradebook, choose Upload, which may be under Work Offline. Then edit each new "
        "column to be a score, out of what its heading says.",
        existing=r" \[Total Pts: .*\] ?\|\d+",
        quoting=csv.QUOTE_ALL,
        start=_FOR_EXCEL,
    ),
    "classroom": Platform(
        "Google Classroom",
        ((*_NAMES, "Email Address"),),
        (*_NAMES, "Email Address"),
        {"Last Name": "last", "First Name": "first"},
        "Classroom imports no marks, so this is a list to copy from. It is in the order of "
        "Classroom’s export if that is your roster, and otherwise by section and last name.",
        excused="Excused",
        start=_FOR_EXCEL,
    ),
}


class _Column(NamedTuple):
    lesson: str
    heading: str
    out_of: int
    place: int | None  # in the export, if the platform has it already


class _Course(NamedTuple):
    """Those who are imported together."""

    export: Export  # empty unless it is the platform's own
    rows: list[Total]


def platform_of(export: Export) -> str | None:
    """The one that a roster was exported from."""
    headings = set(map(plain, export.headings))
    for name, platform in PLATFORMS.items():
        if any(headings.issuperset(map(plain, sign)) for sign in platform.signs):
            return name
    return None


def import_files(book: GradebookModel, name: str) -> dict[str, str]:
    """One for each course that has marks, by the end of its name, which is empty for a lone one.

    Each has a row for each student on the roster, and a column for each lesson that it has done.
    """
    platform, courses = PLATFORMS[name], _courses(book, name)
    stems = numbered_apart(file_stem(Path(it.export.file).stem or "others") for it in courses)
    if name == "classroom" and len(book.sections) > 1:
        platform = platform._replace(layout={"Section": "section"} | platform.layout)
    files = {}
    for stem, course in zip(stems, courses, strict=True):
        if name == "classroom" and not course.export.rows:
            _sort_as_classroom_does(course.rows, book.sections)
        if columns := list(_columns(book, course, platform)):
            files[f"-{stem}" if len(courses) > 1 else ""] = _text(course, columns, platform)
    if not files:
        raise CosmosError("Nobody on the roster has any marks. Settle the work under To check.")
    return files


def _sort_as_classroom_does(rows: list[Total], sections: list[str]) -> None:
    """Each section is a class of its own there."""
    rows.sort(key=lambda row: list(map(name_words, _split_name(row.student)[::-1])))
    rows.sort(key=lambda row: [*sections, ""].index(row.student.section))


def _courses(book: GradebookModel, name: str) -> list[_Course]:
    """One for each of the platform's own exports, and one for anyone else on the roster."""
    own = [_Course(it, []) for it in book.register.exports if platform_of(it) == name]
    others = _Course(Export(), [])
    for row in totals(book).students:
        if _is_listed(book, row.student):
            next((it for it in own if row.student.entry in it.export.rows), others).rows.append(row)
    return [each for each in (*own, others) if each.rows]


def _text(course: _Course, columns: Sequence[_Column], platform: Platform) -> str:
    export, rows = course
    wanted = set(map(plain, platform.identifying))
    places = [at for at, it in enumerate(export.headings) if plain(it) in wanted]
    headings = [export.headings[at] for at in places] or list(platform.layout)
    table = [[*headings, *(column.heading for column in columns)]]
    if platform.has_points_row:
        most = (str(column.out_of) for column in columns)
        table.append(["    Points Possible", *[""] * (len(headings) - 1), *most])
    for row in rows:
        given = export.rows.get(row.student.entry, ()) if row.student.entry else ()
        who = [given[at] for at in places] or _described(row.student, platform, headings)
        table.append([*who, *(_cell(row, it, given, platform) for it in columns)])
    text = io.StringIO()
    csv.writer(text, quoting=platform.quoting).writerows(table)  # type: ignore[arg-type]
    return platform.start + text.getvalue()


def cautions(book: GradebookModel, name: str) -> Iterator[str]:
    """What she should know before she imports it."""
    title, courses = PLATFORMS[name].title, _courses(book, name)
    if len(courses) > 1:
        yield f"There is a file for each of your {len(courses)} classes, to import in its course."
    if name != "classroom" and not all(each.export.rows for each in courses):
        yield (
            f"The roster is not {title}’s own export of its grades, so {title} may not know "
            "these students. Add that export as the roster."
        )
    if left := [_left_out(each) for each in book.students if not _is_listed(book, each)]:
        yield f"Left out until it is settled under To check: the work of {some_names(left, 3)}."
    if unmarked := sum(book.wanted_versions.values()):
        yield f"Left out until your lesson’s file is added: {counted(unmarked, 'hand-in')}."
    writings = (each for question in written_questions(book) for each in question.writings)
    waiting = [each for each in writings if each["mark"] is None]
    if core := [each for each in waiting if not each["is_extra"]]:
        but = ", not counting extras" * (len(core) < len(waiting))
        answers = counted(len(core), "written answer")
        yield f"With {answers} still to mark{but}, some marks are too low."


def _left_out(student: Student) -> str:
    is_second = student.signed and student.number > 1
    return f"{student.label} (a second piece)" if is_second else student.label


def _is_listed(book: GradebookModel, student: Student) -> bool:
    """A platform refuses a file that has a stranger in it, or one student twice."""
    if book.register.roster:
        return bool(student.entry)
    return bool(student.signed) and student.number == 1


def _columns(book: GradebookModel, course: _Course, platform: Platform) -> Iterator[_Column]:
    """Each is out of what most of its work is. One that the platform has already is filled in."""
    uses = Counter(map(full_title, book.lessons.values()))
    rows, exported = course.rows, course.export.headings
    for lesson, spec in book.lessons.items():
        if all(row.lessons[lesson].is_missing for row in rows):
            continue
        done = [row for row in rows if lesson in row.student.submissions] or rows
        counts = Counter(row.lessons[lesson].counted.out_of for row in done)
        if not (out_of := max(counts, key=lambda each: (counts[each], each))):
            continue
        title = _as_text(full_title(spec) if uses[full_title(spec)] == 1 else spec.id)
        heading = title if platform.has_points_row else f"{title} (out of {out_of})"
        pattern = re.compile(re.escape(heading) + platform.existing)
        place = next((at for at, it in enumerate(exported) if pattern.fullmatch(it)), None)
        yield _Column(lesson, heading if place is None else exported[place], out_of, place)


def _cell(row: Total, column: _Column, given: Sequence[str], platform: Platform) -> str:
    """Missing work keeps any mark that the platform has for it, which a blank would wipe."""
    score = row.lessons[column.lesson]
    if score.is_excused:
        return platform.excused
    if score.is_undone or not score.core.out_of:
        return "" if column.place is None else given[column.place]
    return f"{round(score.core.marks * column.out_of / score.core.out_of, 2):g}"


def _described(student: Student, platform: Platform, headings: Sequence[str]) -> list[str]:
    first, last = _split_name(student)
    ids = [student.id, *(student.entry.other_ids if student.entry else ())]
    parts = {
        "name": student.name,
        "first": first,
        "last": last,
        "section": student.section,
        "id": student.id,
        "number": next((each for each in ids if "@" not in each), ""),
        "email": next((each for each in ids if "@" in each), ""),
    }
    layout = {plain(heading): part for heading, part in platform.layout.items()}
    return [_as_text(parts.get(layout.get(plain(each), ""), "")) for each in headings]


def _split_name(student: Student) -> tuple[str, str]:
    """The first names, and the last."""
    last, comma, first = student.name.partition(",")
    if not comma:
        first, _, last = student.name.rpartition(" ")
    return first.strip(), last.strip()


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
