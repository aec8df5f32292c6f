"""Each student's marks, added up: the core of each lesson, and its extras beside that."""

from collections import Counter
from collections.abc import Sequence
from statistics import multimode
from typing import NamedTuple

from cosmos_lab.classroom.gradebook.attribution.submissions import Submission
from cosmos_lab.classroom.gradebook.entered import EXCUSED, Entry
from cosmos_lab.classroom.gradebook.marking import out_of
from cosmos_lab.classroom.gradebook.model import GradebookModel
from cosmos_lab.classroom.gradebook.students import Student
from cosmos_lab.classroom.lessons.lesson_file import is_optional
from cosmos_lab.classroom.lessons.spec import POST_TEST, PRE_TEST, family_of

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
    is_skipped: bool = False  # an optional lesson with nothing handed in
    is_excused: bool = False
    is_overridden: bool = False  # its core has the teacher's mark, in place of its answers' sum
    column_out_of: int = 0  # where the lesson's work is on several versions

    @property
    def is_undone(self) -> bool:
        """It has neither work nor a mark, whether or not it is owed."""
        return self.is_missing or self.is_skipped

    @property
    def is_in_total(self) -> bool:
        return not (self.is_excused or self.is_skipped)

    @property
    def counted(self) -> Score:
        """Its core as it counts in its column: as the same share of that column's total."""
        if not (self.column_out_of and self.core.out_of):
            return self.core
        marks = round(self.core.marks * self.column_out_of / self.core.out_of, 2)
        return self.core._replace(marks=marks, out_of=self.column_out_of)

    @property
    def scale(self) -> Scale:
        return Scale(self.core.out_of, self.extras.out_of)


class Total(NamedTuple):
    student: Student
    lessons: dict[str, LessonScore]  # by id
    tests: dict[str, int]  # how many were right, in each that was taken

    @property
    def core(self) -> Score:
        return Score.of_all([it.counted for it in self.lessons.values() if it.is_in_total])

    @property
    def extras(self) -> Score:
        return Score.of_all([it.extras for it in self.lessons.values() if it.is_in_total])

    @property
    def to_mark(self) -> int:
        return self.core.to_mark + self.extras.to_mark


class ClassTotals(NamedTuple):
    students: list[Total]
    # Each lesson's, the least first. It has several if work was begun with different cores.
    scales: dict[str, list[Scale]]
    columns: dict[str, int]  # for a lesson with several versions: what most of its work is out of


def totals(book: GradebookModel) -> ClassTotals:
    """A missing lesson is out of the least that anyone's work for it is."""
    scores = [_scores(book, student) for student in book.students]
    scales = {
        lesson: sorted({own[lesson].scale for own in scores if lesson in own})
        for lesson in book.lessons
    }
    versions = Counter(map(family_of, book.versions))
    columns = {
        lesson: max(multimode(own[lesson].core.out_of for own in scores if lesson in own))
        for lesson in book.lessons
        if versions[lesson] > 1
    }
    both, known = zip(book.students, scores, strict=True), ClassTotals([], scales, columns)
    return known._replace(students=[_total(book, student, own, known) for student, own in both])


def total_of(book: GradebookModel, student: Student, known: ClassTotals) -> Total:
    """One student's again, given the class's scales and columns, which no mark changes."""
    return _total(book, student, _scores(book, student), known)


def test_lengths(book: GradebookModel) -> dict[str, int]:
    """For each test that is in any of the lessons."""
    items = {item.id: item for spec in book.versions.values() for item in spec.items.values()}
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


def _scores(book: GradebookModel, student: Student) -> dict[str, LessonScore]:
    return {lesson: _score(book, each) for lesson, each in student.submissions.items()}


def _total(
    book: GradebookModel,
    student: Student,
    own: dict[str, LessonScore],
    known: ClassTotals,
) -> Total:
    lessons = {}
    for lesson, found in known.scales.items():
        entry = book.entered[book.lesson_key(student, lesson)]
        column = known.columns.get(lesson, 0)
        usual = next((scale for scale in found if scale.core == column), found[0])
        score = _as_entered(own.get(lesson) or _undone(lesson, usual), entry)
        lessons[lesson] = score._replace(column_out_of=column)
    return Total(student, lessons, _tests_taken(book, student))


def _as_entered(score: LessonScore, entry: Entry) -> LessonScore:
    if entry.decision == EXCUSED:
        return score._replace(is_missing=False, is_skipped=False, is_excused=True)
    if entry.mark is None:
        return score
    core = Score(min(entry.mark, score.core.out_of), score.core.out_of, to_mark=0, is_tried=True)
    return LessonScore(core, score.extras, is_overridden=True)


def _undone(lesson: str, scale: Scale) -> LessonScore:
    core, extras = (Score(0, most, to_mark=0, is_tried=False) for most in scale)
    is_skipped = is_optional(lesson)
    return LessonScore(core, extras, is_missing=not is_skipped, is_skipped=is_skipped)


def _score(book: GradebookModel, submission: Submission) -> LessonScore:
    core: list[Score] = []
    extras: list[Score] = []
    for name, item in book.spec_of(submission).items.items():
        result = submission.results[name]
        mark = book.mark_for(item, result)
        score = Score(mark or 0, out_of(item), mark is None, result.outcome != "blank")
        (extras if result.is_extra else core).append(score)
    return LessonScore(Score.of_all(core), Score.of_all(extras))
