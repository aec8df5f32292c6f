"""The report, as one page to keep or print, or a section at a time for the widget."""

from functools import cache, partial

import jinja2
from markupsafe import Markup

from cosmos_lab.classroom.gradebook import checks, findings, marking, standings, totals, written
from cosmos_lab.classroom.gradebook.code_answers import code_questions
from cosmos_lab.classroom.gradebook.model import GradebookModel
from cosmos_lab.classroom.gradebook.participation import participation
from cosmos_lab.classroom.gradebook.students import some_names
from cosmos_lab.classroom.lessons.spec import LessonSpec
from cosmos_lab.classroom.rich_text.writing import as_html, as_plain
from cosmos_lab.classroom.sky_questions.posing import for_anyone
from cosmos_lab.words import counted, listed

_VIEWS = (
    *(checks.checks, totals.totals, totals.test_lengths),
    *(findings.lessons, findings.misconceptions, findings.comparison),
    *(standings.standings, participation, written.written_questions, code_questions),
)


def report_html(book: GradebookModel) -> str:
    return section_html(book, "report")


def section_html(book: GradebookModel, name: str) -> str:
    """A template asks for what it shows, so that nothing else is worked out."""
    views = {view.__name__: partial(view, book) for view in _VIEWS}
    return templates().get_template(f"{name}.jinja").render(book=book, **views)


@cache
def templates() -> jinja2.Environment:
    found = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    found.filters |= {"percent": "{:.0%}".format, "figure": "{:g}".format, "listed": listed}
    found.filters |= {"short_title": _short_title, "names": some_names}
    found.filters |= {"words": lambda text: Markup(as_html(text)), "plain": as_plain}
    found.filters["for_anyone"] = for_anyone
    found.tests["written"] = marking.is_written
    found.globals |= {"counted": counted, "check_headings": checks.HEADINGS}
    return found


def _short_title(spec: LessonSpec, columns: int) -> str:
    """A whole course fits across the page only by its lessons' numbers."""
    number = spec.id.partition("_")[0]
    return number if columns > 4 and number.isdecimal() else spec.title
