"""The four things to print, for the command, the teacher's desk and the site's build alike.

Importing this does not import matplotlib, which the site's pages lack.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from cosmos_lab import sky
from cosmos_lab.errors import require_library

if TYPE_CHECKING:
    from matplotlib.figure import Figure

PAPERS = ("a4", "letter")


class Kind(NamedTuple):
    title: str
    advice: str  # on printing it
    has_place: bool = True


KINDS = {
    "worksheets": Kind("Worksheets", "The key is on the last pages."),
    "planisphere": Kind("Planisphere", "Print every page at the same size."),
    "cards": Kind(
        "Mapping the Cosmos", "Print on one side, at actual size, on card if you can.", False
    ),
    "conquest": Kind("Con-Quest", "Page 2 says which pages to print."),
}


class Printable(NamedTuple):
    pages: list["Figure"]
    title: str
    advice: str


def printable(kind: str, place: sky.Place, paper: str, lessons: Sequence[str] = ()) -> Printable:
    """Lay out one of `KINDS` for this year. `lessons` picks the worksheets, and none means all."""
    require_library("matplotlib", "Making a PDF")
    from cosmos_lab.figures.conquest.box import conquest_pages
    from cosmos_lab.figures.planisphere.printable import planisphere_pages
    from cosmos_lab.figures.survey.box import survey_pages
    from cosmos_lab.figures.worksheets.booklet import booklet

    title, advice, _ = KINDS[kind]
    if kind == "cards":
        pages = survey_pages(paper)
    elif kind == "conquest":
        pages = conquest_pages(place, paper)
    elif kind == "planisphere":
        pages = planisphere_pages(place, paper, this_year(place))
    else:
        worksheets = booklet(lessons, place, paper, this_year(place))
        pages, advice = worksheets.pages, worksheets.advice
    return Printable(pages, title, advice)


def this_year(place: sky.Place) -> int:
    return sky.at(place).when.year


def pdf_name(kind: str, lesson: str = "") -> str:
    """Only worksheets are made for one lesson."""
    return f"{kind}-{lesson}.pdf" if kind == "worksheets" and lesson else f"{kind}.pdf"
