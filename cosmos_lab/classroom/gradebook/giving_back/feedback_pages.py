"""The pages that students are given back. Each holds nothing about anyone else, and no script."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cosmos_lab.classroom.gradebook.file_names import file_stem, numbered_apart
from cosmos_lab.classroom.gradebook.giving_back.feedback import MarkedLesson, marked_lessons
from cosmos_lab.classroom.gradebook.model import GradebookModel
from cosmos_lab.classroom.gradebook.report import templates
from cosmos_lab.classroom.gradebook.students import Student
from cosmos_lab.classroom.gradebook.totals import Total, totals
from cosmos_lab.classroom.lessons.lesson_file import is_optional
from cosmos_lab.errors import CosmosError


class Feedback(NamedTuple):
    student: Student
    lessons: list[MarkedLesson]


def feedback_for(book: GradebookModel, total: Total) -> Feedback:
    """An optional lesson, or one that only other sections have done, is not held against them."""
    section = total.student.section

    def is_set(lesson: str) -> bool:
        theirs = (it for it in book.students if it.section == section)
        return not is_optional(lesson) and any(lesson in it.submissions for it in theirs)

    lessons = marked_lessons(book, total)
    shown = [it for it in lessons if it.comment or not it.score.is_undone or is_set(it.spec.id)]
    return Feedback(total.student, shown)


def class_feedback(book: GradebookModel) -> Iterator[Feedback]:
    """For each student who has work, or a mark or a comment from the teacher."""
    for total in totals(book).students:
        found = feedback_for(book, total)
        if any(each.comment or not each.score.is_undone for each in found.lessons):
            yield found


def page_html(feedback: Feedback) -> str:
    return _rendered([feedback], "page")


def practice_html(feedback: Feedback) -> str:
    """Only the round of practice."""
    if not any(lesson.practice for lesson in feedback.lessons):
        raise CosmosError(f"{feedback.student.label} missed nothing that can be asked again.")
    return _rendered([feedback], "practice")


def printable_html(book: GradebookModel) -> str:
    """Everyone's, each starting on a new sheet."""
    return _rendered(class_feedback(book), "print")


def pages(book: GradebookModel) -> Iterator[tuple[str, str]]:
    """Each one's file name, which no other has in any letter case, and its text."""
    every = list(class_feedback(book))
    names = numbered_apart(file_stem(it.student.name, it.student.id) for it in every)
    for name, feedback in zip(names, every, strict=True):
        yield f"{name} feedback.html", page_html(feedback)


def _rendered(every: Iterable[Feedback], purpose: str) -> str:
    return templates().get_template("feedback.jinja").render(every=every, purpose=purpose)
