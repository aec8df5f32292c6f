"""The gradebook, without its widget: files go in, and students with marked work come out."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from cosmos_lab.classroom.class_file import ClassFile, is_class_file, read_class
from cosmos_lab.classroom.gradebook import gathering, sidecars
from cosmos_lab.classroom.gradebook.entered import Marks
from cosmos_lab.classroom.gradebook.marking import Result, out_of, result_of
from cosmos_lab.classroom.gradebook.replays import Replayer
from cosmos_lab.classroom.gradebook.students import Register, Student
from cosmos_lab.classroom.gradebook.submissions import Copy, Submission, grouped, submissions_from
from cosmos_lab.classroom.lessons import lesson_file
from cosmos_lab.classroom.lessons.spec import Item, LessonSpec
from cosmos_lab.classroom.work.hand_ins import works_in
from cosmos_lab.errors import CosmosError, quoted
from cosmos_lab.words import counted, listed

OnProgress = Callable[[float], None]  # told how much has been done, from 0 to 1

MOST_LESSONS = 20  # in one notebook

_READING_SHARE = 0.3


class Problem(NamedTuple):
    file: str
    reason: str


class GradebookModel:
    """A class's marked work. A new `register` or `own_lessons` counts from the next `add_files`."""

    def __init__(self) -> None:
        self.register = Register()
        self.own_lessons: dict[str, LessonSpec] = {}
        self.marks: Marks = {}
        self.lessons: dict[str, LessonSpec] = {}  # those with any work
        self.submissions: list[Submission] = []
        self.students: list[Student] = []
        self.unread: list[Problem] = []
        self.problems: list[Problem] = []  # those, and work for lessons that it does not know
        self._copies: list[Copy] = []

    @property
    def summary(self) -> str:
        students = sum(bool(student.submissions) for student in self.students)
        work = f"{counted(len(self.submissions), 'hand-in')} from {counted(students, 'student')}"
        return f"{work}, for {counted(len(self.lessons), 'lesson')}"

    def add_files(
        self, files: Sequence[tuple[str, Path]], advance: OnProgress = lambda _: None
    ) -> None:
        """Add to what it already has, and mark it all."""
        done = 0.0
        for name, content, share in gathering.contents(files):
            try:
                if isinstance(content, CosmosError):
                    raise content
                self._read(name, content)
            except CosmosError as refusal:
                self.unread.append(Problem(name, str(refusal)))
            advance(_READING_SHARE * (done := done + share))
        self._mark_all(lambda marked: advance(_READING_SHARE + (1 - _READING_SHARE) * marked))

    def mark_for(self, item: Item, result: Result) -> float | None:
        """None for a written answer that has not been marked yet."""
        if result.outcome != "written":
            return result.mark
        mark = self.marks.get(result.key)
        return None if mark is None else min(mark, out_of(item))

    def _read(self, name: str, content: bytes) -> None:
        if is_class_file(content):
            self._add_class(read_class(content))
            return
        try:
            works = [work for work in works_in(content) if not work.is_blank]
        except CosmosError:
            if sidecars.needs_no_mention(name, content):
                return
            raise
        if not works:
            raise CosmosError(
                "It has no name and no answers. It may have been downloaded too soon."
            )
        if len(works) > MOST_LESSONS:
            raise CosmosError(f"It holds over {MOST_LESSONS} lessons. Ask for each one’s hand-in.")
        replayer = Replayer()
        self._copies += [Copy.of(name, work, replayer) for work in works]

    def _add_class(self, found: ClassFile) -> None:
        """Its students join the roster, so that whoever has done nothing is seen to be missing."""
        new = [it.enrolled for it in found.members if not self.register.knows(it.name)]
        self.register = Register([*self.register.roster, *new])
        for work in found.hand_ins():
            label = f"{listed(work.names)} in {found.info.name}"
            self._copies.append(Copy.of(label, work, Replayer()))

    def _mark_all(self, advance: OnProgress) -> None:
        # A lesson's name comes from a student's file, so it is never taken for a path.
        bundled, wanted = lesson_file.course(), sorted({each.work.lesson for each in self._copies})
        lessons = {
            lesson: self.own_lessons.get(lesson) or lesson_file.read_spec(lesson)
            for lesson in wanted
            if lesson in self.own_lessons or lesson in bundled
        }
        marked: list[Submission] = []
        problems = list(self.unread)
        groups = grouped(self._copies)
        for number, copies in enumerate(groups, 1):
            if spec := lessons.get(lesson := copies[0].work.lesson):
                submissions = submissions_from(copies, self.register.identify)
                marked += [_marked(submission, spec, self.marks) for submission in submissions]
            else:
                reason = (
                    f"Its lesson, {quoted(lesson)}, is not one of Cosmos Lab’s. "
                    "Give the gradebook that lesson’s file of questions too."
                )
                problems += [Problem(copy.file, reason) for copy in copies]
            advance(number / len(groups))
        # Only now, so that sky data that cannot be fetched leaves no class half marked.
        self.lessons, self.submissions, self.problems = lessons, marked, problems
        self.students = self.register.students(self.submissions)


def _marked(submission: Submission, spec: LessonSpec, marks: Marks) -> Submission:
    submission.results = {
        name: result_of(item, submission.work, marks) for name, item in spec.items.items()
    }
    problems = [result.problem for result in submission.results.values() if result.problem]
    problems += [f"{game.title}: {game.problem}" for game in submission.replays if game.problem]
    if strays := submission.work.answers.keys() - spec.items.keys():
        problems.append(f"It answers {counted(len(strays), 'question')} not in this lesson now.")
    submission.notes += [f"{submission.file}: {problem}" for problem in dict.fromkeys(problems)]
    return submission
