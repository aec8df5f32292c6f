"""One class: its settings, its students and their work, and the pages that are open on it."""

import time
from collections import defaultdict
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, Protocol

from cosmos_lab.classroom.class_file import ClassInfo, Member, record_of
from cosmos_lab.classroom.work.model import Work
from cosmos_lab.errors import CosmosError
from cosmos_lab.server import limits
from cosmos_lab.server.database import Database
from cosmos_lab.server.portfolios import Portfolios
from cosmos_lab.server.roll import Roll
from cosmos_lab.widgets.classroom.lesson.class_news import ClassAbout

STEERING_LAPSES_SECONDS = 1800  # after the teacher's page has closed, so that homework can be done


@dataclass(frozen=True)
class Steering:
    """What the teacher has asked of every page. A page obeys each `…_at` once."""

    is_paused: bool = False
    last_step: int = 0  # from 1, or 0 for no limit
    gather_step: int = 0
    gather_at: float = 0
    sky_place: str = ""
    sky_when: str = ""
    sky_at: float = 0


class Page(Protocol):
    """A student's or a teacher's, as its room sees it."""

    is_teacher: bool

    def class_changed(self) -> None: ...

    def student_changed(self, member_id: str) -> None: ...

    def work_changed(self, member_id: str, lesson: str) -> None: ...

    def class_deleted(self) -> None: ...


class Seat(Protocol):
    """A student's page, as a teacher's sees it."""

    lesson: str
    step: int
    is_visible: bool
    moved_at: float
    knocks: dict[str, str]  # the student whom each waiting device would be

    def turn_away(self, device: str) -> None: ...


class Room:
    def __init__(
        self, database: Database, info: ClassInfo, teacher_key: str, steering: Steering
    ) -> None:
        self._database, self.info = database, info
        self.teacher_key, self.steering = teacher_key, steering
        self.roll = Roll(map(Member.from_record, database.students(info.id)), self._put_student)
        self.pages: set[Page] = set()
        # The pages that have a student's name on them, whether or not they have been let in.
        self._followers: defaultdict[str, set[Page]] = defaultdict(set)
        self._teachers: set[Page] = set()
        self.seats: defaultdict[str, set[Seat]] = defaultdict(set)  # by student, once let in
        self.knocking: set[Seat] = set()
        self.hands: dict[str, float] = {}  # when each student asked for help
        self.code_guesses: defaultdict[str, limits.Allowance] = defaultdict(
            limits.wrong_private_codes
        )
        self._teacher_seen_at = self.steered_at = time.time()

    @cached_property
    def work(self) -> Portfolios:
        return Portfolios(self._database, self.info.id)

    def about(self) -> ClassAbout:
        info, students = self.info, self.roll.students
        roster = [it.name for it in students if it.is_on_roster and not info.is_locked]
        return ClassAbout(id=info.id, name=info.name, town=info.town, roster=roster)

    def enter(self, page: Page) -> None:
        if not page.is_teacher and len(self.pages) >= limits.MOST_PAGES_IN_A_CLASS:
            raise CosmosError("Too many pages are open on this class.", "Close some tabs.")
        self.pages.add(page)
        if page.is_teacher:
            self._teachers.add(page)

    def leave(self, page: Page) -> None:
        self.pages.discard(page)
        self._teachers.discard(page)
        self.follow(page, set())

    def follow(self, page: Page, students: set[str]) -> None:
        """Tell `page` of changes to these students, and no others."""
        for member_id in {*self._followers, *students}:
            followers = self._followers[member_id]
            followers.add(page) if member_id in students else followers.discard(page)

    def change(self, steering: Steering | None = None, **info: Any) -> None:
        self.info, self.steering = replace(self.info, **info), steering or self.steering
        self._database.put_class(record_of(self.info), self.teacher_key, asdict(self.steering))
        for page in list(self.pages):
            page.class_changed()

    def steer(self, **changes: Any) -> None:
        self.steered_at = time.time()  # so that nobody is called stuck for having waited
        self.change(replace(self.steering, **changes))

    def add_work(self, member_id: str, work: Work, sender: Page | None = None) -> None:
        if self.work.add(member_id, work):
            for page in self._interested_in(member_id) - {sender}:
                page.work_changed(member_id, work.lesson)

    def remove(self, member: Member) -> None:
        self.work.delete(member.id)
        self.roll.remove(member)

    def merge(self, member: Member, heir: Member) -> None:
        if member.id == heir.id:
            raise CosmosError("Choose two different students.")
        self._pass_on_work(member.id, heir.id)
        self.roll.merge(member, heir)

    def restore(self, copy: Member) -> None:
        """A student who joined again before their record came back is still one person."""
        doubles = {it.id for it in map(self.roll.holder_of, copy.devices) if it and it.name}
        self.roll.restore(copy)
        if not (heir := self.roll.heir_of(copy.id)):
            return
        if heir.has_gone:
            self.work.delete(copy.id)
            return
        if heir.id != copy.id:
            self._pass_on_work(copy.id, heir.id)
        for double in doubles - {heir.id, copy.id}:
            self.merge(self.roll.student(double), self.roll.student(heir.id))
            if heir.id == copy.id and not self.roll.called(copy.name):
                self.roll.rename(self.roll.student(heir.id), copy.name)

    def announce(self, member_id: str) -> None:
        """Something about this student has changed, such as where they are."""
        for page in self._interested_in(member_id):
            page.student_changed(member_id)

    def tidy(self) -> None:
        """Now and then: end what a teacher who has left asked for, and free an empty room."""
        if self._teachers:
            self._teacher_seen_at = time.time()
        has_lapsed = time.time() - self._teacher_seen_at > STEERING_LAPSES_SECONDS
        if has_lapsed and self.steering != Steering():
            self.change(Steering())
        if not self.pages and not self._database.is_behind:
            vars(self).pop("work", None)
            self.hands.clear()

    def _pass_on_work(self, member_id: str, heir_id: str) -> None:
        for stored in list(self.work.by_student.get(member_id, {}).values()):
            self.add_work(heir_id, stored.work)
        self.work.delete(member_id)

    def _interested_in(self, member_id: str) -> set[Page]:
        return self._teachers | self._followers[member_id]

    def _put_student(self, member: Member) -> None:
        self._database.put_student(self.info.id, record_of(member))
        self.announce(member.id)
