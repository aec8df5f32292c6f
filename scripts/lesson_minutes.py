"""How long each step of one of our lessons takes a slow reader. Nobody has timed a class.

The words of the prose, questions, choices and feedback are read at `WORDS_A_MINUTE`. Everything
else has an allowance, in minutes.
"""

import re
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

import nbformat

from cosmos_lab.app.steps import Code, Prose, Step, code_cells, steps_of
from cosmos_lab.bundled import LESSONS
from cosmos_lab.classroom.lessons.lesson_file import read_spec
from cosmos_lab.classroom.lessons.spec import Item, LessonSpec

WORDS_A_MINUTE = 90

SIGNING_IN = HANDING_IN = 1.0
PICTURE = 0.5
AT_A_TOOL = 1.0  # at least, in a step that brings one or has numbered instructions
INSTRUCTION = 0.5  # each numbered one, at a tool
CHOOSING = 0.25  # one answer among a few
WORKING_OUT = 0.75  # any other answer that is not written
RUBRIC_POINT = 1.0  # writing a sentence
MISSED_FIRST = 0.5  # the share of practice questions whose hint and feedback are read

# Tools with words and turns of their own, by how the cell's call begins. The first match counts.
GAMES = {
    "ConQuest(minutes=15": 16.0,  # its clock, and setting up
    "MappingTheCosmos(guided=True": 4.0,
    "MappingTheCosmos(": 10.0,  # six months, and the review
    "Committee(": 11.0,
    "Drill(": 3.0,
    "StarLives()": 4.0,  # eight stars to plot
    "SurveyPath(": 6.0,
    "Spectra(mystery=True": 3.0,
}

_PICTURE = re.compile(r"!\[[^\]]*\]\([^)]*\)")
_INSTRUCTION = re.compile(r"^\d+\. ", re.MULTILINE)
_SKY_CHOICES = "four choices of about two words for each"  # they are made for each student


class TimedStep(NamedTuple):
    title: str
    is_extra: bool
    minutes: float


def timed_steps(lesson: str) -> list[TimedStep]:
    notebook = nbformat.read(LESSONS / f"{lesson}.ipynb", 4)  # type: ignore[no-untyped-call]
    spec, sources = read_spec(lesson), [cell.source for cell in code_cells(notebook)]
    return [
        TimedStep(step.title, step.is_extra, sum(_minutes(step, spec, sources)))
        for step in steps_of(notebook)
    ]


def core_minutes(lesson: str) -> float:
    return sum(step.minutes for step in timed_steps(lesson) if not step.is_extra)


def reading(*texts: str) -> float:
    """Minutes. Markdown's signs, and the addresses of links, are not words."""
    words = re.sub(r"\]\([^)]*\)", "", " ".join(texts)).split()
    return sum(bool(re.search(r"\w", word)) for word in words) / WORDS_A_MINUTE


def answering(item: Item) -> float:
    """Minutes to read a question, answer it and read any reply that comes at once."""
    minutes = reading(item.text, *item.key.choices, _SKY_CHOICES * bool(item.sky))
    if item.key.is_marked_by_teacher:
        return minutes + RUBRIC_POINT * len(item.rubric) + reading(*item.rubric, item.explanation)
    minutes += CHOOSING if item.key.kind == "choice" and not item.sky else WORKING_OUT
    if item.mode == "practice":
        minutes += reading(item.explanation) + MISSED_FIRST * (reading(item.hint) + _feedback(item))
    return minutes


def _feedback(item: Item) -> float:
    return fmean([reading(mistake.feedback) for mistake in item.key.mistakes] or [0])


def _minutes(step: Step, spec: LessonSpec, sources: list[str]) -> Iterator[float]:
    markdown = "\n".join(part.markdown for part in step.parts if isinstance(part, Prose))
    prose, pictures = _PICTURE.subn("", markdown)
    prose, instructions = _INSTRUCTION.subn("", prose)
    yield reading(prose) + PICTURE * pictures
    for shows in (part.shows for part in step.parts if isinstance(part, Code)):
        yield {"start": SIGNING_IN, "hand_in": HANDING_IN}.get(shows.role, 0)
        yield sum(answering(item) for name in shows.asks for item in spec.named(name))
        for item in (spec.items[name] for name in shows.needs):  # taken to have been wrong
            yield reading(item.text, *item.key.answer, item.explanation) + _feedback(item)
    if step.tool is None:
        return
    game = next((time for call, time in GAMES.items() if f"cl.{call}" in sources[step.tool]), 0)
    if step.has_own_tool and game:
        yield game
    elif step.has_own_tool or instructions:
        yield max(AT_A_TOOL, INSTRUCTION * instructions)
