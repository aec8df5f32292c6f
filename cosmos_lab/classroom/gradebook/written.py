"""The class's written answers, question by question, for a teacher to mark."""

import re
from collections.abc import Hashable
from typing import NamedTuple, TypedDict

from cosmos_lab.classroom.gradebook.attribution.submissions import NO_NAME
from cosmos_lab.classroom.gradebook.entered import question_part
from cosmos_lab.classroom.gradebook.marking import is_written, out_of
from cosmos_lab.classroom.gradebook.model import GradebookModel
from cosmos_lab.classroom.gradebook.remarks import REWRITTEN
from cosmos_lab.classroom.lessons.spec import Item, LessonSpec, family_of
from cosmos_lab.words import listed


class Writing(TypedDict):
    """One written answer."""

    key: str  # under which its mark is kept
    who: str
    text: str
    mark: float | None
    note: str
    is_extra: bool


class WrittenQuestion(NamedTuple):
    spec: LessonSpec
    item: Item
    writings: list[Writing]

    @property
    def out_of(self) -> int:
        return out_of(self.item)

    @property
    def label(self) -> str:
        """It is called extra only if no answer to it counts in a total."""
        return self.item.label + ", extra" * all(each["is_extra"] for each in self.writings)

    @property
    def to_mark(self) -> int:
        return sum(writing["mark"] is None for writing in self.writings)


def likeness(text: str) -> tuple[str, ...]:
    """Equal for answers that differ only in case, spacing, punctuation and articles."""
    words = re.findall(r"-?\d+(?:[.,]\d+)*|[^\s.,;:!?…'’\"“”-]+", text.casefold())
    return tuple(word for word in words if word not in ("an", "the"))


def _identity(spec: LessonSpec, item: Item) -> Hashable:
    """Versions of a lesson that ask the same thing have it marked together."""
    return family_of(spec.id), item.id, item.text, item.rubric, item.points


def written_questions(book: GradebookModel) -> list[WrittenQuestion]:
    """In the class's order. A pair's answer is there once, under the roster's names for them."""
    earlier = {
        question_part(key): entry.mark
        for key, entry in book.entered.entries.items()
        if entry.mark is not None
    }
    submissions = {
        id(submission): submission
        for each in book.students
        for submission in each.submissions.values()
    }
    enrolled = {
        (id(each.submissions[lesson]), name): each.spoken_name
        for each in book.students
        for lesson, name in each.signed.items()
        if each.entry
    }
    found: dict[Hashable, WrittenQuestion] = {}
    for spec in book.versions.values():
        for item in filter(is_written, spec.items.values()):
            found.setdefault(_identity(spec, item), WrittenQuestion(spec, item, []))
    for at, submission in submissions.items():
        who = listed(enrolled.get((at, name), name) for name in submission.names or [NO_NAME])
        for name, result in submission.results.items():
            if result.outcome == "written":
                spec = book.spec_of(submission)
                question = found[_identity(spec, spec.items[name])]
                mark = book.mark_for(question.item, result)
                before = earlier.get(question_part(result.key)) if mark is None else None
                note = "" if before is None else REWRITTEN.format(before)
                question.writings.append(
                    Writing(
                        key=result.key,
                        who=who,
                        text=result.words,
                        mark=mark,
                        note=note,
                        is_extra=result.is_extra,
                    )
                )
    return [question for question in found.values() if question.writings]
