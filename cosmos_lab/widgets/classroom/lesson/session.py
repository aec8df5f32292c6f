"""A student's place in one lesson: the work that all of its widgets show and change."""

import time
from collections.abc import Container, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from weakref import WeakSet

import anywidget

from cosmos_lab import sky
from cosmos_lab.classroom.lessons.spec import Item, LessonSpec
from cosmos_lab.classroom.sky_questions import posing
from cosmos_lab.classroom.work import attempts, ownership
from cosmos_lab.classroom.work.model import Activity, EndedGame, Setting, Stamp, Work
from cosmos_lab.errors import CosmosError
from cosmos_lab.sky.places.lookup import DEFAULT_PLACE
from cosmos_lab.widgets.core.base import Actions, Widget
from cosmos_lab.widgets.core.persistent import PersistentWidget


class LessonSession:
    def __init__(self, spec: LessonSpec) -> None:
        self.spec, self.work = spec, Work(spec.id, edition=spec.edition)
        self.parts: WeakSet[LessonPart] = WeakSet()
        self.kept: dict[str, PersistentWidget] = {}
        self.expected: list[str] | None = None  # those above the hand-in; the rest are extras
        self.asked: set[str] = set()  # the questions that have a card
        self.problems: dict[str, str] = {}  # why an activity's save would not open
        self._tools: WeakSet[Widget] = WeakSet()
        self._moves: dict[str, object] = {}  # of each game, when it was last kept or opened
        self._is_storing_saves = True

    @property
    def is_test(self) -> bool:
        return self.spec.is_test

    @property
    def items_to_do(self) -> list[Item]:
        """Once the hand-in shows the notebook to be whole, without those that it never asks."""
        items = list(self.spec.items.values())
        if self.expected is None or not self.asked:
            return items
        met = {*self.asked, *self.work.answers, *self.work.drafts}
        return [item for item in items if item.id in met]

    @property
    def place(self) -> sky.Place:
        return self.work.place or sky.place(DEFAULT_PLACE)

    def follow(self, spec: LessonSpec, test: bool) -> None:
        self.spec = spec.as_test() if test else spec
        self.work = self._in_this_edition(self.work)

    def setting(self, item: Item) -> Setting | None:
        """Once answered, a sky question keeps its place and date, whoever joins in later."""
        if answer := self.work.answers.get(item.id):
            return answer.setting
        if not item.sky or not self.work.names:
            return None
        return posing.setting_for(item, self.work.names, self.place, date.today().year)

    def posed(self, item: Item) -> Item:
        setting = self.setting(item)
        if item.sky and not setting:
            raise CosmosError(
                "This question is about your own sky. First type your name and town "
                "at the start of the lesson."
            )
        return posing.posed(attempts.as_asked(item, self.work), setting)

    def stamp(self) -> Stamp:
        return self.work.stamp(time.time_ns() // 1_000_000)

    def answer(self, question: str, given: object, at: Stamp | None = None) -> None:
        """`at` is when the page sent it, so that whatever is typed after that stays a draft."""
        item, at = self.posed(self.spec.items[question]), at or self.stamp()
        raw = attempts.attempt(item, self.work.answers.get(question), given)
        if raw is not None:
            is_test, setting = item.mode == "test", self.setting(item)
            self.work = self.work.answering(question, raw, is_test, setting, at, item.edition)
        elif question in self.work.drafts:
            self.work = self.work.drafting(question, None, at)

    def offer(self, question: str, raw: list[str] | None) -> None:
        """Draft a code question's answer, unless it is closed or that value was the last try."""
        answer = self.work.answers.get(question)
        item = self.spec.items[question].as_in(self.work.edition_of(question))
        progress = attempts.progress(item, answer)
        if progress.is_closed or (raw and answer and raw[0] == answer.last[0]):
            raw = None
        if raw != self.work.drafts.get(question):
            self.work = self.work.drafting(question, raw, self.stamp())

    def set_work(self, work: Work) -> None:
        """Replace the work, and make the tools and games agree with it."""
        before, self.work = self.work, self._in_this_edition(work)
        if ownership.has_changed_hands(before, work):
            self._start_for_next_student(before)
        for tool in list(self._tools):
            self._pass_names_and_place(tool, before)
        for name in self.kept:
            self._offer_set_aside(name)
            if _save_in(work, name) != _save_in(before, name):
                self._open_stored_save(name)

    def add(self, tool: Widget, name: str) -> None:
        self._tools.add(tool)
        tool.stop_storing_in_page()
        self._pass_names_and_place(tool, Work(self.spec.id))
        if isinstance(tool, PersistentWidget):
            self.kept[name] = tool
            self._offer_set_aside(name)
            if name in self.work.activities:
                self._open_stored_save(name)
            tool.on_new_save = lambda: self._store_save(name, tool)

    def show_sky(self, view: sky.View) -> None:
        """Move every sky view to a teacher's place and time. The work keeps its own town."""
        for tool in list(self._tools):
            with self._without_storing_saves(), tool.changing():
                tool.set_class_sky(view)

    def draw(self, *, questions: bool = True, without: Container[Widget] = ()) -> None:
        for part in list(self.parts):
            if part not in without and (questions or not part.shows_questions):
                part.redraw()

    def _in_this_edition(self, work: Work) -> Work:
        edition = self.spec.edition
        return work if work.edition == edition else replace(work, edition=edition)

    def _start_for_next_student(self, before: Work) -> None:
        for tool in list(self._tools):
            with self._without_storing_saves(), tool.changing():
                tool.start_for_next_student()
        # A save that differs is opened in any case, but two students' saves can be alike.
        for name in self.kept.keys() & self.work.activities.keys():
            if _save_in(self.work, name) == _save_in(before, name):
                self._open_stored_save(name)

    def _pass_names_and_place(self, tool: Widget, before: Work) -> None:
        """Only what has changed, so that a tool stays wherever the student has taken it."""
        names, place = self.work.names, self.work.place
        if (names, place) != (before.names, before.place):
            with self._without_storing_saves(), tool.changing():
                if place and place != before.place and not tool.has_own_place:
                    tool.set_student_place(place)
                if names != before.names:
                    tool.set_student_names(names)

    def _offer_set_aside(self, name: str) -> None:
        activity = self.work.activities.get(name)
        own = activity.set_aside if activity else None
        self.kept[name].offer_set_aside(own.save if own else "")

    def _open_stored_save(self, name: str) -> None:
        tool, activity = self.kept[name], self.work.activities.get(name)
        self.problems.pop(name, None)
        try:
            with self._without_storing_saves(), tool.changing():
                tool.open_save(activity.save) if activity else tool.clear_save()
        except CosmosError as refusal:
            self.problems[name] = str(refusal)
        self._moves[name] = (report := tool.report()) and report.moves

    @contextmanager
    def _without_storing_saves(self) -> Iterator[None]:
        """A change that the lesson makes to a tool is no part of the student's work."""
        self._is_storing_saves = False
        try:
            yield
        finally:
            self._is_storing_saves = True

    def _store_save(self, name: str, tool: PersistentWidget) -> None:
        """A cell that was run again has a new widget, and only that one is kept."""
        if (
            not self._is_storing_saves
            or self.kept[name] is not tool
            or not (report := tool.report())
        ):
            return
        # A clock that ticks in one tab must not outdate a move that was made in another.
        has_moved = report.moves is None or report.moves != self._moves.get(name)
        at, self._moves[name] = self.stamp() if has_moved else 0, report.moves
        activity = Activity(tool.kind, tool.save_text, report.state, report.lines, at=at)
        if self.problems.pop(name, None):  # set the old save aside, as for a game that has ended
            old = self.work.activities[name]
            activity = activity._replace(earlier=(EndedGame(old.at, old.save),))
        self.work = self.work.doing(name, activity)
        self._offer_set_aside(name)
        self.draw(questions=False)


def _save_in(work: Work, name: str) -> str | None:
    return work.activities[name].save if name in work.activities else None


class LessonPart(Widget):
    """A change made through any one of a lesson's widgets shows in them all."""

    _start = anywidget.WidgetTrait().tag(sync=True)  # whose page keeps the work
    shows_questions = False

    def __init__(self, session: LessonSession, start: Widget | None, actions: Actions) -> None:
        self._session, self._start = session, start
        super().__init__(actions)
        with self._lock:
            self._build()
            session.parts.add(self)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """The work first, so that no card is ahead of what the page keeps. Then this one."""
        with self._lock:
            yield
            drawn = [self._start, self] if self._start else [self]
            for part in drawn:
                part.redraw()
            self._session.draw(without=drawn)
