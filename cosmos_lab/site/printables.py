"""Draw the site's PDFs beforehand, since its pages have no matplotlib. Each is cached."""

import shutil
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from importlib.metadata import version
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import click

import cosmos_lab
from cosmos_lab.bundled import SKY_DATA, SURVEY_ART
from cosmos_lab.classroom.lessons.lesson_file import course
from cosmos_lab.errors import CosmosError
from cosmos_lab.figures.printables import KINDS, PAPERS, pdf_name, printable, this_year
from cosmos_lab.site.downloads import cache_folder, filling
from cosmos_lab.site.files import digest_of, read_files
from cosmos_lab.sky import Place

# The layers above figures/, which it cannot import, and a wheel's copies of other folders.
_NEVER_DRAWN_FROM = (
    "app/",
    "cli.py",
    "jupyter/",
    "server/",
    "site/",
    "widgets/",
    "lessons/",
    "ephemeris/",
)
_AT_A_TIME = 2


class Pdf(NamedTuple):
    kind: str
    paper: str
    lesson: str = ""

    @property
    def path(self) -> Path:
        return Path(self.paper, pdf_name(self.kind, self.lesson))


def every_pdf() -> list[Pdf]:
    """Whatever the teacher's desk offers, with the slowest first."""
    whole = [Pdf(kind, paper) for kind in reversed(KINDS) for paper in PAPERS]
    return whole + [Pdf("worksheets", paper, lesson) for lesson in course() for paper in PAPERS]


def write_printables(folder: Path, place: Place, pdfs: list[Pdf] | None = None) -> None:
    """Write PAPER/NAME.pdf for each of `pdfs`, or for `every_pdf`.

    One is drawn again only for another place, year, matplotlib, or code or data to draw it from.
    """
    sources = _sources_digest()
    cached = {pdf: _cached(pdf, place, sources) for pdf in pdfs or every_pdf()}
    if missing := {pdf: entry for pdf, entry in cached.items() if not entry.is_dir()}:
        click.echo(f"Drawing {len(missing)} PDFs, once. This can take a few minutes.", err=True)
        _draw_all(missing, place)
    for pdf, entry in cached.items():
        (folder / pdf.paper).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(entry / pdf.path.name, folder / pdf.path)


def _sources_digest() -> str:
    package = read_files(Path(cosmos_lab.__file__).parent)
    code = {name: it for name, it in package.items() if not name.startswith(_NEVER_DRAWN_FROM)}
    parts = [digest_of(it) for it in (code, read_files(SKY_DATA), read_files(SURVEY_ART))]
    return " ".join([*parts, version("matplotlib")])


def _cached(pdf: Pdf, place: Place, sources: str) -> Path:
    made_for = (place, this_year(place)) if KINDS[pdf.kind].has_place else None
    return cache_folder() / "printables" / digest_of({repr((pdf, made_for, sources)): b""})


def _draw_all(entries: dict[Pdf, Path], place: Place) -> None:
    pool = ProcessPoolExecutor(_AT_A_TIME, get_context("spawn"))
    try:
        jobs = {pool.submit(_draw, pdf, place, entry): pdf for pdf, entry in entries.items()}
        for count, job in enumerate(as_completed(jobs), 1):
            job.result()
            click.echo(f"Drew {jobs[job].path.as_posix()}: {count} of {len(jobs)}.", err=True)
    except BrokenProcessPool:
        raise CosmosError(
            "Drawing the PDFs was stopped, perhaps for want of memory.",
            "Close other programs, and try again. Those that were finished are kept.",
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _draw(pdf: Pdf, place: Place, entry: Path) -> None:
    from cosmos_lab.figures.page.paper import save_pdf

    made = printable(pdf.kind, place, pdf.paper, [pdf.lesson] if pdf.lesson else [])
    with filling(entry) as staged:
        save_pdf(made.pages, made.title, staged / pdf.path.name)
