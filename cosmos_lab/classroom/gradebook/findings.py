"""What the class has understood. A pair's work counts once for each of them."""

from collections import Counter
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from cosmos_lab.classroom.gradebook.attribution.submissions import Submission
from cosmos_lab.classroom.gradebook.marking import out_of
from cosmos_lab.classroom.gradebook.model import GradebookModel
from cosmos_lab.classroom.gradebook.totals import TESTS, right_in_test
from cosmos_lab.classroom.gradebook.versions import version_title
from cosmos_lab.classroom.lessons.spec import Item, LessonSpec, Misconception, family_of


class Tally(NamedTuple):
    """How one question went."""

    item: Item
    outcomes: Counter[str]
    marks: list[float]  # without written answers that wait to be marked, or extras not tried
    commonest_mistake: tuple[str, int] | None
    extra_for: int  # students

    @property
    def share(self) -> float | None:
        return fmean(self.marks) / out_of(self.item) if self.marks else None


class Lesson(NamedTuple):
    spec: LessonSpec
    students: int
    questions: list[Tally]
    goals: dict[str, float | None]  # the share of the marks that was earned, by each goal's words


class MisconceptionTally(NamedTuple):
    misconception: Misconception
    lesson: str
    shown_by: int
    kept_by: int  # in their last try at some question
    students: int


class Concept(NamedTuple):
    text: str
    shares: dict[str, float]  # who were right, in each test


class Comparison(NamedTuple):
    students: int
    concepts: list[Concept]
    shares: dict[str, float]

    @property
    def gain(self) -> float | None:
        """Hake's normalised gain: the share of the room for improvement that was made up."""
        before, after = (self.shares.get(test) for test in TESTS)
        if before is None or after is None or before == 1:
            return None
        return (after - before) / (1 - before)


def lessons(book: GradebookModel) -> list[Lesson]:
    found = []
    for spec in book.versions.values():
        submissions = [it for it in _submissions(book, spec) if it.work.lesson == spec.id]
        questions = [
            _tally(book, item, submissions) for item in spec.items.values() if not item.test
        ]
        goals = {words: _share_of(goal, questions) for goal, words in spec.goals.items()}
        titled = replace(spec, title=version_title(spec, book.versions.values()))
        found.append(Lesson(titled, len(submissions), questions, goals))
    return found


def misconceptions(book: GradebookModel) -> list[MisconceptionTally]:
    """Commonest first."""
    found = []
    for spec in book.lessons.values():
        shown, kept = Counter[str](), Counter[str]()
        for submission in (submissions := _submissions(book, spec)):
            shown.update(
                {
                    misconception
                    for each in submission.results.values()
                    for misconception in each.misconceptions
                }
            )
            kept.update(
                {
                    misconception
                    for each in submission.results.values()
                    for misconception in each.last_misconceptions
                }
            )
        found += [
            MisconceptionTally(misconception, spec.title, shown[name], kept[name], len(submissions))
            for name, misconception in spec.misconceptions.items()
            if shown[name]
        ]
    return sorted(found, key=lambda each: (-each.shown_by, -each.kept_by))


def comparison(book: GradebookModel) -> Comparison | None:
    """Over those who took both tests, so that absence cannot pass for learning. Else over one."""
    test_results = [
        (each, {test: right_in_test(book, each, test) for test in TESTS}) for each in book.students
    ]
    choices = [
        [both for student, both in test_results if student.is_certain and all(both.values())]
    ]
    choices += [[{test: both[test]} for _, both in test_results if both[test]] for test in TESTS]
    if not (taken := next(filter(None, choices), None)):
        return None
    tests = list(taken[0])
    texts = {
        name: _as_most_were_asked(item, _submissions(book, spec)).text
        for spec in book.versions.values()
        for name, item in spec.items.items()
        if item.test
    }
    concepts = [
        Concept(
            texts[f"{tests[0]}/{name}"],
            {test: fmean(result[test][name] for result in taken) for test in tests},
        )
        for name in taken[0][tests[0]]
    ]
    shares = {test: fmean(each.shares[test] for each in concepts) for test in tests}
    return Comparison(len(taken), concepts, shares)


def _submissions(book: GradebookModel, spec: LessonSpec) -> list[Submission]:
    """On any version of it."""
    lesson = family_of(spec.id)
    return [it.submissions[lesson] for it in book.students if lesson in it.submissions]


def _first_edition_tried(item: Item, submission: Submission) -> int:
    answer = submission.work.answers.get(item.id)
    return item.as_in(
        answer.first_edition if answer else submission.work.edition_of(item.id)
    ).edition


def _as_most_were_asked(item: Item, submissions: list[Submission]) -> Item:
    """The newest form, where there is a tie."""
    counts = Counter(_first_edition_tried(item, submission) for submission in submissions)
    return item.as_in(max(counts, key=lambda each: (counts[each], each), default=item.edition))


def _tally(book: GradebookModel, item: Item, submissions: list[Submission]) -> Tally:
    results = [submission.results[item.id] for submission in submissions]
    counting = [each for each in results if not (each.is_extra and each.outcome == "blank")]
    marks = [mark for result in counting if (mark := book.mark_for(item, result)) is not None]
    outcomes = Counter[str](result.outcome for result in results)
    if outcomes["written"] and len(counting) - len(marks) == outcomes["written"]:
        marks = []  # the blanks alone would say that everyone had failed
    item = _as_most_were_asked(item, submissions)
    mistakes = Counter(
        result.words
        for submission, result in zip(submissions, results, strict=True)
        if result.outcome in ("later", "wrong")
        and _first_edition_tried(item, submission) == item.edition
    )
    # A sky question has another answer for each student, so its mistakes cannot be compared.
    mistake = mistakes.most_common(1)[0] if mistakes and not item.sky else None
    return Tally(item, outcomes, marks, mistake, sum(result.is_extra for result in results))


def _share_of(goal: str, questions: list[Tally]) -> float | None:
    """Predictions are left out: their marks are for trying."""
    asked = [
        each for each in questions if each.item.goal == goal and each.item.mode != "prediction"
    ]
    most = sum(len(each.marks) * out_of(each.item) for each in asked)
    return sum(sum(each.marks) for each in asked) / most if most else None
