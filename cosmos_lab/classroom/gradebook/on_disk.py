"""A run of the `grade` command: what it reads, and the files that it leaves."""

import glob
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from cosmos_lab.classroom.gradebook import checks, entered, gathering, sheets, sidecars
from cosmos_lab.classroom.gradebook.giving_back import feedback_pages, platforms
from cosmos_lab.classroom.gradebook.model import GradebookModel, OnProgress
from cosmos_lab.classroom.gradebook.remarks import Remarks
from cosmos_lab.classroom.gradebook.report import report_html
from cosmos_lab.classroom.gradebook.roster import read_export
from cosmos_lab.classroom.gradebook.students import some_names
from cosmos_lab.classroom.gradebook.written import written_questions
from cosmos_lab.classroom.lessons.lesson_file import read_spec
from cosmos_lab.classroom.work import record
from cosmos_lab.errors import CosmosError
from cosmos_lab.spreadsheets.files import load
from cosmos_lab.whole_files import write_whole
from cosmos_lab.words import counted, listed

_WORK_BLOCK = f'id="{record.FORMAT}"'.encode()


class Run:
    """The teacher's own files are read first, so that a mistake in one stops it at once."""

    def __init__(
        self,
        output: Path,
        rosters: Sequence[Path],
        lessons: Sequence[Path],
        marks: Sequence[Path],
        platform: str | None = None,
        feedback: Path | None = None,
    ) -> None:
        if output.suffix.lower() != ".csv":
            raise CosmosError(
                f"The gradebook is a CSV file. Call it {output.stem or 'gradebook'}.csv."
            )
        if not output.parent.is_dir():
            raise CosmosError(f"There is no folder called {output.parent}. Make it first.")
        self.output, self.report = output, output.with_suffix(".html")
        self.marks = self._marks_part(1)
        self._old_marks = self._marks_on_disk()
        self._given = [*lessons, *marks, *rosters]
        self._platform, self._feedback, self._pages = platform, feedback, 0
        self._imports: list[Path] = []
        self._check_is_not_given(output)
        if feedback and not feedback.parent.is_dir():
            raise CosmosError(f"There is no folder called {feedback.parent}. Make it first.")
        if output.is_file() and entered.is_marks_sheet(output):
            raise CosmosError(
                f"The gradebook would replace {output.name}, which is your sheet of marks. "
                "Give it another name."
            )
        if self.report.is_file() and _WORK_BLOCK in self.report.read_bytes():
            raise CosmosError(f"The report would replace {self.report.name}, which is a hand-in.")

        self.book = GradebookModel()
        self.book.use_rosters(list(map(read_export, rosters)))
        self.book.own_lessons = {spec.id: spec for spec in map(read_spec, lessons)}
        for part in self._old_marks:
            self._add_part(part)
        for path in marks:
            self.book.entered.add(entered.read_marks(path))
        self._remarks = Remarks()
        for path in (*self._old_marks, *marks):
            self._remarks.read(path)

    def mark(self, paths: Sequence[Path], advance: OnProgress = lambda _: None) -> None:
        ours = [self.output, self.report, *self._old_marks, *self._given]
        for name in platforms.PLATFORMS:
            ours += self.output.parent.glob(f"{glob.escape(self.output.stem)}-{name}*.csv")
        self.book.add_files(gathering.files_under(paths, ours), advance)

    def problems(self) -> list[str]:
        return [_printable(f"Not marked: {file}: {reason}") for file, reason in self.book.problems]

    def write(self) -> list[str]:
        """Returns what to tell the teacher."""
        if not self.book.submissions:
            raise CosmosError("There is no work to mark in those files, so nothing was written.")
        texts = {self.output: sheets.gradebook_csv(self.book), self.report: report_html(self.book)}
        texts |= dict.fromkeys(self._old_marks, entered.bare_sheet(entered.Entered()))
        parts = sheets.marks_csvs(self.book, self._remarks)
        texts |= {self._marks_part(number): text for number, text in enumerate(parts, 1)}
        if name := self._platform:
            texts |= (imports := self._import_files(name))
            self._imports = list(imports)
        if self._feedback:
            texts |= (pages := self._feedback_pages(self._feedback))
            self._pages = len(pages)
        _write_all(texts, self._check_marks_are_unchanged, self._feedback)
        return list(map(_printable, self._outcome_lines()))

    def _outcome_lines(self) -> Iterator[str]:
        book = self.book
        yield f"Marked {book.summary}. Wrote {self.output} and {self.report}."
        if name := self._platform:
            platform, files = platforms.PLATFORMS[name], listed(map(str, self._imports))
            yield f"Wrote {files}, for {platform.title}. {platforms.UNTRIED}"
            yield platform.advice
            yield from platforms.cautions(book, name)
        if self._feedback:
            yield f"Wrote {counted(self._pages, 'page')} of feedback in {self._feedback}."
        if absent := [student.label for student in book.students if student.is_absent]:
            yield f"Nothing from {some_names(absent)}."
        if to_check := sum(each.kind != "settled" for each in checks.checks(book)):
            yield f"The report has {counted(to_check, 'thing')} to check."
        if waiting := sum(question.to_mark for question in written_questions(book)):
            yield (
                f"{counted(waiting, 'written answer')} to mark: fill in the Mark column of "
                f"{self.marks}, and run this again."
            )

    def _import_files(self, platform: str) -> dict[Path, str]:
        files = {
            self.output.with_name(f"{self.output.stem}-{platform}{_as_utf8(ending)}.csv"): text
            for ending, text in platforms.import_files(self.book, platform).items()
        }
        for path in files:
            self._check_is_not_given(path)
        return files

    def _check_is_not_given(self, path: Path) -> None:
        if os.path.realpath(path) in map(os.path.realpath, self._given):
            raise CosmosError(f"The gradebook would replace {path.name}. Give it another name.")

    def _feedback_pages(self, folder: Path) -> dict[Path, str]:
        """They replace only earlier pages of feedback."""
        pages = {folder / _as_utf8(name): text for name, text in feedback_pages.pages(self.book)}
        for path in filter(os.path.isfile, pages):
            if not sidecars.is_report(load(path)[1]):
                raise CosmosError(f"A page of feedback would replace {path}. Use another folder.")
        return pages

    def _marks_on_disk(self) -> dict[Path, bytes]:
        """The parts of the sheet that this run will replace, and what is in each."""
        parts = self.output.parent.glob(f"{glob.escape(self.marks.stem)}-[0-9][0-9].csv")
        return {
            path: load(path)[1] for path in [*filter(Path.exists, [self.marks]), *sorted(parts)]
        }

    def _add_part(self, part: Path) -> None:
        marks = entered.read_marks(part)
        if self.book.entered.conflicts_with(marks):
            raise CosmosError(
                f"{part.name} is read as a part of {self.marks.name}, but they give one answer "
                "different marks. Make them agree, or rename it if it is an old copy."
            )
        self.book.entered.add(marks)

    def _check_marks_are_unchanged(self) -> None:
        if self._marks_on_disk() != self._old_marks:
            raise CosmosError(
                f"{self.marks.name} was saved while this was marking, so nothing was written. "
                "Run this again."
            )

    def _marks_part(self, number: int) -> Path:
        ending = f"-{number:02}" if number > 1 else ""
        return self.output.with_name(f"{self.output.stem}-marks{ending}.csv")


def _as_utf8(name: str) -> str:
    """So that a file can be called Zoë in a locale that has no such letter."""
    return os.fsdecode(name.encode())


def _printable(line: str) -> str:
    """A file's name could hold a terminal's control codes."""
    return "".join(each if each.isprintable() else " " for each in line)


def _write_all(
    texts: dict[Path, str], last_check: Callable[[], None], new_folder: Path | None
) -> None:
    try:
        if new_folder:
            new_folder.mkdir(exist_ok=True)
        write_whole(
            {path: text.encode(errors="replace") for path, text in texts.items()}, last_check
        )
    except OSError as error:
        raise CosmosError(
            f"Could not write {error.filename}: {error.strerror}. Check that you may write "
            "there, and that the file is not open in another program."
        ) from None
