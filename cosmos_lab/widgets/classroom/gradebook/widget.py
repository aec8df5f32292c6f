"""The gradebook, for a teacher's notebook."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cosmos_lab.classroom.gradebook import checks, entered
from cosmos_lab.classroom.gradebook.editing import Editor
from cosmos_lab.classroom.gradebook.giving_back.returning import pages_for_class
from cosmos_lab.classroom.gradebook.model import GradebookModel, mode_key
from cosmos_lab.classroom.gradebook.students import Student
from cosmos_lab.classroom.gradebook.uploads import add_uploads
from cosmos_lab.classroom.lessons.lesson_file import spec_from
from cosmos_lab.errors import CosmosError, one_of, quoted
from cosmos_lab.widgets.classroom.gradebook.cards import like_answers
from cosmos_lab.widgets.classroom.gradebook.downloads import file_for
from cosmos_lab.widgets.classroom.gradebook.grid import ordered_rows
from cosmos_lab.widgets.classroom.gradebook.screen import gradebook_screen
from cosmos_lab.widgets.classroom.gradebook.upload import UploadFolder
from cosmos_lab.widgets.classroom.gradebook.view import Results, Target, View
from cosmos_lab.widgets.core.base import Actions, Download, Layout
from cosmos_lab.widgets.core.persistent import PersistentWidget

_GONE = "That is not in the gradebook now. Add its hand-in again."


class Gradebook(PersistentWidget):
    """Upload a class's hand-ins, mark and comment, and give the results back.

    It takes hand-ins, notebooks and zips of them, and also a roster, a sheet of marks or a
    teacher's own file of questions. Every answer is marked again from the lesson's key, and every
    game is replayed from its moves. A file that cannot be marked is listed with the reason. It
    gives a page of feedback for each student, and the file that a learning platform imports.

    The notebook keeps the marks, comments and decisions that are entered, and never the students'
    work. `layout` is as for any ipywidget. `cosmos-lab grade` does the same job from a terminal.
    """

    kind = "gradebook"

    def __init__(self, *, layout: Layout = None) -> None:
        self._uploads = UploadFolder()
        self.clear_save()
        actions: Actions = {
            "begin": self._uploads.empty,
            "receive": self._uploads.receive,
            "finish": self._finish,
            "version": self._add_version,
            "show": self._show,
            "mark": self._mark,
            "tick": self._tick,
            "comment": self._comment,
            "unsent-comment": self._take_unsent_comment,
            "settle": self._settle,
            "settle-all": self._settle_all,
            "assign": self._assign,
            "excuse": self._excuse,
            "mode": self._set_mode,
            "undo": self._undo,
            "download": self._download,
            "return": self._return,
            "new-class": lambda: self._begin_with(self._book.entered),
        }
        super().__init__(actions, layout=layout)

    def open_save(self, text: str) -> None:
        """Add what is in a marks sheet's CSV. Whatever is already entered here stays.

        Refuses text that is not a marks sheet, with a `CosmosError`.
        """
        kept = entered.read_marks(("The kept marks", text.encode(errors="replace")))
        kept.add(self._book.entered)
        self._book.entered = kept
        self._book.mark_all()
        self._refresh()

    def clear_save(self) -> None:
        """Forget the hand-ins and the marks."""
        self._begin_with(entered.Entered())

    def report(self) -> None:
        """Always None: a teacher's marks never belong in a student's work."""

    def _begin_with(self, kept: entered.Entered) -> None:
        self._book = GradebookModel()
        self._book.entered, self._editor = kept, Editor(self._book)
        self._view, self._upload_note = View(), ""
        self._order: list[str] = []
        self._refresh()

    def _refresh(self) -> None:
        """After any change to who is in the class, or in view."""
        if self._view.section not in self._book.sections:
            self._view = replace(self._view, section="")
        self._results = Results(self._book, self._view.section)

    def _finish(self) -> None:
        told = 0.0

        def advance(done: float) -> None:
            nonlocal told
            if done >= told + 0.02:
                self.send({"done": (told := done)})

        try:
            self._upload_note = add_uploads(self._book, self._uploads.files, advance)
        finally:
            self._uploads.empty()
            self._view = View("students" if self._book.submissions else "checks")
            self._refresh()

    def _add_version(self, name: str, text: str) -> None:
        """One that the editor left in this browser."""
        spec = spec_from(name, text.encode(errors="replace"))
        self._book.own_lessons[spec.id] = spec
        self._book.mark_all()
        self._view = View("students" if self._book.submissions else "checks")
        self._refresh()

    def _show(self, **changes: Any) -> None:
        """Unless it is told where, marking opens at the first answer that needs any."""
        before, self._view = self._view, self._view.changed(changes)
        if self._view.section != before.section:
            self._refresh()
        results, view = self._results, self._view
        if view.student and not before.student:
            self._order = [row.student.key for row in ordered_rows(results, view)]
        if view.page != "marking" or "start" in changes or not results.written:
            return
        number = view.question
        if "page" in changes or not 0 <= number < len(results.written):
            number = next((at for at, it in enumerate(results.written) if it.to_mark), 0)
        groups = like_answers(results.written[number], self._book.entered, view)
        start = next((at for at, group in enumerate(groups) if group[0]["mark"] is None), 0)
        self._view = replace(view, question=number, start=start)

    def _mark(self, keys: list[str], mark: float | None) -> None:
        self._editor.mark(keys, mark, self._target(keys).out_of)
        self._results.forget_marks()

    def _tick(self, keys: list[str], point: int) -> None:
        target = self._target(keys)
        self._editor.tick(keys, point, target.points, target.out_of)
        self._results.forget_marks()

    def _comment(self, keys: list[str], text: str) -> None:
        self._target(keys)
        self._editor.comment(keys, text)

    def _take_unsent_comment(self, keys: list[str], text: str) -> None:
        """One that a reload cut short. Its hand-in may not have been added again yet."""
        self._editor.comment(list(filter(entered.is_key, keys)), text)

    def _target(self, keys: list[str]) -> Target:
        """Of several, the one that is out of least."""
        known, wholes = self._results.answers, {}
        if student := self._results.student(self._view.student):
            for lesson, score in self._results.total_of(student).lessons.items():
                wholes[self._book.lesson_key(student, lesson)] = Target(lesson, score.core.out_of)
        found = list(filter(None, (known.get(key) or wholes.get(key) for key in keys)))
        if not keys or len(found) < len(keys):
            raise CosmosError(_GONE)
        if keys[0] in wholes:
            self._results.forget_checks()
        return min(found)

    def _settle(self, check: str, option: str) -> None:
        """One that is settled already, as by half of a double click, is left alone."""
        self._choose([each for each in self._results.checks if each.key == check], option)

    def _settle_all(self, kind: str, option: str) -> None:
        self._choose([each for each in self._results.checks if each.kind == kind], option)

    def _choose(self, found: list[checks.Check], label: str) -> None:
        options = (option for each in found for option in each.options if option.label == label)
        self._decide({key: it for option in options for key, it in option.decisions.items()})

    def _assign(self, name: str, check: str = "", student: str = "", lesson: str = "") -> None:
        """Give `name` the work that a `check` is about, or else a `student`'s `lesson`."""
        if not (owner := self._results.owners.get(" ".join(name.split()))):
            raise CosmosError(f"Nobody is called {quoted(name)}. Choose a name from the list.")
        if check:
            keys = [key for it in self._results.checks if it.key == check for key in it.owner_keys]
        else:
            row = self._student(student)
            keys = [checks.owner_key(self._book, row, one_of(lesson, row.submissions, "lesson"))]
        self._decide(checks.belongs_to(keys, owner))
        self._view = replace(self._view, student="")

    def _excuse(self, student: str, lesson: str, is_excused: bool) -> None:
        lesson = one_of(lesson, self._book.lessons, "lesson")
        key = self._book.lesson_key(self._student(student), lesson)
        self._decide({key: entered.EXCUSED if is_excused else ""})

    def _set_mode(self, lesson: str, mode: str) -> None:
        """For the section that is shown. For all sections, it replaces what any had."""
        lesson, section = one_of(lesson, self._book.lessons, "lesson"), self._view.section
        decisions = {mode_key(lesson, each): "" for each in self._book.sections if not section}
        mode = one_of(mode, ("", entered.TEST, entered.PRACTICE), "way of counting")
        self._decide(decisions | {mode_key(lesson, section): mode})

    def _student(self, key: str) -> Student:
        if not (student := self._results.student(key)):
            raise CosmosError(_GONE)
        return student

    def _decide(self, decisions: Mapping[str, str]) -> None:
        self._editor.decide(decisions)
        self._refresh()

    def _undo(self) -> None:
        self._editor.undo()
        self._refresh()

    def _download(self, what: str, job: str = "") -> Download | None:
        """A zip is not text, so it goes in a message of its own, to the view whose `job` it is."""
        name, content, kind = file_for(what, self._results, self._view)
        if isinstance(content, str):
            return Download(name, _sendable(content), kind)
        self.send({"job": job, "name": name, "type": kind}, [content])
        return None

    def _return(self, job: str) -> None:
        """The page takes them on to the class."""
        book = self._results.book
        every = {at: pages_for_class(book, it) for at, it in book.live_classes.items()}
        if not (pages := {at: each for at, each in every.items() if each}):
            raise CosmosError(
                "None of these pages is for a student in a live class.", "Download them instead."
            )
        text = _sendable(json.dumps(pages, ensure_ascii=False))
        self.send({"job": job, "pages": json.loads(text)})

    def _draw(self) -> None:
        notes = self._upload_note, self._editor.last_change
        screen = gradebook_screen(self._results, self._view, self._order, *notes)
        self._save = entered.bare_sheet(self._book.entered) if self._book.entered.entries else ""
        self._screen = json.loads(_sendable(json.dumps(screen, ensure_ascii=False)))


def _sendable(text: str) -> str:
    """Half of an emoji, in one student's answer, would stop the whole message."""
    return text.encode(errors="replace").decode()
