"""The widget that makes a teacher's launch links, class codes and printables."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, TypedDict

from cosmos_lab import sky, survey
from cosmos_lab.classroom.launch_links import Launcher, launcher
from cosmos_lab.classroom.lessons.lesson_file import course, full_title, read_spec
from cosmos_lab.errors import CosmosError, one_of, require_library
from cosmos_lab.sky.places.lookup import DEFAULT_PLACE
from cosmos_lab.widgets.core.base import Layout, Widget
from cosmos_lab.widgets.core.static_fallback import StaticFallback

if TYPE_CHECKING:
    from matplotlib.figure import Figure

PRINTABLES = ("worksheets", "planisphere", "cards", "conquest")
_EARLIER_CODES_SHOWN = 4


class Links(TypedDict):
    lab: str
    no_code: str


class LessonEntry(TypedDict):
    id: str
    title: str
    links: Links | None


class CodeForm(TypedDict):
    """A class code's settings, as the page sends them."""

    players: int
    setup: str
    bot: str
    variants: list[str]
    place: str
    start: str


class ClassCode(TypedDict):
    code: str
    form: CodeForm
    earlier: list[str]  # newest first


class Screen(TypedDict):
    lessons: list[LessonEntry]
    note: str | None  # about the links
    code: ClassCode | None


class PrintProgress(TypedDict):
    """Sent as each page is drawn."""

    job: str
    page: int
    of: int


class PrintedFile(TypedDict):
    """Sent last, with the PDF as its buffer."""

    job: str
    name: str
    advice: str


class TeacherDesk(Widget):
    """A form that makes launch links, class codes and PDF files to print.

    It fetches nothing and stores nothing: each PDF goes to the browser's downloads. `layout` is as
    for any ipywidget.
    """

    def __init__(self, *, layout: Layout = None) -> None:
        super().__init__(
            {"links": self._link, "code": self._make_code, "print": self._print}, layout=layout
        )
        self._launcher: Launcher | None = None
        self._code: ClassCode | None = None

    def _link(self, address: str) -> None:
        self._launcher = launcher(address)

    def _make_code(self, form: CodeForm) -> None:
        is_real = form["setup"] == "real-sky"
        place, start = ((is_real and it.strip()) or None for it in (form["place"], form["start"]))
        settings = form["players"], form["setup"], form["variants"]
        code = survey.class_code(*settings, place=place, start=start, bot=form.get("bot", "greedy"))
        # A class may already be playing the code that this one replaces.
        earlier = [self._code["code"], *self._code["earlier"]] if self._code else []
        self._code = {"code": code, "form": form, "earlier": earlier[:_EARLIER_CODES_SHOWN]}

    def _print(self, kind: str, town: str, paper: str, lesson: str, job: str) -> None:
        """A `Download` is text, so the file goes in a message of its own, marked with `job`."""
        require_library("matplotlib", "Making a PDF")
        from cosmos_lab.figures.page.paper import PAPERS_MM, save_pdf

        one_of(paper, PAPERS_MM, "paper")
        pages, advice = _pages(one_of(kind, PRINTABLES, "printable"), town.strip(), paper, lesson)
        name = f"{kind}-{lesson}.pdf" if kind == "worksheets" and lesson else f"{kind}.pdf"
        with TemporaryDirectory() as folder:
            path = Path(folder, name)
            save_pdf(self._reporting_progress(pages, job), kind.capitalize(), path)
            self.send(PrintedFile(job=job, name=name, advice=advice), [path.read_bytes()])

    def _reporting_progress(self, pages: list["Figure"], job: str) -> Iterator["Figure"]:
        for number, page in enumerate(pages, 1):
            self.send(PrintProgress(job=job, page=number, of=len(pages)))
            yield page

    def static_fallback(self) -> StaticFallback:
        """One sentence, for where widgets cannot run."""
        return StaticFallback(
            "The teacher’s desk makes launch links, class codes and things to print."
        )

    def _draw(self) -> None:
        self._screen = _screen(self._launcher, self._code)


def _screen(where: Launcher | None, code: ClassCode | None) -> Screen:
    lessons: list[LessonEntry] = [
        {
            "id": name,
            "title": full_title(read_spec(name)),
            "links": {"lab": where.lab(name), "no_code": where.no_code(name)} if where else None,
        }
        for name in course()
    ]
    return {"lessons": lessons, "note": where.note if where else None, "code": code}


def _pages(kind: str, town: str, paper: str, lesson: str) -> tuple[list["Figure"], str]:
    """A printable's pages, and advice on printing them."""
    from cosmos_lab.figures.conquest.box import conquest_pages
    from cosmos_lab.figures.planisphere.printable import planisphere_pages
    from cosmos_lab.figures.survey.box import survey_pages
    from cosmos_lab.figures.worksheets.booklet import booklet

    if kind == "cards":
        return survey_pages(paper), "Print on one side, at actual size, on card if you can."
    if kind == "planisphere" and not town:
        raise CosmosError("Type your town first. A planisphere is made for one latitude.")
    site = sky.place(town or DEFAULT_PLACE)
    year, made_for = sky.at(site).when.year, f"It is for {site.name or site}."
    if kind == "planisphere":
        return planisphere_pages(
            site, paper, year
        ), f"{made_for} Print every page at the same size."
    if kind == "conquest":
        return conquest_pages(site, paper), f"{made_for} Page 2 says which pages to print."
    lessons = [one_of(lesson, course(), "lesson")] if lesson else []
    worksheets = booklet(lessons, site, paper, year)
    return worksheets.pages, f"{made_for} {worksheets.advice}"
