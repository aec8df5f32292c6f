"""One question as a student gets it on paper, and as the key answers it."""

import base64
import io
from functools import reduce
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.image import AxesImage, imread

from cosmos_lab.classroom.lessons.on_paper import Graph
from cosmos_lab.classroom.lessons.spec import Item
from cosmos_lab.classroom.rich_text.pictures import Picture
from cosmos_lab.classroom.rich_text.writing import as_plain
from cosmos_lab.figures.page.layout import ACCENT, BOLD, LINE, PAGE_WIDTH, SOFT, block, text_width
from cosmos_lab.figures.worksheets import sky_references
from cosmos_lab.figures.worksheets.graph import empty_graph
from cosmos_lab.figures.worksheets.pagination import INDENT, SIZE, Block, Strip, text
from cosmos_lab.sky import View

_CHECKBOX = 3.8
_COLUMN = 86
_PICTURE_WIDTH, _PICTURE_HEIGHT = 120, 55
_WRITING_LINE = 8


class Printed(NamedTuple):
    item: Item  # posed
    view: View | None  # a sky question's
    note: str  # what the screen would have shown
    graph: Graph | None

    @property
    def lettered(self) -> dict[str, str]:
        """Its choices, by their letters."""
        return self.item.key.lettered(self.view)


def question(printed: Printed) -> Block:
    item, view, note, graph = printed
    lead = " ".join(filter(None, (_extra(item), "Predict." * (item.mode == "prediction"))))
    starter = item.key.starter
    first, *more = note.splitlines() or [""]
    notes = filter(None, (*more, item.key.worksheet_instruction))
    return [
        *_numbered(item, text(as_plain(item.text), lead=lead)),
        *(_picture(item.picture) if item.picture else []),
        *(sky_references.note(first, "On paper:") if first else []),
        *(strip for each in notes for strip in sky_references.note(each)),
        *([empty_graph(graph)] if graph else []),
        *(sky_references.reference_for(item, view) if view else []),
        *(sky_references.note(f"{starter} …", "You could start:") if starter else []),
        *_room_to_answer(printed),
    ]


def answer(printed: Printed) -> Block:
    item = printed.item
    letters = {choice: letter for letter, choice in printed.lettered.items()}
    right = item.key.teachers_solution(lambda choice: f"{letters[choice]}. {choice}")
    return [
        *_numbered(item, text(as_plain(item.text), 8.5, lead=_extra(item), color=SOFT)),
        *(text(as_plain(right), 9, lead=item.key.solution_heading) if right else []),
        *(strip for point in item.rubric for strip in text(as_plain(point), 9, lead="1 mark:")),
        *(text(as_plain(item.explanation), 9) if item.explanation else []),
    ]


def _picture(picture: Picture) -> Block:
    """One that cannot be drawn is described instead."""
    try:
        content = base64.b64decode(picture["source"].partition(",")[2])
        pixels = imread(io.BytesIO(content), format="any")  # so Pillow tells the format
    except (OSError, ValueError):
        return sky_references.note(picture["description"], "A picture:")
    rows, columns = pixels.shape[:2]
    scale = min(_PICTURE_HEIGHT / rows, _PICTURE_WIDTH / columns)

    def draw(page: Axes, top: float) -> None:
        extent = (INDENT, INDENT + scale * columns, top + 1 + scale * rows, top + 1)
        page.add_image(AxesImage(page, data=pixels, extent=extent, cmap="gray"))

    return [Strip(scale * rows + 2, draw)]


def _extra(item: Item) -> str:
    return "Extra." * item.is_extra


def _numbered(item: Item, lines: Block) -> Block:
    (number,) = text(str(item.number), SIZE, BOLD, left=1, color=ACCENT)
    return [lines[0].beside(number), *lines[1:]]


def _room_to_answer(printed: Printed) -> Block:
    key = printed.item.key
    if key.worksheet_space == "lines":
        return [_rule(INDENT, PAGE_WIDTH - 3)] * max(4, len(printed.item.rubric) + 2)
    if key.worksheet_space == "blank":
        (words,) = text("Answer:")
        start = INDENT + text_width("Answer: ", SIZE)
        blank = words.beside(_rule(start, start + 35, words.height))
        if key.unit:
            blank = blank.beside(text(key.unit, left=start + 37)[0])
        return [Strip(3.5), blank]
    return _choices({letter: as_plain(words) for letter, words in printed.lettered.items()})


def _choices(lettered: dict[str, str]) -> Block:
    """Two to a row if they are all short, to save paper."""
    if any(text_width(words, SIZE) > _COLUMN - 16 for words in lettered.values()):
        return [strip for each in lettered.items() for strip in _choice(*each, INDENT)]
    cells = [_choice(*each, INDENT + n % 2 * _COLUMN) for n, each in enumerate(lettered.items())]
    rows = (zip(*cells[first : first + 2], strict=True) for first in range(0, len(cells), 2))
    return [reduce(Strip.beside, strips) for row in rows for strips in row]


def _choice(letter: str, words: str, left: float) -> Block:
    first, *rest = text(words, left=left + _CHECKBOX + 2.5, lead=f"{letter}.")
    checkbox = Strip(
        0, lambda page, top: block(page, (left, top + 0.2, _CHECKBOX, _CHECKBOX), "none", SOFT, 0.7)
    )
    return [Strip(1), first.beside(checkbox), *rest]


def _rule(left: float, right: float, height: float = _WRITING_LINE) -> Strip:
    return Strip(
        height, lambda page, top: page.hlines(top + height - 0.4, left, right, LINE, lw=0.6)
    )
