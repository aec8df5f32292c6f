"""A lesson's guide for the teacher: its guide.md, and then what its questions say."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from cosmos_lab import sky
from cosmos_lab.bundled import LESSONS
from cosmos_lab.classroom.answers.keys import Mistake
from cosmos_lab.classroom.gradebook.marking import marks_in_words
from cosmos_lab.classroom.lessons.lesson_file import COURSE, course, is_optional, read_spec
from cosmos_lab.classroom.lessons.on_paper import notes_for
from cosmos_lab.classroom.lessons.spec import Item, LessonSpec
from cosmos_lab.classroom.sky_questions import posing
from cosmos_lab.whole_files import write_whole
from cosmos_lab.words import counted, listed

GUIDES = LESSONS / "teacher" / "guide"

_EXAMPLE_TOWN, _EXAMPLE_YEAR = "Chicago", 2027
_OPTIONAL = (
    "*This lesson is optional. The post-test does not ask about it, "
    "and the gradebook counts it only for students who hand it in.*"
)


class GuideSource(NamedTuple):
    """A lesson's guide.md. Any TOML between two `+++` lines at its top gives the other fields."""

    text: str
    have_ready: str = ""  # for the two-week plan


def guide_source(lesson: str) -> GuideSource:
    text = (COURSE / lesson / "guide.md").read_text("utf-8")
    _, front_matter, text = text.split("+++\n", 2) if text.startswith("+++\n") else ("", "", text)
    return GuideSource(text.strip(), **tomllib.loads(front_matter))


def guides() -> dict[Path, bytes]:
    """What each file in `GUIDES` should hold."""
    return {GUIDES / f"{lesson}.md": guide_text(lesson).encode() for lesson in course()}


def guide_text(lesson: str) -> str:
    notice = f"<!-- Generated from cosmos_lab/classroom/course/{lesson}/ -->"
    heading, _, text = guide_source(lesson).text.partition("\n\n")
    optional = _OPTIONAL * is_optional(lesson)
    parts = notice, heading, optional, text, from_questions(read_spec(lesson))
    return "\n\n".join(filter(None, parts)) + "\n"


def from_questions(spec: LessonSpec) -> str:
    """The goals, wrong ideas, answer key and paper version, in Markdown."""
    return "\n\n".join(filter(None, _paragraphs(spec)))


def _paragraphs(spec: LessonSpec) -> Iterator[str]:
    items = spec.items.values()
    yield "## Goals"
    yield f"**{_plain(spec.question)}** By the end, students can:"
    yield _bullets(
        _plain(words) + _where(item for item in items if item.goal == goal)
        for goal, words in spec.goals.items()
    )
    if spec.misconceptions:
        yield "## Wrong ideas, and how to meet them"
        yield _ideas(spec)
    yield "## Answer key"
    yield f"{marks_in_words(spec)} Students see the choices in a mixed order."
    for item in items:
        yield from _key(item)
    if show := notes_for(spec).show:
        yield "## Without the screen"
        yield f"Print the worksheet from the [teacher’s notebook](../teacher.ipynb). {_plain(show)}"


def _ideas(spec: LessonSpec) -> str:
    rows = ["| A student may think | Try this | It shows in |", "|---|---|---|"]
    for name, idea in spec.misconceptions.items():
        labels = [
            item.label
            for item in spec.items.values()
            if name
            in (item.misconception, *(mistake.misconception for mistake in item.key.mistakes))
        ]
        where = ", ".join(labels) or "Discussion"
        rows.append(f"| {_plain(idea.belief)} | {_plain(idea.remedy)} | {where} |")
    return "\n".join(rows)


def _key(item: Item) -> Iterator[str]:
    tags = ["prediction" * (item.mode == "prediction"), item.key.guide_tag, "extra" * item.is_extra]
    tag = ", ".join(filter(None, tags))
    yield f"### {item.label}" + f" ({tag})" * bool(tag)
    if item.sky:
        yield "*Each student gets their own town and date, so answers differ. Here is one example.*"
        item, _ = posing.posed_for(item, ["example"], sky.place(_EXAMPLE_TOWN), _EXAMPLE_YEAR)
    yield _plain(item.text)
    if item.key.starter:
        yield f"**Offered as a start:** {_plain(item.key.starter)} …"
    if right := item.key.teachers_solution():
        yield f"**{item.key.solution_heading}** {_plain(right)}"
    yield _plain(item.explanation)
    if not item.sky:
        yield _bullets(_mistake(item, mistake) for mistake in item.key.mistakes)
    if item.rubric:
        yield f"**Rubric, {counted(len(item.rubric), 'mark')}.** Give one for each. Does it say…"
        yield _bullets(map(_plain, item.rubric))


def _mistake(item: Item, mistake: Mistake) -> str:
    wrong = item.key.mistake_words(mistake)
    return f"Not *{_plain(wrong.removesuffix('.'))}*. {_plain(mistake.feedback)}".strip()


def _where(items: Iterable[Item]) -> str:
    numbers = [str(item.number) for item in items]
    return f" (Question{'s' * (len(numbers) > 1)} {listed(numbers)})" if numbers else ""


def _bullets(points: Iterable[str]) -> str:
    return "\n".join(f"- {point}" for point in points)


def _plain(words: str) -> str:
    """A question is plain text, so nothing in it may be read as Markdown."""
    return re.sub(r"[\\`*_<\[\]|$~]", r"\\\g<0>", " ".join(words.splitlines()))


if __name__ == "__main__":
    write_whole(guides())  # a released command; `python -m scripts.lessons` does this and more
