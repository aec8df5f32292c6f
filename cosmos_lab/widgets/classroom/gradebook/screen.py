"""What the `Gradebook` sends to the page."""

from collections.abc import Sequence
from typing import TypedDict

from cosmos_lab.classroom.gradebook import report
from cosmos_lab.classroom.gradebook.gathering import LARGEST_ZIP, MOST_ENTRIES
from cosmos_lab.classroom.gradebook.model import GradebookModel
from cosmos_lab.classroom.gradebook.written import Writing, WrittenQuestion, written_questions


class Limits(TypedDict):
    """Of one upload."""

    bytes: int
    files: int


class MenuEntry(TypedDict):
    title: str
    to_mark: int


class Marking(TypedDict):
    """The written question that is being marked."""

    number: int  # its place in `written_questions`
    question: str
    starter: str
    rubric: Sequence[str]
    example: str
    out_of: int
    writings: list[Writing]


class Screen(TypedDict):
    limits: Limits
    summary: str | None  # None until a file is added
    upload_note: str  # what was made of the teacher's own files
    page: str
    html: str  # that page's section of the report
    to_check: int
    written_questions: list[MenuEntry]
    marking: Marking | None


def gradebook_screen(book: GradebookModel, page: str, number: int, upload_note: str) -> Screen:
    """`number` is the written question to mark, or the first if there is no such one."""
    every, is_marking = written_questions(book), page == "marking"
    number = number if number < len(every) else 0
    noted = sum(bool(each.notes or not each.submissions) for each in book.students)
    return {
        "limits": {"bytes": LARGEST_ZIP, "files": MOST_ENTRIES},
        "summary": book.summary if book.submissions or book.problems else None,
        "upload_note": upload_note,
        "page": page,
        "html": "" if is_marking else report.section_html(book, page),
        "to_check": len(book.problems) + noted,
        "written_questions": [
            {"title": f"{each.label} · {each.spec.title}", "to_mark": each.to_mark}
            for each in every
        ],
        "marking": _marking(every[number], number) if is_marking and every else None,
    }


def _marking(question: WrittenQuestion, number: int) -> Marking:
    return {
        "number": number,
        "question": question.item.text,
        "starter": question.item.key.starter,
        "rubric": question.item.rubric,
        "example": question.item.key.solution,
        "out_of": question.out_of,
        "writings": question.writings,
    }
