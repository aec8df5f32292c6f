"""Each lesson's questions on paper, and then the keys, for the day when the network is down."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from matplotlib.figure import Figure

from cosmos_lab.classroom.gradebook.marking import marks_in_words
from cosmos_lab.classroom.lessons.lesson_file import course, full_title, read_spec
from cosmos_lab.classroom.lessons.on_paper import Notes, notes_for
from cosmos_lab.classroom.lessons.spec import Item, LessonSpec
from cosmos_lab.classroom.sky_questions import almanac, posing
from cosmos_lab.figures.page.layout import ACCENT, BOLD, LINE, PAGE_WIDTH, SOFT, draw_footer
from cosmos_lab.figures.worksheets.pagination import Block, Strip, paginate, text
from cosmos_lab.figures.worksheets.questions import Printed, answer, question
from cosmos_lab.sky import Place
from cosmos_lab.sky.places.location import short_name

_ABOUT_EXTRAS = "Do the questions marked Extra if you have time."


class Booklet(NamedTuple):
    sheets: list[Figure]
    keys: list[Figure]

    @property
    def pages(self) -> list[Figure]:
        return self.sheets + self.keys

    @property
    def advice(self) -> str:
        last = len(self.sheets)
        return f"The students’ pages end at page {last}. The key starts on page {last + 1}."


def booklet(lessons: Sequence[str], site: Place, paper: str, year: int) -> Booklet:
    """`lessons` are numbers, names or files, or none for all of ours.

    A test starts a page of its own, so that it can be collected.
    """
    numbered = {name[:2]: name for name in course()}
    specs = [read_spec(numbered.get(each.zfill(2), each)) for each in lessons or course()]
    made = Booklet([], [])
    footers: dict[Figure, str] = {}
    for spec in specs:
        notes = notes_for(spec)
        printed = [_printed(it, notes, site, year) for it in spec.items.values()]
        parts = [(test, list(part)) for test, part in groupby(printed, lambda p: p.item.test)]
        sheets = [
            page
            for test, part in parts
            for page in paginate([_top(spec, test), *map(question, part)], paper, "worksheet")
        ]
        numbers = range(len(made.sheets) + 1, len(made.sheets) + len(sheets) + 1)
        key = paginate(_key(spec, parts, numbers), paper, "key")
        made.sheets.extend(sheets)
        made.keys.extend(key)
        footers |= dict.fromkeys(sheets, full_title(spec))
        footers |= dict.fromkeys(key, f"Teacher’s key to {full_title(spec)}")
    for number, page in enumerate(made.pages, 1):
        draw_footer(
            page, f"Cosmos Lab · {footers[page][:90]} · {short_name(site)}", number, len(footers)
        )
    return made


def _printed(item: Item, notes: Notes, site: Place, year: int) -> Printed:
    item, view = posing.posed_for(notes.worded(item), almanac.NAMES, site, year)
    return Printed(item, view, notes.questions.get(item.id, ""), notes.graphs.get(item.id))


def _title(words: str) -> Block:
    return [*text(words, 17, BOLD, left=1, color=ACCENT), Strip(1)]


def _top(spec: LessonSpec, test: str) -> Block:
    blanks = Strip(
        0, lambda page, top: page.hlines([top + 4] * 2, [14, 138], [122, 183], LINE, lw=0.6)
    )
    name = text("Name", left=1)[0].beside(text("Date", left=127)[0]).beside(blanks)
    rule = Strip(2, lambda page, top: page.hlines(top + 2, 1, PAGE_WIDTH - 3, ACCENT, lw=1))
    if test:
        title, aim = test.capitalize(), "Choose one answer to each. If you are not sure, guess."
    else:
        has_extras = any(item.is_extra for item in spec.items.values())
        title, aim = full_title(spec), f"{spec.question} {_ABOUT_EXTRAS * has_extras}".strip()
    return [name, Strip(5), *_title(title), *(text(aim, 11, left=1) if aim else []), rule]


def _key(spec: LessonSpec, parts: list[tuple[str, list[Printed]]], pages: range) -> list[Block]:
    where = f"page {pages[0]}" if len(pages) == 1 else f"pages {pages[0]} to {pages[-1]}"
    blocks = [
        _title(f"Key: {full_title(spec)}")
        + text(f"For the teacher. The worksheet is on {where}.", 9, left=1, color=SOFT)
        + text(marks_in_words(spec), 9, left=1, color=SOFT)
    ]
    if show := notes_for(spec).show:
        blocks.append(text(show, 9, left=1, lead="Without the screen."))
    for test, part in parts:
        first, *rest = map(answer, part)
        if len(parts) > 1:
            first = [*text(test.capitalize() or "The lesson", 11, BOLD, left=1), Strip(2), *first]
        blocks += [first, *rest]
    return blocks
