"""A notebook as notebook.html draws it, for Voilà and for the static site alike."""

import re
from typing import TypedDict

from nbformat import NotebookNode

from cosmos_lab.app.cell_roles import Role
from cosmos_lab.app.prose import Relink, html_of
from cosmos_lab.app.steps import Code, Prose, Step, parts_of, steps_of

_PICTURE = re.compile(r"^!\[.*\]\(.*\) *$", re.MULTILINE)
_LINK_DEFINITION = re.compile(r"^ {0,3}\[[^]]+\]: .+", re.MULTILINE)  # anywhere in its cell


class Output(TypedDict):
    """The place where a code cell's outputs go."""

    cell: int
    role: Role


class PageStep(TypedDict):
    title: str
    has_heading: bool  # or else it carries on under an earlier step's
    parts: list[str | Output]  # text is HTML
    pictures: str  # HTML, shown beside the parts
    tool: int | None  # shown there otherwise
    is_extra: bool
    waits_for: list[int]


class Page(TypedDict):
    title: str
    contents: str  # the address of the contents page
    is_lesson: bool
    steps: list[PageStep]  # if there is only one, it has its tools and pictures among its parts
    tools: list[int]


def page_of(notebook: NotebookNode, contents: str, relink: Relink) -> Page:
    """A notebook with no heading, or with room for it all in one step, is a plain page."""
    steps = steps_of(notebook)
    title = next((step.title for step in steps if step.title), "")
    is_lesson = any("start" in step.roles for step in steps)
    if title and len(steps) > 1:
        shown = [_beside_pictures(step, relink) for step in steps]
    else:
        whole = Step(title, [part for part, _ in parts_of(notebook)])
        shown = [_page_step(whole, whole.parts, "", relink)]
    tools = sorted({tool for step in shown if (tool := step["tool"]) is not None})
    return Page(title=title, contents=contents, is_lesson=is_lesson, steps=shown, tools=tools)


def _beside_pictures(step: Step, relink: Relink) -> PageStep:
    """Pictures go beside the text, unless the step's own tool is there."""
    parts, pictures = list(step.parts), ""
    for index, part in enumerate(parts):
        if isinstance(part, Prose) and not step.has_own_tool:
            lines = "\n\n".join(_PICTURE.findall(part.markdown))
            pictures += _html(part._replace(markdown=lines), relink)
            parts[index] = part._replace(markdown=_PICTURE.sub("", part.markdown))
    return _page_step(step, parts, pictures, relink)


def _page_step(step: Step, parts: list[Prose | Code], pictures: str, relink: Relink) -> PageStep:
    return PageStep(
        title=step.title,
        has_heading=any(isinstance(part, Prose) and part.heading for part in parts),
        parts=[
            _html(part, relink)
            if isinstance(part, Prose)
            else Output(cell=part.number, role=part.shows.role)
            for part in parts
        ],
        pictures=pictures,
        tool=None if pictures else step.tool,
        is_extra=step.is_extra,
        waits_for=step.waits_for,
    )


def _html(prose: Prose, relink: Relink) -> str:
    markdown = "\n\n".join([prose.markdown, *_LINK_DEFINITION.findall(prose.cell.source)])
    return html_of(markdown, relink, prose.cell.get("attachments"))
