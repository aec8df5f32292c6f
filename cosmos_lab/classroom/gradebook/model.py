"""The gradebook, without its widget: files go in, and students with marked work come out."""

import copy as copying
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Self

from cosmos_lab.classroom.class_file import ClassFile, is_class_file, read_class
from cosmos_lab.classroom.gradebook import gathering, sidecars
from cosmos_lab.classroom.gradebook.attribution.settling import Settler
from cosmos_lab.classroom.gradebook.attribution.submissions import (
    NO_NAME,
    Copy,
    Submission,
    submissions_from,
)
from cosmos_lab.classroom.gradebook.entered import NOBODY, TEST, Entered, key_of, mark_key
from cosmos_lab.classroom.gradebook.marking import Result, out_of, result_of
from cosmos_lab.classroom.gradebook.replays import Replayer
from cosmos_lab.classroom.gradebook.roster import Export
from cosmos_lab.classroom.gradebook.students import Register, Student, some_names
from cosmos_lab.classroom.gradebook.versions import columns_of, request_for
from cosmos_lab.classroom.lessons import lesson_file
from cosmos_lab.classroom.lessons.spec import Item, LessonSpec, family_of
from cosmos_lab.classroom.own_lessons import as_given, links
from cosmos_lab.classroom.work.hand_ins import works_in
from cosmos_lab.classroom.work.model import Work
from cosmos_lab.classroom.work.names import name_key
from cosmos_lab.errors import CosmosError, quoted
from cosmos_lab.words import counted, listed

OnProgress = Callable[[float], None]  # told how much has been done, from 0 to 1

MOST_LESSONS = 20  # in one notebook

_READING_SHARE = 0.3


class Problem(NamedTuple):
    file: str
    reason: str


def mode_key(lesson: str, section: str) -> str:
    """For the decision on whether a lesson was a test: in one section, or in all if none."""
    return key_of(lesson, "@mode", section)


class GradebookModel:
    """A class's marked work.

    A new `register`, lesson or decision counts from the next `add_files` or `mark_all`. A mark or
    a comment counts at once.
    """

    def __init__(self) -> None:
        self.register = Register()
        self.own_lessons: dict[str, LessonSpec] = {}
        self.entered = Entered()
        self.applied: dict[str, str] = {}  # what each decision that is in use has done, by its key
        self.live_classes: dict[str, ClassFile] = {}  # by id
        self.lessons: dict[str, LessonSpec] = {}  # those with any work: a column each
        self.versions: dict[str, LessonSpec] = {}  # what that work is on, by its own `lesson`
        self.wanted_versions: dict[str, int] = {}  # how many hand-ins wait for each one's file
        self.submissions: list[Submission] = []
        self.students: list[Student] = []
        self.unread: list[Problem] = []
        self.problems: list[Problem] = []  # those, and work for lessons that it does not know
        self._copies: list[Copy] = []
        self._judged: dict[tuple[str, str], tuple[LessonSpec, Work, dict[str, Result]]] = {}

    @property
    def sections(self) -> list[str]:
        """In the order that people count, so that Period 10 follows Period 9."""
        names = {student.section for student in self.students if student.section}
        return sorted(names, key=lambda it: (re.sub(r"\d+", lambda n: n[0].zfill(9), it), it))

    def within(self, section: str) -> Self:
        """To read, not to change: one section and the lessons that it has done, or all if none."""
        if not section:
            return self
        part = copying.copy(self)
        part.students = [each for each in self.students if each.section == section]
        theirs = {id(it) for each in part.students for it in each.submissions.values()}
        part.submissions = [each for each in self.submissions if id(each) in theirs]
        done = {each.lesson for each in part.submissions}
        part.lessons = {lesson: spec for lesson, spec in self.lessons.items() if lesson in done}
        asked = {each.work.lesson for each in part.submissions}
        part.versions = {name: spec for name, spec in self.versions.items() if name in asked}
        return part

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
        self.mark_all(lambda marked: advance(_READING_SHARE + (1 - _READING_SHARE) * marked))

    def use_rosters(self, exports: Sequence[Export]) -> None:
        """In place of any before them."""
        self.register = Register.of(exports)
        for found in self.live_classes.values():
            self._enrol(found)

    def mark_for(self, item: Item, result: Result) -> float | None:
        """The teacher's, or else the automatic one. None for a written answer that has neither."""
        if (mark := self.entered[result.key].mark) is not None:
            return min(mark, out_of(item))
        return None if result.outcome == "written" else result.mark

    def spec_of(self, submission: Submission) -> LessonSpec:
        """The questions that it is marked on."""
        return self.versions[submission.work.lesson]

    def lesson_key(self, student: Student, lesson: str) -> str:
        """For a student's whole lesson. An entry made before their work came still holds."""
        personal = key_of(lesson, student.key, "@lesson")
        if not (submission := student.submissions.get(lesson)) or personal in self.entered:
            return personal
        name = name_key(student.signed.get(lesson, NO_NAME))
        return mark_key(submission.work, "@lesson", name, self.entered)

    def mode_of(self, lesson: str, section: str) -> str:
        """`TEST` or `PRACTICE` if the teacher has said which, and otherwise nothing."""
        keys = mode_key(lesson, section), mode_key(lesson, "")
        return self.entered[keys[0]].decision or self.entered[keys[1]].decision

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
        specs = [as_given.spec_of(links.lesson_in(code)) for code in found.info.own_lessons]
        self.own_lessons |= {spec.id: spec for spec in specs}
        self.live_classes[found.info.id] = found
        self._enrol(found)
        section = found.info.name
        for work in found.hand_ins():
            label = f"{listed(work.names)} in {section}"
            self._copies.append(Copy.of(label, work, Replayer())._replace(section=section))

    def _enrol(self, found: ClassFile) -> None:
        """Its students join the roster, so that whoever has done nothing is seen to be missing.

        If the teacher's own roster is of this class, a name that it lacks is for her to settle.
        """
        register, section = self.register, found.info.name
        if Register.of(register.exports).knows_most([it.name for it in found.members]):
            return
        elsewhere = {it.info.name for it in self.live_classes.values()} - {section}
        new = [
            it.enrolled._replace(section=section)
            for it in found.members
            if not register.knows(it.name)
            or all(each.section in elsewhere for each in register.match(it.name).best)
        ]
        self.register = Register([*register.roster, *new], register.exports)

    def mark_all(self, advance: OnProgress = lambda _: None) -> None:
        """Put the class together again from its files. Unchanged work is not judged anew."""
        # A lesson's name comes from a student's file, so it is never taken for a path.
        bundled, wanted = (
            lesson_file.built_in(),
            sorted({each.work.lesson for each in self._copies}),
        )
        lessons = {
            lesson: self.own_lessons.get(lesson) or lesson_file.read_spec(lesson)
            for lesson in wanted
            if lesson in self.own_lessons or lesson in bundled
        }
        marked: list[Submission] = []
        problems = list(self.unread)
        settler = Settler(self._copies, self.register, self.entered)
        groups = settler.groups()
        waiting: dict[str, list[str]] = {}
        for number, copies in enumerate(groups, 1):
            if spec := lessons.get(lesson := copies[0].work.lesson):
                submissions = submissions_from(copies, self.register.identify)
                marked += [self._marked(it, spec) for it in submissions if _keep_counted_names(it)]
            elif family_of(lesson) != lesson:
                waiting.setdefault(lesson, []).append(copies[0].file)
            else:
                reason = (
                    f"Its lesson, {quoted(lesson)}, is not one of Cosmos Lab’s. "
                    "Give the gradebook that lesson’s file of questions too."
                )
                problems += [Problem(copy.file, reason) for copy in copies]
            advance(number / len(groups))
        # Only now, so that sky data that cannot be fetched leaves no class half marked.
        done = {each.work.lesson for each in marked}
        self.versions = {lesson: spec for lesson, spec in lessons.items() if lesson in done}
        self.lessons = columns_of(self.versions.values())
        self.wanted_versions = {lesson: len(files) for lesson, files in waiting.items()}
        problems += [Problem(some_names(it, 2), request_for(name)) for name, it in waiting.items()]
        self.submissions, self.problems, self.applied = marked, problems, settler.applied
        self.students = self.register.students(self.submissions)

    def _marked(self, submission: Submission, spec: LessonSpec) -> Submission:
        work, section = submission.work, self.register.section_of(submission)
        if mode := self.mode_of(submission.lesson, section):
            answers = {name: it._replace(in_test=mode == TEST) for name, it in work.answers.items()}
            work = replace(work, answers=answers)
        known = self._judged.get((work.lesson, work.id))
        # The keys of joined work depend on what has been entered.
        if not known or known[0] is not spec or known[1] != work or work.joined_ids:
            results = {name: self._result(item, work) for name, item in spec.items.items()}
            known = self._judged[work.lesson, work.id] = spec, work, results
        submission.results = known[2]
        return _noted(submission, spec)

    def _result(self, item: Item, work: Work) -> Result:
        """With a key even if it is marked automatically, so that the teacher can override it."""
        result = result_of(item, work, self.entered)
        if result.key:
            return result
        answer = work.answers.get(item.id)
        words = ascii([answer.first, answer.last] if answer else work.drafts.get(item.id, ""))
        return result._replace(key=mark_key(work, item.id, words, self.entered))


def _keep_counted_names(submission: Submission) -> bool:
    """Drop the names that the teacher has left out. False if that was all of them."""
    signed = submission.names
    submission.names = [name for name in signed if submission.owners.get(name) != NOBODY]
    return bool(submission.names or not signed)


def _noted(submission: Submission, spec: LessonSpec) -> Submission:
    problems = [result.problem for result in submission.results.values() if result.problem]
    problems += [f"{game.title}: {game.problem}" for game in submission.replays if game.problem]
    if strays := submission.work.answers.keys() - spec.items.keys():
        problems.append(f"It answers {counted(len(strays), 'question')} not in this lesson now.")
    submission.notes += [f"{submission.file}: {problem}" for problem in dict.fromkeys(problems)]
    return submission
