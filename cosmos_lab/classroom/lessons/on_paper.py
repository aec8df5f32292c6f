"""What stands in for the screen, when one of our lessons is done on paper."""

import tomllib
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from cosmos_lab.classroom.lessons.lesson_file import COURSE, course
from cosmos_lab.classroom.lessons.spec import Item, LessonSpec, family_of


class Graph(NamedTuple):
    """Empty axes to plot on. The marks of each are evenly spaced, from the lower left."""

    across: str
    across_marks: list[str]
    up: str
    up_marks: list[str]


class Notes(NamedTuple):
    """A lesson's paper.toml. Sky questions need no note: they get charts and almanacs."""

    show: str = ""  # what the teacher should show or tell, for the key and the guide
    questions: Mapping[str, str] = {}  # printed under each, by its name
    graphs: Mapping[str, Graph] = {}  # likewise
    reworded: Mapping[str, str] = {}  # words that need the screen, and what paper says for them

    def worded(self, item: Item) -> Item:
        """The question as paper asks it."""
        text = item.text
        for on_screen, on_paper in self.reworded.items():
            text = text.replace(on_screen, on_paper)
        return replace(item, text=text)


def notes_for(spec: LessonSpec) -> Notes:
    """A teacher's version has those of our lesson. Her own lesson has none."""
    if (family := family_of(spec.id)) not in course():
        return Notes()
    notes = tomllib.loads((COURSE / family / "paper.toml").read_text("utf-8"))
    graphs = {name: Graph(**axes) for name, axes in notes.pop("graphs", {}).items()}
    return Notes(**notes, graphs=graphs)
