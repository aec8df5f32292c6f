"""A teacher's lesson as a page for the browser to print, with its key on pages of its own."""

from pathlib import Path
from typing import NamedTuple

from cosmos_lab.classroom.gradebook.marking import marks_in_words, out_of
from cosmos_lab.classroom.lessons.on_paper import Graph, Notes, notes_for
from cosmos_lab.classroom.lessons.spec import Item
from cosmos_lab.classroom.own_lessons.as_given import given_steps, spec_of
from cosmos_lab.classroom.own_lessons.record import OwnLesson, base_of
from cosmos_lab.classroom.own_lessons.steps import our_steps
from cosmos_lab.classroom.rich_text import pictures
from cosmos_lab.classroom.rich_text.markdown import parse
from cosmos_lab.classroom.rich_text.writing import as_html, html_of_nodes
from cosmos_lab.classroom.sky_questions import almanac, posing
from cosmos_lab.sky import Place
from cosmos_lab.widgets.classroom.editor.sky_drawings import note, reference_for

_FOLDER = Path(__file__).parent


class _Question(NamedTuple):
    item: Item  # posed
    lettered: dict[str, str]
    references: str  # HTML
    graph: Graph | None
    marks: int

    @property
    def solution(self) -> str:
        letters = {choice: letter for letter, choice in self.lettered.items()}
        return self.item.key.teachers_solution(lambda choice: f"{letters[choice]}. {choice}")


def worksheet_page(lesson: OwnLesson, place: Place, year: int) -> str:
    """It has the questions, and the text of the steps that she has added. Ours speak of tools."""
    import jinja2  # which the site fetches only now

    spec, ours = spec_of(lesson), our_steps(base_of(lesson))
    notes = notes_for(spec)
    steps = [
        {
            "own": None if step.form["id"] in ours else step.form,
            "questions": [
                _question(item, notes, place, year)
                for name in step.asks
                for item in spec.items.values()
                if name in (item.id, item.test)
            ],
        }
        for step in given_steps(lesson)
    ]
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(_FOLDER), autoescape=True)
    templates.filters |= {"words": as_html, "passage": lambda text: html_of_nodes(parse(text))}
    templates.filters["shown"] = pictures.shown
    page = templates.get_template("worksheet.jinja")
    return page.render(spec=spec, steps=steps, total=marks_in_words(spec), show=notes.show)


def _question(item: Item, notes: Notes, place: Place, year: int) -> _Question:
    item, view = posing.posed_for(notes.worded(item), almanac.NAMES, place, year)
    lines = notes.questions.get(item.id, "").splitlines()
    references = [note(line, "" if at else "On paper:") for at, line in enumerate(lines)]
    references += reference_for(item, view) if view else []
    graph = notes.graphs.get(item.id)
    return _Question(item, item.key.lettered(view), html_of_nodes(references), graph, out_of(item))
