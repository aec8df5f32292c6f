"""Each student's marks, added up: the core of each lesson, and its extras beside that."""

from collections.abc import Sequence
from typing import NamedTuple

from cosmos_lab.classroom.gradebook.marking import out_of
from cosmos_lab.classroom.gradebook.model import GradebookModel
from cosmos_lab.classroom.gradebook.students import Student
from cosmos_lab.classroom.gradebook.submissions import Submission
from cosmos_lab.classroom.lessons.spec import POST_TEST, PRE_TEST

TESTS = (PRE_TEST, POST_TEST)


class Score(NamedTuple):
    marks: float
    out_of: int
    to_mark: int  # written answers, which count for nothing until they are marked
    is_tried: bool

    @classmethod
    def of_all(cls, scores: Sequence["Score"]) -> "Score":
        return cls(
            round(sum(score.marks for score in scores), 2),
            sum(score.out_of for score in scores),
            sum(score.to_mark for score in scores),
            any(score.is_tried for score in scores),
        )


class Scale(NamedTuple):
    """What a piece of work is out of."""

    core: int
    extras: int


class LessonScore(NamedTuple):
    core: Score
    extras: Score
    is_missing: bool = False

    @property
    def scale(self) -> Scale:
        return Scale(self.core.out_of, self.extras.out_of)


class Total(NamedTuple):
    student: Student
    lessons: dict[str, LessonScore]  # by id
    tests: dict[str, int]  # how many were right, in each that was taken

    @property
    def core(self) -> Score:
        return Score.of_all([score.core for score in self.lessons.values()])

    @property
    def extras(self) -> Score:
        return Score.of_all([score.extras for score in self.lessons.values()])


class ClassTotals(NamedTuple):
    students: list[Total]
    # Each lesson's, the least first. It has several if work was begun with different cores.
    scales: dict[str, list[Scale]]


def totals(book: GradebookModel) -> ClassTotals:
    """A missing lesson is out of the least that anyone's work for it is."""
    scores = [
        {lesson: _score(book, each) for lesson, each in student.submissions.items()}
        for student in book.students
    ]
    scales = {
        lesson: sorted({own[lesson].scale for own in scores if lesson in own})
        for lesson in book.lessons
    }
    missing = {lesson: _missing(found[0]) for lesson, found in scales.items()}
    students = [
        Total(student, missing | own, _tests_taken(book, student))
        for student, own in zip(book.students, scores, strict=True)
    ]
    return ClassTotals(students, scales)


def test_lengths(book: GradebookModel) -> dict[str, int]:
    """For each test that is in any of the lessons."""
    items = {item.id: item for spec in book.lessons.values() for item in spec.items.values()}
    lengths = {test: sum(item.test == test for item in items.values()) for test in TESTS}
    return {test: length for test, length in lengths.items() if length}


def right_in_test(book: GradebookModel, student: Student, test: str) -> dict[str, bool]:
    """Whether each of a test's questions was right. Nothing, if none of them was answered."""
    for lesson in filter(student.submissions.__contains__, book.lessons):
        outcomes = {
            name.removeprefix(f"{test}/"): result.outcome
            for name, result in student.submissions[lesson].results.items()
            if name.startswith(f"{test}/")
        }
        if set(outcomes.values()) - {"blank"}:
            return {name: outcome == "right" for name, outcome in outcomes.items()}
    return {}


def _tests_taken(book: GradebookModel, student: Student) -> dict[str, int]:
    rights = {test: right_in_test(book, student, test) for test in TESTS}
    return {test: sum(right.values()) for test, right in rights.items() if right}


def _missing(scale: Scale) -> LessonScore:
    core, extras = (Score(0, most, to_mark=0, is_tried=False) for most in scale)
    return LessonScore(core, extras, is_missing=True)


def _score(book: GradebookModel, submission: Submission) -> LessonScore:
    core: list[Score] = []
    extras: list[Score] = []
    for name, item in book.lessons[submission.work.lesson].items.items():
        result = submission.results[name]
        mark = book.mark_for(item, result)
        score = Score(mark or 0, out_of(item), mark is None, result.outcome != "blank")
        (extras if result.is_extra else core).append(score)
    return LessonScore(Score.of_all(core), Score.of_all(extras))
