"""One student's marked work, answer by answer: for their page, and for the teacher's screen."""

from dataclasses import replace
from typing import NamedTuple

from cosmos_lab.classroom.gradebook.attribution.submissions import Submission
from cosmos_lab.classroom.gradebook.editing import points_met
from cosmos_lab.classroom.gradebook.marking import Result, out_of
from cosmos_lab.classroom.gradebook.model import GradebookModel
from cosmos_lab.classroom.gradebook.students import Student
from cosmos_lab.classroom.gradebook.totals import LessonScore, Total
from cosmos_lab.classroom.lessons.spec import Item, LessonSpec
from cosmos_lab.classroom.sky_questions.posing import posed
from cosmos_lab.classroom.work.attempts import as_asked
from cosmos_lab.errors import CosmosError, NeedsNetworkError


class MarkedAnswer(NamedTuple):
    item: Item  # as it was asked. An unanswered sky question has no key.
    result: Result
    tries: list[str]  # the first and the last, or the one that they both are
    mark: float | None  # None until a written answer is marked
    comment: str
    points_met: list[int] | None
    code: str  # of the cell that gave the last try

    @property
    def out_of(self) -> int:
        return out_of(self.item)

    @property
    def is_overridden(self) -> bool:
        """Whether the teacher has changed an automatic mark."""
        return self.result.outcome != "written" and self.mark != self.result.mark

    @property
    def is_missed(self) -> bool:
        """A wrong prediction earns its mark, but is still something to practise."""
        if self.item.mode == "prediction":
            return self.result.outcome in ("wrong", "blank")
        return self.mark is not None and self.mark < self.out_of


class MarkedLesson(NamedTuple):
    spec: LessonSpec
    score: LessonScore
    key: str  # of the teacher's entry about the whole of it
    comment: str
    answers: list[MarkedAnswer]  # not the pre-test's or post-test's, whose keys stay unseen

    @property
    def shown(self) -> list[MarkedAnswer]:
        """To the student: all but the extras that they left alone."""
        return [
            each
            for each in self.answers
            if not (each.result.is_extra and each.result.outcome == "blank")
            or each.comment
            or each.mark
        ]

    @property
    def missed(self) -> list[MarkedAnswer]:
        return [] if self.score.is_excused else [each for each in self.shown if each.is_missed]

    @property
    def goals_to_practise(self) -> dict[str, list[int]]:
        """Each goal's words and the numbers of its questions that were missed, the most first."""
        goals: dict[str, list[int]] = {}
        for each in self.missed:
            goals.setdefault(self.spec.goals.get(each.item.goal, ""), []).append(each.item.number)
        return dict(sorted(goals.items(), key=lambda goal: (not goal[0], -len(goal[1]))))

    @property
    def practice(self) -> list[Item]:
        """Those missed that can be asked again without a map of the sky."""
        items = (each.item for each in self.missed)
        return [it for it in items if (it.key.answer or it.rubric) and not it.key.hides_choices]


def marked_lessons(book: GradebookModel, total: Total) -> list[MarkedLesson]:
    return [_lesson(book, total.student, lesson, score) for lesson, score in total.lessons.items()]


def _lesson(
    book: GradebookModel, student: Student, lesson: str, score: LessonScore
) -> MarkedLesson:
    key, submission = book.lesson_key(student, lesson), student.submissions.get(lesson)
    spec, answers = book.lessons[lesson], []
    if submission:
        spec = replace(book.spec_of(submission), id=lesson)
        answers = [_answer(book, submission, it) for it in spec.items.values() if not it.test]
    return MarkedLesson(spec, score, key, book.entered[key].comment, answers)


def _answer(book: GradebookModel, submission: Submission, item: Item) -> MarkedAnswer:
    work, result = submission.work, submission.results[item.id]
    answer, entry = work.answers.get(item.id), book.entered[result.key]
    try:
        item = posed(as_asked(item, work), answer.setting if answer else None)
    except NeedsNetworkError:
        raise
    except CosmosError:
        pass  # it was never posed, or `result.problem` says why not
    if result.outcome in ("written", "blank"):
        tries = [result.words] if result.words else []
    else:
        raws = [answer.first, answer.last] if answer else [work.drafts[item.id]]
        tries = list(dict.fromkeys(map(item.key.words, raws)))
    met = points_met(entry, len(item.rubric), out_of(item))
    mark, code = book.mark_for(item, result), item.key.code(work.latest(item.id))
    return MarkedAnswer(item, result, tries, mark, entry.comment, met, code)
