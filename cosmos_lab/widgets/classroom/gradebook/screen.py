"""What the `Gradebook` sends to the page."""

from collections import Counter
from typing import TypedDict

from cosmos_lab.classroom.gradebook import checks, report
from cosmos_lab.classroom.gradebook.entered import LONGEST_COMMENT
from cosmos_lab.classroom.gradebook.gathering import LARGEST_ZIP, MOST_ENTRIES
from cosmos_lab.classroom.gradebook.giving_back import platforms
from cosmos_lab.classroom.gradebook.giving_back.returning import without_a_page
from cosmos_lab.classroom.gradebook.students import some_names
from cosmos_lab.classroom.gradebook.versions import request_for
from cosmos_lab.widgets.classroom.gradebook import cards
from cosmos_lab.widgets.classroom.gradebook.grid import Grid, grid
from cosmos_lab.widgets.classroom.gradebook.view import Results, Span, View
from cosmos_lab.widgets.core.payload import AsDict
from cosmos_lab.words import counted

CHECKS_SHOWN = 50

_REPORTED = ("questions", "ideas", "tests", "games")
_UNRETURNED = "Return leaves out anyone whose work is not settled as theirs alone: {}."


class Limits(TypedDict):
    bytes: int  # in one upload
    files: int
    comment: int


class MenuEntry(TypedDict):
    title: str
    to_mark: int


class CheckRow(TypedDict):
    key: str
    kind: str
    subject: str
    text: str
    options: list[str]
    can_assign: bool
    student: str


class Checks(TypedDict):
    rows: list[CheckRow]
    headings: dict[str, str]  # by kind
    counts: dict[str, int]
    span: Span


class Giving(TypedDict):
    platforms: dict[str, str]  # their titles
    platform: str
    advice: str
    cautions: list[str]
    untried: str
    is_live: bool  # whether a live class is in the gradebook
    unreturned: str  # a caution, if Return would leave anyone out


class Screen(TypedDict):
    """It has only the part for the page that is shown."""

    limits: Limits
    summary: str | None  # None until a file is added
    upload_note: str  # what was made of the teacher's own files
    wanted_versions: dict[str, str]  # of her own lessons, by id: how the file is asked for
    view: AsDict[View]
    sections: list[str]
    last_change: str
    to_check: int
    written_questions: list[MenuEntry]
    names: list[str]  # of all to whom work can be given
    html: str  # a section of the report
    grid: Grid | None
    student: cards.StudentWork | None
    marking: cards.Marking | None
    checks: Checks | None
    giving: Giving | None


def gradebook_screen(
    results: Results, view: View, order: list[str], upload_note: str, last_change: str
) -> Screen:
    """`order` has the keys of the grid's rows, as they were when a student's work was opened."""
    book, whole, page = results.book, results.whole, view.page
    student = results.student(view.student) if page == "students" and book.lessons else None
    is_used = whole.submissions or whole.problems or whole.applied
    return {
        "limits": {"bytes": LARGEST_ZIP, "files": MOST_ENTRIES, "comment": LONGEST_COMMENT},
        "summary": book.summary if is_used else None,
        "upload_note": upload_note,
        "wanted_versions": {
            lesson: f"{counted(count, 'hand-in')}: {request_for(lesson)}"
            for lesson, count in whole.wanted_versions.items()
        },
        "view": AsDict(view),
        "sections": whole.sections,
        "last_change": last_change,
        "to_check": sum(each.kind != "settled" for each in results.checks),
        "written_questions": [
            {"title": f"{each.label} · {each.spec.title}", "to_mark": each.to_mark}
            for each in results.written
        ],
        "names": list(results.owners) if student or page == "checks" else [],
        "html": report.section_html(book, page) if page in _REPORTED else "",
        "grid": grid(results, view) if page == "students" and not student else None,
        "student": cards.student_work(results, view, student, order) if student else None,
        "marking": cards.marking(results, view) if page == "marking" and results.written else None,
        "checks": _checks(results, view) if page == "checks" else None,
        "giving": _giving(results, view) if page == "give" else None,
    }


def chosen_platform(results: Results, view: View) -> str:
    """Until she chooses, the one that the roster came from."""
    if view.platform in platforms.PLATFORMS:
        return view.platform
    known = filter(None, map(platforms.platform_of, results.book.register.exports))
    return next(known, next(iter(platforms.PLATFORMS)))


def _checks(results: Results, view: View) -> Checks:
    span = Span.around(view.start, CHECKS_SHOWN, len(results.checks))
    return {
        "rows": [
            {
                "key": check.key,
                "kind": check.kind,
                "subject": check.subject,
                "text": check.text,
                "options": [option.label for option in check.options],
                "can_assign": bool(check.owner_keys),
                "student": check.student if results.student(check.student) else "",
            }
            for check in results.checks[span.slice]
        ],
        "headings": {str(kind): heading for kind, heading in checks.HEADINGS.items()},
        "counts": Counter[str](check.kind for check in results.checks),
        "span": span,
    }


def _giving(results: Results, view: View) -> Giving:
    name, left = chosen_platform(results, view), without_a_page(results.whole)
    return {
        "platforms": {each: it.title for each, it in platforms.PLATFORMS.items()},
        "platform": name,
        "advice": platforms.PLATFORMS[name].advice,
        "cautions": list(platforms.cautions(results.book, name)),
        "untried": platforms.UNTRIED,
        "is_live": bool(results.whole.live_classes),
        "unreturned": _UNRETURNED.format(some_names(left, 3)) if left else "",
    }
